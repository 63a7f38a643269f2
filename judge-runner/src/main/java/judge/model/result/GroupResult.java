package judge.model.result;

import judge.model.problem.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * What came of a group of cases. The outermost group's name is empty.
 *
 * @param score null unless the problem is scored
 * @param lostOn the case on which a subtask lost points; else empty
 * @param highest the top of the group's range of scores; null if it has none
 */
public record GroupResult(
    String name, Verdict verdict, @Nullable Double score, @Nullable Double highest, String lostOn) {
  public GroupResult(
      String name, Verdict verdict, @Nullable Double score, @Nullable Double highest) {
    this(name, verdict, score, highest, "");
  }

  /** Whether its cases were accepted, but not with all of the points. */
  public boolean isPartial() {
    return verdict == Verdict.AC && !lostOn.isEmpty();
  }
}
