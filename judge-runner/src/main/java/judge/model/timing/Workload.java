package judge.model.timing;

import java.util.Map;
import judge.model.problem.Case;
import judge.model.problem.Problem;
import org.jspecify.annotations.Nullable;

/**
 * The cases to time: a problem's own, or generated ones that stand in their place.
 *
 * @param sizes the generator's SIZE for each case, by name; empty for a problem's own cases
 * @param shortfall null unless a spec's inputs are known to be smaller than the real tests may be
 */
public record Workload(Problem problem, Map<String, Integer> sizes, @Nullable Shortfall shortfall) {
  /**
   * @param unwanted whether the bounds were asked for, and not reached
   */
  public record Shortfall(String why, boolean unwanted) {}

  public static Workload of(Problem problem) {
    return new Workload(problem, Map.of(), null);
  }

  public boolean generated() {
    return !sizes.isEmpty();
  }

  /** The size of a case's input file. */
  public static long bytes(Case testCase) {
    return testCase.input().toFile().length();
  }
}
