package judge.model.timing;

import java.util.List;
import judge.model.result.Finding;
import judge.model.result.Results;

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
    return new Results(
        solutions.stream().map(SolutionTiming::result).toList(), findings, interrupted);
  }

  /** Reasons to trust the figures less. */
  public List<String> warnings() {
    return Noise.warnings(
        solutions.stream().flatMap(timed -> timed.cases().values().stream()).toList(),
        workload.problem().tools().interactor() != null);
  }
}
