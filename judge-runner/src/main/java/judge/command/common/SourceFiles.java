package judge.command.common;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import judge.engine.compile.language.Languages;
import judge.format.ProblemLocator;
import judge.format.folder.OwnFiles;
import judge.format.folder.StarterMark;
import judge.model.problem.Problem;
import judge.support.files.BadInputException;
import judge.support.files.Environment;
import judge.support.files.FileNames;
import judge.support.files.Folders;
import org.jspecify.annotations.Nullable;

/** Recognises the sources among a user's files and arguments. */
public record SourceFiles(Environment environment) {

  /** Whether a word on the command line means a source, and not a problem. It need not exist. */
  public boolean isSourceArgument(String word) {

    try {
      return word.contains(".")
          && !Files.isDirectory(environment.path(word))
          && !Files.isDirectory(environment.path("cases").resolve(word))
          && new Languages(environment).isSource(environment.path(word));
    } catch (InvalidPathException e) {
      // On Windows a pattern such as *.c is no path at all.
      return false;
    }
  }

  /**
   * The one source that lies in a problem's folder and is none of its tools. For a folder of tests
   * that holds no source, it is the one in the user's folder above it.
   */
  public Optional<Path> onlyOne(Problem problem) {
    List<Path> sources = candidates(problem);
    return sources.size() == 1 ? Optional.of(sources.get(0)) : Optional.empty();
  }

  /** As {@link #onlyOne}, refusing a folder with none or several. */
  Path requireOnlyOne(Problem problem) {
    List<Path> sources = candidates(problem);
    if (sources.size() != 1) {
      throw new BadInputException(
          problem.location(),
          "names no solution of its own"
              + (sources.isEmpty()
                  ? ""
                  : ", and holds "
                      + sources.stream().map(FileNames::base).collect(Collectors.joining(", ")))
              + "; give one with -s SOURCE or -c COMMAND");
    }
    return sources.get(0);
  }

  /** A source in the user's folder, if there is any. */
  Optional<Path> firstHere() {
    return in(environment.folder(), List.of()).stream().findFirst();
  }

  private List<Path> candidates(Problem problem) {
    // A source in a zip is not the user's.
    List<Path> all = in(problem.location(), problem.files());
    List<Path> sources =
        all.size() == 1
            ? all
            : all.stream()
                .filter(file -> !OwnFiles.isHelper(file) && !StarterMark.isUntouched(file))
                .toList();
    Path here = environment.folder();
    return sources.isEmpty()
            && here.equals(problem.location().getParent())
            && new ProblemLocator(environment).forSource(null).equals(List.of(problem.location()))
        ? in(here, problem.files())
        : sources;
  }

  List<Path> in(Path folder, Collection<Path> except) {
    Set<Path> taken = new HashSet<>(except);
    Languages languages = new Languages(environment);
    return Folders.list(folder).stream()
        .filter(file -> languages.isSource(file) && !FileNames.base(file).startsWith("."))
        .filter(file -> Files.isRegularFile(file) && !taken.contains(file))
        .toList();
  }

  /**
   * The one source of such a name beside the user's, or else in the problem's folder. A package
   * that has a solution brings its own.
   */
  public Optional<Path> loneHelper(String names, Problem problem, @Nullable Path source) {
    Path folder = source == null ? problem.folder() : source.toAbsolutePath().resolveSibling("");
    List<Path> found =
        problem.confinement() != null && problem.tools().solution() != null
            ? List.of()
            : in(folder, List.of()).stream()
                .filter(
                    file ->
                        FileNames.stem(file).matches("(?i)" + names)
                            && (source == null || !FileNames.isSameFile(file, source)))
                .toList();
    return found.size() == 1 ? Optional.of(found.get(0)) : Optional.empty();
  }
}
