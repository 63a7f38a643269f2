package judge.command.stress;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import judge.engine.tools.DraftCase;
import judge.model.problem.Verdict;
import judge.model.result.CaseResult;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;

/**
 * A case that the solution fails.
 *
 * @param draw what the generator made it from; null if it did not
 */
record Failure(DraftCase draft, CaseResult result, @Nullable GeneratorArguments draw) {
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
