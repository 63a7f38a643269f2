package judge.command.common;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import judge.command.config.Config;
import judge.model.problem.JurySolution;
import judge.model.problem.Problem;
import judge.model.problem.Solution;
import judge.model.problem.Verdict;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import org.jspecify.annotations.Nullable;

/**
 * The solution that the command line names, if it names one.
 *
 * @param source a file or folder, which may also be named by its path within the problem's zip
 * @param sourcePath the library folders that were typed; with none, config.yaml's are used
 */
public record SolutionChoice(
    @Nullable Path source, @Nullable String command, List<Path> sourcePath) {
  public SolutionChoice {
    if (source != null && command != null) {
      throw new BadInputException("give either -s or -c, not both");
    }
    sourcePath = Config.sourcePath(sourcePath);
  }

  public boolean given() {
    return source != null || command != null;
  }

  /** The solution that was named, or else the problem's own, or else its folder's one source. */
  public Solution of(Problem problem) {
    Solution solution =
        command != null
            ? Solution.ofCommand(command)
            : source != null ? named(problem, source) : own(problem);
    InputFiles.protect(solution);
    return solution;
  }

  private Solution named(Problem problem, Path file) {
    Path inZip = problem.folder().resolve(FileNames.shown(file));
    if (Files.exists(file)) {
      return Solution.of(file, sourcePath);
    } else if (!Files.isDirectory(problem.location()) && Files.exists(inZip)) {
      return Solution.of(problem, JurySolution.of(inZip, Verdict.AC));
    }
    throw new BadInputException(file, "no such file or folder");
  }

  private Solution own(Problem problem) {
    if (problem.tools().solution() == null) {
      return Solution.of(SourceFiles.requireOnlyOne(problem), sourcePath);
    }
    Solution own = Solution.own(problem);
    return sourcePath.isEmpty() || !Files.isDirectory(problem.location())
        ? own
        : Solution.of(requireNonNull(own.source()), sourcePath);
  }
}
