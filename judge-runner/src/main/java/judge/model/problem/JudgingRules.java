package judge.model.problem;

import java.util.Set;

/**
 * The rules that hold for a whole problem. Those of one group are its {@link Grading}.
 *
 * @param passes how often a solution may be run for one case
 */
public record JudgingRules(Objective objective, int passes, Set<Rule> rules) {
  public static final JudgingRules PLAIN = new JudgingRules(Objective.PASS_FAIL, 1, Set.of());

  /** Whether solutions are scored, and which score is better. */
  public enum Objective {
    PASS_FAIL,
    MAXIMISE,
    MINIMISE
  }

  /** What a problem may switch on. */
  public enum Rule {
    /** A solution that is not accepted scores 0, whatever its groups scored. */
    REJECTED_SCORES_ZERO,
    /** A JE in a group is the group's verdict, even after another failure. */
    JUDGE_ERROR_WINS,
    /** Cases with the same files and rules are run once, and share the result. */
    RUN_DUPLICATES_ONCE,
    /** A jury solution's expected verdict is compared by {@link Verdict#coarse}. */
    COARSE_EXPECTATIONS,
    /** A validator in a language that is not installed is skipped with a warning. */
    OPTIONAL_VALIDATORS
  }

  public boolean has(Rule rule) {
    return rules.contains(rule);
  }
}
