package judge.model.timing;

import java.util.Map;
import judge.model.problem.Case;
import judge.model.problem.Problem;

/**
 * The cases to time: a problem's own, or generated ones that stand in their place.
 *
 * @param sizes the generator's SIZE for each case, by name; empty for a problem's own cases
 */
public record Workload(Problem problem, Map<String, Integer> sizes) {
  public static Workload of(Problem problem) {
    return new Workload(problem, Map.of());
  }

  public boolean generated() {
    return !sizes.isEmpty();
  }

  /** The size of a case's input file. */
  public static long bytes(Case testCase) {
    return testCase.input().toFile().length();
  }
}
