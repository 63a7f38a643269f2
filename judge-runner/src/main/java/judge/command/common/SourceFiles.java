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
import judge.model.problem.Problem;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.files.Folders;
import judge.support.files.Invocation;

/** Recognises the sources among a user's files and arguments. */
public final class SourceFiles {
  private SourceFiles() {}

  /** Whether a word on the command line means a source, and not a problem. It need not exist. */
  public static boolean isSourceArgument(String word) {
    Invocation invocation = Invocation.current();
    try {
      return word.contains(".")
          && !Files.isDirectory(invocation.path(word))
          && !Files.isDirectory(invocation.path("cases").resolve(word))
          && hasSourceExtension(new Languages(), invocation.path(word));
    } catch (InvalidPathException e) {
      // On Windows a pattern such as *.c is no path at all.
      return false;
    }
  }

  /**
   * The one source that lies in a problem's folder and is none of its tools. For a folder of tests
   * that holds no source, it is the one in the user's folder above it.
   */
  public static Optional<Path> onlyOne(Problem problem) {
    List<Path> sources = candidates(problem);
    return sources.size() == 1 ? Optional.of(sources.get(0)) : Optional.empty();
  }

  /** As {@link #onlyOne}, refusing a folder with none or several. */
  static Path requireOnlyOne(Problem problem) {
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
  static Optional<Path> firstHere() {
    return in(Invocation.current().folder(), List.of()).stream().findFirst();
  }

  private static List<Path> candidates(Problem problem) {
    // A source in a zip is not the user's.
    List<Path> sources = in(problem.location(), problem.files());
    Path here = Invocation.current().folder();
    return sources.isEmpty()
            && here.equals(problem.location().getParent())
            && ProblemChoice.here(null, note -> {}).equals(List.of(problem.location()))
        ? in(here, problem.files())
        : sources;
  }

  private static List<Path> in(Path folder, Collection<Path> except) {
    Set<Path> taken = new HashSet<>(except);
    Languages languages = new Languages();
    return Folders.list(folder).stream()
        .filter(
            file -> hasSourceExtension(languages, file) && !FileNames.base(file).startsWith("."))
        .filter(file -> Files.isRegularFile(file) && !taken.contains(file))
        .toList();
  }

  private static boolean hasSourceExtension(Languages languages, Path file) {
    String extension = FileNames.extension(file);
    return languages.all().stream()
        .flatMap(language -> language.extensions().stream())
        .anyMatch(extension::equalsIgnoreCase);
  }
}
