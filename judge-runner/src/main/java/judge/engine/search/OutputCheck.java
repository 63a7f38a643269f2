package judge.engine.search;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import judge.model.problem.Problem;
import judge.model.problem.Solution;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;

/** What the solution's outputs are held against. */
public enum OutputCheck {
  /** The answer of a reference other than the solution, by comparison or through a checker. */
  REFERENCE,
  /** An interactor, or a checker that needs no other solution's answer. */
  CHECKER,
  /** Nothing, so only a crash or a limit can fail. */
  NONE;

  public static OutputCheck of(Problem problem, Solution solution) {
    if (problem.interactiveOrMultiPass()) {
      return CHECKER;
    } else if (problem.tools().solution() != null
        && !isOwnReference(problem, solution)
        && !problem.comparesNothing()) {
      return REFERENCE;
    }
    return problem.tools().checkers().isEmpty() ? NONE : CHECKER;
  }

  /** Whether the answer that the checker is given is only the solution's own output. */
  public static boolean isOwnAnswer(Problem problem, Solution solution) {
    return isOwnReference(problem, solution) && of(problem, solution) == CHECKER;
  }

  /** Whether the reference is the solution's own file, or a copy of it. */
  public static boolean isOwnReference(Problem problem, Solution solution) {
    Path reference = problem.tools().solution();
    Path source = solution.source();
    if (reference == null || source == null) {
      return false;
    }
    try {
      return Files.isSameFile(reference, source)
          || (Files.isRegularFile(reference)
              && Files.isRegularFile(source)
              && Files.mismatch(reference, source) < 0);
    } catch (IOException e) {
      throw new BadInputException(source, FileNames.reason(e));
    }
  }
}
