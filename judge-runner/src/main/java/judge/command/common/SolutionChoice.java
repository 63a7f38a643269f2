package judge.command.common;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import judge.model.problem.JurySolution;
import judge.model.problem.Problem;
import judge.model.problem.Solution;
import judge.model.problem.Verdict;
import judge.support.files.BadInputException;
import judge.support.files.Environment;
import judge.support.files.FileNames;
import org.jspecify.annotations.Nullable;

/**
 * The solution that the command line names, if it names one.
 *
 * @param source a file or folder, which may also be named by its path within the problem's zip
 * @param sourcePath the user's library folders
 * @param buildOptions applies options such as --debug to the solution
 */
public record SolutionChoice(
    @Nullable Path source,
    @Nullable String command,
    List<Path> sourcePath,
    UnaryOperator<Solution> buildOptions,
    Environment environment) {

  public SolutionChoice {
    if (source != null && command != null) {
      throw new BadInputException("give either -s or -c, not both");
    }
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

    return buildOptions.apply(solution);
  }

  private Solution named(Problem problem, Path file) {
    Path inZip = problem.folder().resolve(FileNames.shown(file));
    if (Files.exists(file)) {
      return withListedLanguage(problem, Solution.of(file, sourcePath));
    } else if (problem.isZipped() && Files.exists(inZip)) {
      return withListedLanguage(problem, Solution.of(problem, JurySolution.of(inZip, Verdict.AC)));
    }
    throw new BadInputException(file, "no such file or folder");
  }

  /** A source that the problem lists is built as verify builds it, so that a rerun agrees. */
  private static Solution withListedLanguage(Problem problem, Solution solution) {
    return problem.solutions().stream()
        .filter(
            listed ->
                listed.language() != null
                    && FileNames.isSameFile(listed.source(), requireNonNull(solution.source())))
        .findFirst()
        .map(listed -> solution.withOptions(solution.options().withLanguage(listed.language())))
        .orElse(solution);
  }

  private Solution own(Problem problem) {
    if (problem.tools().solution() == null) {
      return Solution.of(new SourceFiles(environment).requireOnlyOne(problem), sourcePath)
          .withNamed(false);
    }
    Solution own = Solution.own(problem);
    return problem.isZipped() ? own : own.withOptions(own.options().withSourcePath(sourcePath));
  }
}
