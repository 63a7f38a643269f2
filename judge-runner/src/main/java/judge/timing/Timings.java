package judge.timing;

import java.util.List;
import judge.judging.Finding;
import judge.judging.Results;

/**
 * Everything that {@code judge time} found.
 *
 * @param findings whether each solution kept within the slowdown allowed against a baseline
 */
public record Timings(
    Workload workload, List<Timed> solutions, List<Finding> findings, boolean interrupted) {

  /** The verdicts, with each case's median times and peak memory. */
  public Results results() {
    return new Results(solutions.stream().map(Timed::result).toList(), findings, interrupted);
  }

  /** Reasons to trust the figures less. */
  public List<String> warnings() {
    return Noise.warnings(
        solutions.stream().flatMap(timed -> timed.cases().values().stream()).toList(),
        workload.problem().tools().interactor() != null);
  }
}
