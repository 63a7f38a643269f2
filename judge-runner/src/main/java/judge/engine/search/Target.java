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
    Problem problem,
    Solution solution,
    CaseRules rules,
    @Nullable Duration referenceTime,
    SlowReference slowReference) {
  public Target(Problem problem, Solution solution, CaseRules rules) {
    // A spec's largest inputs are far beyond a brute force, which would hold up every search.
    this(
        problem,
        solution,
        rules,
        problem.spec() != null && problem.tools().generatorCall() == null
            ? Collections.min(
                List.of(
                    problem.limits().tools().time(),
                    problem.limits().general().time().plusSeconds(1)))
            : null,
        new SlowReference());
  }
}
