package judge.problem;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a group's verdict and score follow from those of its parts.
 *
 * @param stopOnReject whether the parts after a failed one are left out
 * @param acceptIfAny whether one accepted part makes the group accepted
 * @param ignoreSample whether the part named sample counts for nothing
 * @param customGrader the arguments for the package's own grader; null if that is not used
 * @param requires groups that must be accepted for this one to be run
 */
public record Grading(
    boolean stopOnReject,
    Verdicts verdicts,
    boolean acceptIfAny,
    boolean ignoreSample,
    Scores scores,
    Points points,
    @Nullable List<String> customGrader,
    List<String> requires) {

  /** Every case is run, and the first that fails gives the verdict. */
  public static final Grading PLAIN =
      new Grading(
          false, Verdicts.FIRST_ERROR, false, false, Scores.SUM, Points.DEFAULT, null, List.of());

  /** Which verdict a group with a failed part gets. */
  public enum Verdicts {
    WORST_ERROR,
    FIRST_ERROR,
    ALWAYS_ACCEPT
  }

  /** How the scores of a group's parts are combined. */
  public enum Scores {
    SUM,
    AVG,
    MIN,
    MAX,
    /** The top of the range if every part is accepted, and otherwise nothing. */
    ALL_OR_NOTHING
  }

  /** A case's score when its checker gives none, and the range of the group's own. */
  public record Points(double accepted, double rejected, double lowest, double highest) {
    public static final Points DEFAULT =
        new Points(1, 0, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
  }
}
