package judge.engine.search;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.time.Duration;
import java.util.Objects;
import judge.engine.judging.DraftCase;
import judge.model.problem.Verdict;
import judge.model.result.CaseResult;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;

/**
 * An input, and how the solution did on it.
 *
 * @param candidate what a source offered; null for an input that was stored or shrunk
 * @param hosted whether a search ran it in resident hosts, so that a failure is only a lead
 */
public record TestedInput(
    DraftCase draft, CaseResult result, @Nullable Candidate candidate, boolean hosted) {
  TestedInput(DraftCase draft, CaseResult result, @Nullable Candidate candidate) {
    this(draft, result, candidate, /* hosted= */ false);
  }

  public TestedInput from(@Nullable Candidate other) {
    return new TestedInput(draft, result, other, hosted);
  }

  TestedInput inHosts() {
    return new TestedInput(draft, result, candidate, /* hosted= */ true);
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

  long memory() {
    return result.usage() == null ? 0 : Objects.requireNonNullElse(result.usage().memory(), 0L);
  }

  /** Whether it ran out of time or memory, which takes a large input. */
  public boolean isOverLimit() {
    return verdict() == Verdict.TLE || verdict() == Verdict.MLE;
  }
}
