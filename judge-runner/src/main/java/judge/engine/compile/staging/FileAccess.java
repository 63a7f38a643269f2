package judge.engine.compile.staging;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import judge.engine.compile.Source;
import judge.engine.compile.language.Language;
import judge.engine.compile.language.Languages;
import judge.model.problem.Confinement;
import judge.model.problem.Problem;
import judge.support.files.FileNames;
import judge.support.files.Folders;
import org.jspecify.annotations.Nullable;

/**
 * Which files one build may take, so that no answer reaches a sandboxed program and a package stays
 * within its bounds.
 */
final class FileAccess {

  private static final long MAX_DATA_BYTES = SourceText.MAX_BYTES / 8;

  private final Source source;
  private final Language language;
  private final Languages languages;
  private final boolean sandboxed;
  private final List<Path> libraries;
  private final List<Path> roots = new ArrayList<>();
  private final @Nullable Path ownFolder;
  private final @Nullable Path problemFolder;
  private final @Nullable Confinement confinement;

  FileAccess(Source source, Path home, Language language, Languages languages, boolean sandboxed) {
    this.source = source;
    this.language = language;
    this.languages = languages;
    this.sandboxed = sandboxed;
    libraries = source.libraries();
    problemFolder = source.problem() == null ? null : Folders.real(source.problem().folder());
    confinement = source.brought() ? requireNonNull(source.problem()).confinement() : null;
    roots.addAll(libraries);
    roots.add(home);
    Path own = source.options().ownFolder();
    ownFolder = own == null ? null : Folders.real(own);
    Stream.ofNullable(ownFolder).forEach(roots::add);
    if (problemFolder != null && !source.isUsers()) {
      roots.add(problemFolder);
    }
  }

  boolean sandboxed() {
    return sandboxed;
  }

  /** Lets a user's sandboxed build use sources under this folder too. */
  void allow(Path folder) {
    if (confinement == null) {
      roots.add(folder);
    }
  }

  boolean maySearch(Path folder) {
    return (confinement == null ? !sandboxed : confinement.allows(folder))
        || roots.stream().anyMatch(Folders.real(folder)::startsWith);
  }

  /** Whether a file that a source names may be copied into the build. */
  boolean mayImport(Path file) {
    if (!Files.isRegularFile(file) || !Files.isReadable(file) || !maySearch(file)) {
      return false;
    }
    Path real = Folders.real(file);
    boolean bare = FileNames.extension(real).isEmpty();
    boolean own =
        (ownFolder != null && real.startsWith(ownFolder))
            || (confinement != null && confinement.allows(real));
    if (sandboxed && !own) {
      boolean ofProblem = problemFolder != null && real.startsWith(problemFolder);
      // Headers such as <atcoder/all> have no extension.
      return (isCode(real) || (bare && !ofProblem && libraries.stream().anyMatch(real::startsWith)))
          && !(ofProblem && isCase(real));
    }
    return isCode(file)
        || (file.toFile().length() < MAX_DATA_BYTES
            && language.family().importsData(file, language)
            && !((sandboxed || language.family().readsDataAtRunTime()) && isCase(real)));
  }

  private boolean isCase(Path real) {
    Problem problem = source.problem();
    return problem != null
        && problem.cases().stream()
            .flatMap(testCase -> testCase.files().stream())
            .anyMatch(
                file ->
                    FileNames.base(file).equals(FileNames.base(real))
                        && FileNames.isSameFile(file, real));
  }

  /** Which files of a source folder belong to the program. Cases that lie there do not. */
  Predicate<Path> partOf(Path folder) {
    Problem problem = source.problem();
    boolean holdsCases =
        problem != null
            && source.isUsers()
            && (Folders.real(problem.folder()).startsWith(folder)
                || problem.cases().stream()
                    .flatMap(testCase -> testCase.files().stream())
                    .anyMatch(file -> Folders.real(file).startsWith(folder)));
    return file ->
        maySearch(file)
            && (!holdsCases
                || (isCode(Folders.real(file)) && !FileNames.hasExtension(file, "json")));
  }

  boolean isCode(Path file) {
    return languages.isCode(file)
        || language.hasExtensionOf(file)
        || language.imports().suffixes().contains("." + FileNames.extension(file));
  }
}
