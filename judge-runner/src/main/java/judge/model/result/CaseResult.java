package judge.model.result;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.nio.file.Path;
import judge.model.problem.Case;
import judge.model.problem.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * What came of one case.
 *
 * @param usage null if the solution did not run
 * @param output a file that holds what the solution printed. For an accepted case it is kept only
 *     on request
 * @param score null unless the problem is scored or the checker gave a score
 * @param errors the start and end of its standard error, whatever the verdict
 * @param dialogue the start and end of who said what in an interactive case, if that was recorded
 */
@RecordBuilder
public record CaseResult(
    Case testCase,
    CheckResult check,
    @Nullable Usage usage,
    @Nullable Path output,
    @Nullable Double score,
    String errors,
    String dialogue)
    implements CaseResultBuilder.With {

  public CaseResult(
      Case testCase,
      CheckResult check,
      @Nullable Usage usage,
      @Nullable Path output,
      @Nullable Double score) {
    this(testCase, check, usage, output, score, "", "");
  }

  public String name() {
    return testCase.name();
  }

  public Verdict verdict() {
    return check.verdict();
  }

  /** One line that says why; for an accepted case, what its checker said, if anything. */
  public String message() {
    return check.message();
  }

  /** The message with all its details, as plain text. */
  public String explanation() {
    return check.explanation();
  }

  public Outcome.Kind outcome() {
    return check.outcome();
  }

  /** The share of its points that it earned, from 0 to 1. */
  public double share() {
    return check.share();
  }
}
