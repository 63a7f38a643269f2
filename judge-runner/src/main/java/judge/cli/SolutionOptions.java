package judge.cli;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import judge.model.problem.JurySolution;
import judge.model.problem.Problem;
import judge.model.problem.Solution;
import judge.model.problem.Verdict;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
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
      throw new BadInputException("give either -s or -c, not both");
    }
    for (Path folder : sourcePath) {
      if (!Files.isDirectory(folder)) {
        throw new BadInputException(folder, "no such folder for --source-path");
      }
    }
    if (command != null) {
      return Solution.ofCommand(command);
    } else if (source == null) {
      Solution own = Solution.own(problem);
      return sourcePath.isEmpty() ? own : Solution.of(requireNonNull(own.source()), sourcePath);
    } else if (!Files.exists(source)
        && !Files.isDirectory(problem.location())
        && Files.exists(problem.folder().resolve(FileNames.shown(source)))) {
      return Solution.of(
          problem, JurySolution.of(problem.folder().resolve(FileNames.shown(source)), Verdict.AC));
    } else if (!Files.exists(source)) {
      throw new BadInputException(source, "no such file or folder");
    }
    return Solution.of(source, sourcePath);
  }
}
