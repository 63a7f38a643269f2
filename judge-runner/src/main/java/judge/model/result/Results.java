package judge.model.result;

import java.util.List;
import judge.model.problem.Verdict;

/**
 * Everything that one command found.
 *
 * @param interrupted whether a signal ended it early
 */
public record Results(List<SolutionResult> solutions, List<Finding> findings, boolean interrupted) {

  /** 0 when all is as it should be, 1 when something failed, 3 when the judge itself did. */
  public int exitStatus() {
    if (solutions.stream()
            .anyMatch(
                result ->
                    result.faulty()
                        && !(result.expectation() != null
                            && result.passed()
                            && result.verdict() == Verdict.JE))
        || has(Finding.Status.FAULT)) {
      return 3;
    }
    return solutions.stream().allMatch(SolutionResult::passed) && !has(Finding.Status.FAILED)
        ? 0
        : 1;
  }

  private boolean has(Finding.Status status) {
    return findings.stream().anyMatch(finding -> finding.status() == status);
  }
}
