package judge.model.problem;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.text.ShellWords;
import org.jspecify.annotations.Nullable;

/**
 * What is judged: a source, or a ready command.
 *
 * @param label its name in reports
 * @param source null for a command
 */
public record Solution(
    String label, @Nullable Path source, List<String> command, BuildOptions options) {

  public Solution withOptions(BuildOptions changed) {
    return new Solution(label, source, command, changed);
  }

  public List<Path> sourcePath() {
    return options.sourcePath();
  }

  public static Solution of(Path source) {
    return of(source, List.of());
  }

  public static Solution of(Path source, List<Path> sourcePath) {
    return new Solution(
        FileNames.shown(source),
        source,
        List.of(),
        BuildOptions.DEFAULT.withSourcePath(sourcePath));
  }

  /** Named from the problem's folder, which for a zip is the only name that it has. */
  public static Solution of(Problem problem, JurySolution listed) {
    Path source = listed.source();
    String label =
        source.startsWith(problem.folder())
            ? problem.folder().relativize(source).toString()
            : FileNames.shown(source);
    return new Solution(
        label, source, List.of(), BuildOptions.DEFAULT.withLanguage(listed.language()));
  }

  public static Solution ofCommand(String line) {
    List<String> words;
    try {
      words = ShellWords.split(line);
    } catch (IllegalArgumentException e) {
      throw new BadInputException("-c: " + e.getMessage());
    }
    if (words.isEmpty()) {
      throw new BadInputException("-c: the command is empty");
    }
    return new Solution(line, null, words, BuildOptions.DEFAULT);
  }

  /** The problem's own solution. */
  public static Solution own(Problem problem) {
    Path source = problem.tools().solution();
    if (source == null) {
      throw new BadInputException(
          problem.location(),
          "names no solution of its own; give one with -s SOURCE or -c COMMAND");
    }
    return Files.isDirectory(problem.location())
        ? of(source)
        : of(problem, JurySolution.of(source, Verdict.AC));
  }
}
