package judge.model.problem;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.EnumSet;
import java.util.Set;

/**
 * The rules that hold for a whole problem. Those of one group are its {@link Grading}.
 *
 * @param passes how often a solution may be run for one case
 */
@RecordBuilder
public record JudgingRules(Objective objective, int passes, Set<Rule> rules)
    implements JudgingRulesBuilder.With {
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
    OPTIONAL_VALIDATORS,
    /** What an interactor writes to its output file is not compared with the answer. */
    INTERACTOR_DECIDES_ALONE,
    /** The problem is interactive, whether or not it names an interactor yet. */
    INTERACTIVE,
    /** A program's working folder holds copies of its own files and of the included ones. */
    OWN_FILES_IN_WORKING_FOLDER,
    /** A checker that accepts an output must also give it a score. */
    SCORE_REQUIRED,
    /** A score that is out of range, or is given where none is due, is a JE. */
    STRICT_SCORE_FILES,
    /** The points that a checker gives an accepted output are a percentage of the case's. */
    CHECKER_POINTS_ARE_PERCENT,
    /**
     * The points that a checker gives an accepted output are a share of the case's, from 0 to 1.
     */
    CHECKER_POINTS_ARE_SHARES,
    /** A checker's points count only up to what the case is worth, where the cases have points. */
    POINTS_ARE_CAPPED,
    /** An answer file need not be an output that the checker accepts. */
    ANSWERS_MAY_BE_NOTES,
    /** The output limit is on the sum of the output, standard error and the files written. */
    OUTPUT_LIMIT_COUNTS_ALL,
    /** A solution may not create, change or delete a file in its working folder. */
    NO_FILE_WRITING
  }

  public JudgingRules with(Rule rule) {
    Set<Rule> more = EnumSet.of(rule);
    more.addAll(rules);
    return withRules(more);
  }

  public boolean has(Rule rule) {
    return rules.contains(rule);
  }
}
