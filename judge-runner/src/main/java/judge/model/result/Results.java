package judge.model.result;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import judge.model.problem.Problem;

/**
 * Everything that one command found.
 *
 * @param interrupted whether a signal ended it early
 * @param unchecked what it did not check, as phrases such as "3 solutions were not judged"
 * @param leftOut whether the user has to mend something before all of it can be checked
 */
public record Results(
    List<SolutionResult> solutions,
    List<Finding> findings,
    boolean interrupted,
    List<String> unchecked,
    boolean leftOut) {
  public Results(List<SolutionResult> solutions, List<Finding> findings, boolean interrupted) {
    this(solutions, findings, interrupted, List.of(), /* leftOut= */ false);
  }

  /** The gravest of all that was found. */
  public Outcome.Kind outcome() {
    return Stream.concat(
            Stream.of(apartFromSolutions()), solutions.stream().map(SolutionResult::standing))
        .max(
            Comparator.comparingInt(Outcome.Kind::exitStatus)
                .thenComparing(kind -> kind == Outcome.Kind.FAILED))
        .orElseThrow();
  }

  public int exitStatus() {
    return solutions.stream()
        .mapToInt(SolutionResult::exitStatus)
        .reduce(apartFromSolutions().exitStatus(), Math::max);
  }

  private Outcome.Kind apartFromSolutions() {
    if (has(Finding.Status.FAULT)) {
      return Outcome.Kind.FAULT;
    } else if (leftOut) {
      return Outcome.Kind.INCOMPLETE;
    }
    return has(Finding.Status.FAILED) ? Outcome.Kind.FAILED : Outcome.Kind.FULL;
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

  public boolean has(Finding.Status status) {
    return findings.stream().anyMatch(finding -> finding.status() == status);
  }
}
