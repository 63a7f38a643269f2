package judge.engine.judging;

import java.nio.file.Path;
import java.util.List;
import judge.engine.judging.JudgingMode.Option;
import judge.model.problem.Case;
import judge.model.problem.Verdict;
import judge.model.result.CaseResult;
import judge.model.result.CheckResult;
import judge.model.result.Detail;
import judge.model.result.Outcome;
import judge.model.result.Usage;
import judge.support.text.SafeText;
import org.jspecify.annotations.Nullable;

/** Collects what a solution used and printed on one case, and makes the case's result of it. */
final class CaseLog {
  // A result outlives its run, and a class's submissions have very many.
  private static final int MAX_QUIET_CHARS = 2000;

  private final OutputStore store;
  private final JudgingMode mode;
  private final Case testCase;
  private @Nullable Usage usage;
  private @Nullable Path output;
  private String errors = "";
  private String dialogue = "";

  CaseLog(OutputStore store, JudgingMode mode, Case testCase) {
    this.store = store;
    this.mode = mode;
    this.testCase = testCase;
  }

  boolean wantsDialogue() {
    return mode.has(Option.TRANSCRIPT) || mode.has(Option.VERBOSE);
  }

  /** Notes a run. Of several passes, the largest figures and the last one's text are kept. */
  void run(Usage used, String standardError) {
    usage = usage == null ? used : usage.max(used);
    errors = standardError;
  }

  String errors() {
    return errors;
  }

  void dialogue(String transcript) {
    dialogue = transcript;
  }

  void output(Output printed, CheckResult check) {
    // Whether points are all of a case's is known only in its group.
    boolean mayBePartial = check.score() != null && !check.score().share();
    boolean wanted =
        check.outcome() != Outcome.Kind.FULL || mayBePartial || mode.has(Option.VERBOSE);
    output =
        wanted && printed.size() > 0 && !mode.has(Option.KEEP_NO_FILES)
            ? store.keep(testCase.name(), ".out", printed)
            : null;
  }

  CaseResult result(CheckResult check) {
    CheckResult explained =
        check.verdict() == Verdict.AC
            ? check
            : check
                .plus(
                    detail(Detail.Kind.DIALOGUE, "transcript (> solution, < interactor)", dialogue))
                .plus(detail(Detail.Kind.STANDARD_ERROR, "standard error", errors));
    return new CaseResult(
        testCase,
        explained,
        usage,
        output,
        null,
        kept(errors),
        check.verdict() == Verdict.AC ? kept(dialogue) : dialogue);
  }

  private List<Detail> detail(Detail.Kind kind, String title, String text) {
    return mode.has(Option.KEEP_NO_FILES)
        ? Detail.clipped(kind, title, text)
        : store.detail(kind, title, testCase.name(), text);
  }

  private String kept(String text) {
    return text.length() <= MAX_QUIET_CHARS || mode.has(Option.VERBOSE)
        ? text
        : SafeText.ends(text, 8, 12);
  }
}
