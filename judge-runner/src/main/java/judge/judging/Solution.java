package judge.judging;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import judge.build.Source;
import judge.files.BadInput;
import judge.files.Names;
import judge.problem.Listed;
import judge.problem.Problem;
import judge.problem.Verdict;
import judge.text.Words;
import org.jspecify.annotations.Nullable;

/**
 * What is judged: a source, or a ready command.
 *
 * @param label its name in reports
 * @param source null for a command
 * @param sourcePath folders that hold a Java source's other classes
 * @param language a language to use whatever the extensions say
 */
public record Solution(
    String label,
    @Nullable Path source,
    List<Path> sourcePath,
    List<String> command,
    @Nullable String language) {

  public static Solution of(Path source) {
    return of(source, List.of());
  }

  public static Solution of(Path source, List<Path> sourcePath) {
    return new Solution(Names.shown(source), source, sourcePath, List.of(), null);
  }

  /** Named from the problem's folder, which for a zip is the only name that it has. */
  public static Solution of(Problem problem, Listed listed) {
    Path source = listed.source();
    String label =
        source.startsWith(problem.folder())
            ? problem.folder().relativize(source).toString()
            : Names.shown(source);
    return new Solution(label, source, List.of(), List.of(), listed.language());
  }

  public static Solution ofCommand(String line) {
    List<String> words;
    try {
      words = Words.split(line);
    } catch (IllegalArgumentException e) {
      throw new BadInput("-c: " + e.getMessage());
    }
    if (words.isEmpty()) {
      throw new BadInput("-c: the command is empty");
    }
    return new Solution(line, null, List.of(), words, null);
  }

  /** The problem's own solution. */
  public static Solution own(Problem problem) {
    Path source = problem.tools().solution();
    if (source == null) {
      throw new BadInput(
          problem.location(),
          "names no solution of its own; give one with -s SOURCE or -c COMMAND");
    }
    return Files.isDirectory(problem.location())
        ? of(source)
        : of(problem, Listed.of(source, Verdict.AC));
  }

  Source toBuild(Problem problem) {
    return new Source(
        requireNonNull(source),
        sourcePath,
        problem.rules() == null ? null : problem.rules().sources(),
        language,
        false);
  }
}
