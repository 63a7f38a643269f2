package judge.model.result;

import java.nio.file.Path;
import judge.model.problem.Case;
import judge.model.problem.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * What came of one case.
 *
 * @param usage null if the solution did not run
 * @param output a file that holds what a failed solution printed
 * @param score null unless the problem is scored
 */
public record CaseResult(
    Case testCase,
    CheckResult check,
    @Nullable Usage usage,
    @Nullable Path output,
    @Nullable Double score) {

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
}
