package judge.command.grade;

import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import judge.engine.compile.language.Languages;
import judge.model.problem.BuildOptions;
import judge.support.files.Folders;

/**
 * The ways to build a student's source: as {@code judge run} does, and then with the project around
 * it.
 */
final class ProjectBuilds {
  private static final int MAX_LEVELS = 3;

  private ProjectBuilds() {}

  /** As {@code judge run} builds it. */
  static BuildOptions plain(StudentSource source, BuildOptions usual) {
    Path home = source.file().home();
    BuildOptions plain =
        home == null ? usual.with(BuildOptions.Mode.ALONE) : usual.withOwnFolder(home);
    return source.disguised() ? plain.withLanguage(source.language().id()) : plain;
  }

  /**
   * Each is to be tried if the one before does not compile. Nearer files come first, and so do
   * those that it names.
   */
  static List<BuildOptions> wider(
      StudentSource source, List<StudentSource> all, BuildOptions plain) {
    Path home = source.file().home();
    Set<BuildOptions> builds = new LinkedHashSet<>();
    Path folder = source.file().path().getParent();
    for (int level = 0;
        level < MAX_LEVELS
            && home != null
            && folder != null
            && folder.startsWith(home)
            && source.has(StudentSource.Trait.HAS_MAIN);
        level++, folder = folder.getParent()) {
      Path scope = folder;
      List<StudentSource> units =
          all.stream()
              .filter(
                  one ->
                      one.lacksMain()
                          && one.has(StudentSource.Trait.HAS_TEXT)
                          && !one.file().replaced()
                          && one.language().equals(source.language())
                          && one.file().path().startsWith(scope))
              .toList();
      BuildOptions searching =
          plain.withSourcePath(
              Stream.concat(plain.sourcePath().stream(), headerFolders(source, scope)).toList());
      for (List<StudentSource> linked :
          List.of(units.stream().filter(source::uses).toList(), units)) {
        builds.add(searching.withLinked(linked.stream().map(one -> one.file().path()).toList()));
      }
    }
    builds.remove(plain);
    return List.copyOf(builds);
  }

  /** Those that hold headers, and the folders above them. */
  private static Stream<Path> headerFolders(StudentSource source, Path scope) {
    Set<Path> folders = new TreeSet<>();
    for (Path file :
        source.language().family().hasHeaders() ? Folders.filesUnder(scope) : List.<Path>of()) {
      for (Path folder = file.getParent();
          Languages.isHeader(file) && folder != null && folder.startsWith(scope);
          folder = folder.getParent()) {
        if (Folders.real(folder).startsWith(Folders.real(scope))
            && !folder.equals(source.file().path().getParent())) {
          folders.add(folder);
        }
      }
    }
    return folders.stream();
  }
}
