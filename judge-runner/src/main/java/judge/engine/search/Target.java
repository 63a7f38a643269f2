package judge.engine.search;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import judge.model.problem.CaseRules;
import judge.model.problem.Problem;
import judge.model.problem.Solution;
import org.jspecify.annotations.Nullable;

/**
 * What is being tested.
 *
 * @param rules those of every input that is tried
 * @param referenceTime how long the reference may take; null for as long as any tool
 */
public record Target(
    Problem problem, Solution solution, CaseRules rules, @Nullable Duration referenceTime) {

  /** A spec's largest inputs are far beyond a brute force, which would hold up every search. */
  public static Target of(Problem problem, Solution solution, CaseRules rules, boolean fromSpec) {
    Duration brief =
        Collections.min(
            List.of(
                problem.limits().tools().time(), problem.limits().general().time().plusSeconds(1)));
    return new Target(problem, solution, rules, fromSpec ? brief : null);
  }

  public Target with(Problem other) {
    return new Target(other, solution, rules, referenceTime);
  }

  /** The same with nothing that looks at an output, unless a dialogue needs it. */
  Target unchecked() {
    return problem.interactiveOrMultiPass()
        ? this
        : with(problem.withTools(problem.tools().withSolution(null).withoutCheckers()));
  }
}
