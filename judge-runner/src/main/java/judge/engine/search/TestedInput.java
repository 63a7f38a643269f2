package judge.engine.search;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.time.Duration;
import judge.engine.judging.DraftCase;
import judge.model.problem.Verdict;
import judge.model.result.CaseResult;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;

/**
 * An input, and how the solution did on it.
 *
 * @param arguments what the generator made it from; null if it did not
 */
public record TestedInput(
    DraftCase draft, CaseResult result, @Nullable GeneratorArguments arguments) {
  TestedInput generatedFrom(@Nullable GeneratorArguments other) {
    return new TestedInput(draft, result, other);
  }

  public byte[] input() {
    return draft.input();
  }

  public Verdict verdict() {
    return result.verdict();
  }

  public boolean failed() {
    return result.outcome().fallsShort();
  }

  /** Whether both fail, and in the same way. */
  public boolean failsAs(TestedInput other) {
    return failed() && verdict() == other.verdict();
  }

  /** As in "5 lines, 24 B". */
  public String size() {
    return Units.count(new String(input(), ISO_8859_1).lines().count(), "line")
        + ", "
        + Units.size(input().length);
  }

  public Duration time() {
    return result.usage() == null ? Duration.ZERO : result.usage().time();
  }
}
