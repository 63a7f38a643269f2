package judge.model.problem;

import io.soabase.recordbuilder.core.RecordBuilder;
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
 * @param named whether the user named it, and so did not leave it to a package to say what is run
 */
@RecordBuilder
public record Solution(
    String label, @Nullable Path source, List<String> command, BuildOptions options, boolean named)
    implements SolutionBuilder.With {

  public static Solution of(Path source) {
    return of(source, List.of());
  }

  public static Solution of(Path source, List<Path> sourcePath) {
    return new Solution(
        FileNames.shown(source),
        source,
        List.of(),
        BuildOptions.DEFAULT.withSourcePath(sourcePath),
        /* named= */ true);
  }

  /** Named from the problem's folder, which for a zip is the only name that it has. */
  public static Solution of(Problem problem, JurySolution listed) {
    Path source = listed.source();
    String label =
        source.startsWith(problem.folder())
            ? problem.folder().relativize(source).toString()
            : FileNames.shown(source);
    return new Solution(
        label,
        source,
        List.of(),
        BuildOptions.DEFAULT.withLanguage(listed.language()),
        /* named= */ false);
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
    return new Solution(line, null, words, BuildOptions.DEFAULT, /* named= */ true);
  }

  /** The problem's own solution. */
  public static Solution own(Problem problem) {
    Path source = problem.tools().solution();
    if (source == null) {
      throw new BadInputException(
          problem.location(),
          "names no solution of its own; give one with -s SOURCE or -c COMMAND");
    }
    return problem.isZipped()
        ? of(problem, JurySolution.of(source, Verdict.AC))
        : of(source).withNamed(false);
  }
}
