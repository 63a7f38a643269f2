package judge.model.result;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import judge.model.problem.Problem;
import judge.model.problem.Verdict;

/**
 * Everything that one command found.
 *
 * @param interrupted whether a signal ended it early
 * @param unchecked what it did not check, as phrases such as "3 solutions were not judged"
 */
public record Results(
    List<SolutionResult> solutions,
    List<Finding> findings,
    boolean interrupted,
    List<String> unchecked) {

  public Results(List<SolutionResult> solutions, List<Finding> findings, boolean interrupted) {
    this(solutions, findings, interrupted, List.of());
  }

  /**
   * 3 if the judge itself failed, or else 2 if a case has no answer, or else 1 if something failed,
   * or else 0.
   */
  public int exitStatus() {
    if (solutions.stream().anyMatch(Results::unexpectedFault) || has(Finding.Status.FAULT)) {
      return 3;
    } else if (solutions.stream().anyMatch(SolutionResult::hasUnjudgedCases)) {
      return 2;
    }
    return solutions.stream().allMatch(SolutionResult::passed) && !has(Finding.Status.FAILED)
        ? 0
        : 1;
  }

  /** The warnings of the problems that were judged, each after its problem's name. */
  public List<String> warnings() {
    Map<Path, Problem> problems = new LinkedHashMap<>();
    solutions.forEach(
        result -> problems.putIfAbsent(result.problem().location(), result.problem()));
    return problems.values().stream()
        .flatMap(problem -> problem.warnings().stream().map(text -> problem.name() + ": " + text))
        .toList();
  }

  private static boolean unexpectedFault(SolutionResult result) {
    return result.faulty()
        && !(result.expectation() != null && result.passed() && result.verdict() == Verdict.JE);
  }

  public boolean has(Finding.Status status) {
    return findings.stream().anyMatch(finding -> finding.status() == status);
  }
}
