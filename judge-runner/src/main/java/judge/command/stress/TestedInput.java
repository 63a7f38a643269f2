package judge.command.stress;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import judge.engine.tools.DraftCase;
import judge.model.problem.Verdict;
import judge.model.result.CaseResult;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;

/**
 * An input, and how the solution did on it.
 *
 * @param arguments what the generator made it from; null if it did not
 */
record TestedInput(DraftCase draft, CaseResult result, @Nullable GeneratorArguments arguments) {
  TestedInput generatedFrom(@Nullable GeneratorArguments other) {
    return new TestedInput(draft, result, other);
  }

  byte[] input() {
    return draft.input();
  }

  Verdict verdict() {
    return result.verdict();
  }

  boolean failed() {
    return verdict().failed();
  }

  /** As in "5 lines, 24 B". */
  String size() {
    return Units.count(new String(input(), ISO_8859_1).lines().count(), "line")
        + ", "
        + Units.size(input().length);
  }
}
