package judge.engine.judging;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import judge.engine.check.Comparer;
import judge.engine.spec.read.Reading;
import judge.model.problem.CaseRules;
import judge.model.problem.Comparison;
import judge.model.problem.Verdict;
import judge.model.result.CaseResult;
import judge.support.files.JudgeFaultException;
import org.jspecify.annotations.Nullable;

/**
 * Runs and checks a solution on some of an input's sub-tests. Ranges count from 0 and exclude their
 * end, and texts have one char for each byte.
 */
final class SubTestRuns {
  /** The runs contradict the split of the input, or have taken too long. */
  static final class NoEvidenceException extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  private final CaseJudge judge;
  private final Reading reading;
  private final CaseRules rules;
  private final AtomicLong millisLeft;
  private final Map<List<Integer>, Optional<String>> outputs = new HashMap<>();

  SubTestRuns(CaseJudge judge, Reading reading, CaseRules rules, AtomicLong millisLeft) {
    this.judge = judge;
    this.reading = reading;
    this.rules = rules;
    this.millisLeft = millisLeft;
  }

  static String text(byte[] bytes) {
    return new String(bytes, ISO_8859_1).replace("\r\n", "\n");
  }

  /** What the solution prints for these tests; empty if it crashes. */
  Optional<String> printed(int from, int to) {
    return from == to
        ? Optional.of("")
        : outputs.computeIfAbsent(List.of(from, to), any -> run(from, to));
  }

  boolean comparesLines() {
    return judge.checkers().isEmpty() && rules.comparison().mode() != Comparison.Mode.TOKENS;
  }

  /** Whether another run comes to the same, as one that draws on chance need not. */
  boolean isSteady(int from, int to) {
    return printed(from, to).equals(run(from, to));
  }

  private Optional<String> run(int from, int to) {
    if (millisLeft.get() <= 0) {
      throw new NoEvidenceException();
    }
    List<String> printed = new ArrayList<>();
    CaseResult result =
        draft(from, to, null)
            .asCase(
                judge.session, part -> judge.judge(part, out -> printed.add(text(out.bytes()))));
    if (result.usage() == null || (printed.isEmpty() && result.verdict() != Verdict.RTE)) {
      // A run that met a limit says nothing, and may have waited instead of using time.
      millisLeft.addAndGet(-judge.limits().wallCap().toMillis() / 2);
      throw new NoEvidenceException();
    }
    millisLeft.addAndGet(-result.usage().time().toMillis());
    return printed.stream().reduce((first, last) -> last);
  }

  /** Whether an output is right for these tests, given their answer. */
  boolean accepts(int from, int to, String answer, String output) {
    if (judge.checkers().isEmpty()) {
      return matches(answer, output, rules.comparison());
    }
    return draft(from, to, answer.getBytes(ISO_8859_1))
            .asCase(judge.session, part -> judge.checkers.check(part, output(output)))
            .verdict()
        == Verdict.AC;
  }

  /** Blank lines between two tests belong to neither, so those around the texts do not count. */
  static boolean matches(String answer, String output, Comparison comparison) {
    try {
      return Comparer.accepts(
          output(FilledLines.trimmed(answer)).content(),
          output(FilledLines.trimmed(output)).content(),
          comparison);
    } catch (IOException e) {
      throw new JudgeFaultException("cannot compare the output of a sub-test", e);
    }
  }

  private static Output output(String text) {
    return Output.of(text.getBytes(ISO_8859_1));
  }

  private DraftCase draft(int from, int to, byte @Nullable [] answer) {
    return new DraftCase(
        reading.withTests(from, to).orElseThrow(NoEvidenceException::new), answer, rules);
  }
}
