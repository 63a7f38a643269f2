package judge.model.timing;

import java.util.List;
import judge.model.result.Finding;
import judge.model.result.Outcome;
import judge.model.result.Results;
import judge.model.result.SolutionResult;

/**
 * Everything that {@code judge time} found.
 *
 * @param findings whether each solution kept within the slowdown allowed against a baseline
 */
public record Timings(
    Workload workload,
    List<SolutionTiming> solutions,
    List<Finding> findings,
    boolean interrupted) {

  /** The verdicts, with each case's median times and peak memory. */
  public Results results() {
    List<SolutionResult> results = solutions.stream().map(SolutionTiming::result).toList();
    Workload.Shortfall shortfall = workload.shortfall();
    // A solution that fails on a smaller input needs no larger one.
    boolean open =
        shortfall != null
            && shortfall.unwanted()
            && results.stream()
                .allMatch(result -> result.exitStatus() != Outcome.Kind.FAILED.exitStatus());
    return new Results(
        results,
        findings,
        interrupted,
        open ? List.of("the inputs are short of the bounds") : List.of(),
        open);
  }

  /** Reasons to trust the figures less. */
  public List<String> warnings() {
    return Noise.warnings(
        solutions.stream().flatMap(timed -> timed.cases().values().stream()).toList(),
        workload.problem().tools().interactor() != null);
  }
}
