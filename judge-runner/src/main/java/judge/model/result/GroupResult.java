package judge.model.result;

import judge.model.problem.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * What came of a group of cases. The outermost group's name is empty.
 *
 * @param score null unless the problem is scored, and while a case that could change it is not
 *     judged
 * @param highest the top of the group's range of scores; null if it has none
 * @param lostOn the case that earned the least share of its points, if one lost any; else empty
 */
public record GroupResult(
    String name, Verdict verdict, @Nullable Double score, @Nullable Double highest, String lostOn) {
  /** The result of a group that has no score. */
  public static GroupResult of(String name, Verdict verdict) {
    return new GroupResult(name, verdict, null, null, "");
  }

  /** A group may inherit a range that it cannot fill, so its cases say whether it is partial. */
  public Outcome.Kind outcome() {
    boolean earned = score != null && verdict != Verdict.JE && (verdict == Verdict.AC || score > 0);
    return earned && !lostOn.isEmpty() ? Outcome.Kind.PARTIAL : Outcome.Kind.of(verdict);
  }
}
