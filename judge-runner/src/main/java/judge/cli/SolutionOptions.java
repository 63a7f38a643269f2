package judge.cli;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import judge.files.BadInput;
import judge.judging.Solution;
import judge.problem.Listed;
import judge.problem.Problem;
import judge.problem.Verdict;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that name one solution. */
final class SolutionOptions {
  @Option(
      names = {"-s", "--source"},
      paramLabel = "SOURCE",
      description = "A source file, or a folder of sources. Default: the problem's own solution.")
  private @Nullable Path source;

  @Option(
      names = {"-c", "--command"},
      paramLabel = "COMMAND",
      description = "A ready command. It is split into words, and never given to a shell.")
  private @Nullable String command;

  @Option(
      names = "--source-path",
      paramLabel = "DIR",
      description = "Where a Java source's other classes are. May be repeated.")
  private List<Path> sourcePath = new ArrayList<>();

  boolean given() {
    return source != null || command != null;
  }

  /** The solution that was named, or else the problem's own. */
  Solution of(Problem problem) {
    return resolve(problem, source, command, sourcePath);
  }

  /** A source may also be named by its path within the problem's zip. */
  static Solution resolve(
      Problem problem, @Nullable Path source, @Nullable String command, List<Path> sourcePath) {
    if (source != null && command != null) {
      throw new BadInput("give either -s or -c, not both");
    }
    for (Path folder : sourcePath) {
      if (!Files.isDirectory(folder)) {
        throw new BadInput(folder, "no such folder for --source-path");
      }
    }
    if (command != null) {
      return Solution.ofCommand(command);
    } else if (source == null) {
      Solution own = Solution.own(problem);
      return sourcePath.isEmpty() ? own : Solution.of(requireNonNull(own.source()), sourcePath);
    } else if (!Files.exists(source)
        && !Files.isDirectory(problem.location())
        && Files.exists(problem.folder().resolve(source))) {
      return Solution.of(problem, Listed.of(problem.folder().resolve(source), Verdict.AC));
    } else if (!Files.exists(source)) {
      throw new BadInput(source, "no such file or folder");
    }
    return Solution.of(source, sourcePath);
  }
}
