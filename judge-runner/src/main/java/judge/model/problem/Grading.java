package judge.model.problem;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * How a group's verdict and score follow from those of its parts.
 *
 * @param acceptIfAny whether one accepted part makes the group accepted
 * @param ignored the names of parts that count for nothing, unless the group has no others
 * @param scorerArguments the arguments for the problem's own group scorer; null if that is not used
 * @param requires groups that must be accepted for this one to be run
 */
@RecordBuilder
public record Grading(
    OnReject onReject,
    Verdicts verdicts,
    Scores scores,
    Points points,
    boolean acceptIfAny,
    Set<String> ignored,
    @Nullable List<String> scorerArguments,
    List<String> requires)
    implements GradingBuilder.With {
  /** Every case is run, and the first that fails gives the verdict. */
  public static final Grading PLAIN =
      of(OnReject.CONTINUE, Verdicts.FIRST_ERROR, Scores.SUM, Points.DEFAULT);

  /** Whether the parts after a failed one are run. */
  public enum OnReject {
    STOP,
    CONTINUE
  }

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
    /** The top of the range, times the share of it that each part earns. */
    PRODUCT,
    /** The top of the range if every part is accepted, and otherwise nothing. */
    ALL_OR_NOTHING
  }

  /** A case's score when its checker gives none, and the range of the group's own. */
  public record Points(double accepted, double rejected, double lowest, double highest) {
    public static final Points DEFAULT =
        new Points(1, 0, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
  }

  public static Grading of(OnReject onReject, Verdicts verdicts, Scores scores, Points points) {
    return new Grading(
        onReject, verdicts, scores, points, /* acceptIfAny= */ false, Set.of(), null, List.of());
  }

  /** Whether a failure can leave some of the group's cases unrun. */
  public boolean maySkipCases() {
    return onReject == OnReject.STOP || !requires.isEmpty();
  }

  /** Whether this part, if it is the first to fail, settles the group's verdict. */
  public boolean failureDecides(String part) {
    return (verdicts == Verdicts.FIRST_ERROR
            || (verdicts == Verdicts.WORST_ERROR && onReject == OnReject.STOP))
        && !acceptIfAny
        && !ignored.contains(part)
        && scorerArguments == null;
  }

  /** Whether the first part that fails settles the group's verdict, whichever it is. */
  public boolean firstFailureDecides() {
    return ignored.isEmpty() && failureDecides("");
  }

  /** Whether a part that earns nothing leaves the whole group with nothing. */
  public boolean oneFailureLosesAll() {
    return scorerArguments == null
        && (scores == Scores.MIN || scores == Scores.PRODUCT || scores == Scores.ALL_OR_NOTHING);
  }
}
