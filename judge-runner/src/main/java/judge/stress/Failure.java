package judge.stress;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import judge.author.Draft;
import judge.judging.CaseResult;
import judge.problem.Verdict;
import judge.text.Units;
import org.jspecify.annotations.Nullable;

/**
 * A case that the solution fails.
 *
 * @param draw what the generator made it from; null if it did not
 */
record Failure(Draft draft, CaseResult result, @Nullable Draw draw) {
  Verdict verdict() {
    return result.verdict();
  }

  int length() {
    return draft.input().length;
  }

  /** As in "5 lines, 24 B". */
  String size() {
    return Units.count(new String(draft.input(), ISO_8859_1).lines().count(), "line")
        + ", "
        + Units.size(length());
  }
}
