package judge.engine.check;

import java.math.BigDecimal;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import judge.engine.process.Run;
import judge.model.problem.JudgingRules;
import judge.model.problem.Verdict;
import judge.model.result.CheckResult;
import org.jspecify.annotations.Nullable;

/** The verdict and score that a checker's run stands for in its protocol. */
record CheckerVerdict(Verdict verdict, CheckResult.@Nullable Score score) {
  private static final Pattern PARTIAL = Pattern.compile("(?m)^partially correct \\((\\d{1,9})\\)");
  private static final Pattern POINTS =
      Pattern.compile("(?m)^points (\\d{1,99}(\\.\\d{0,99})?([eE][-+]?\\d{1,2})?)(?!\\S)");
  // What testlib adds to the status of _pc(n) when it is built with -DTESTSYS.
  private static final int TESTSYS_BASE = 50;

  /** The run gave no verdict. The message continues a sentence that starts with the checker. */
  static final class NoVerdictException extends Exception {
    NoVerdictException(String message) {
      super(message);
    }
  }

  static CheckerVerdict ofTestlib(Run run) throws NoVerdictException {
    int status = run.exit().status();
    // _pc(n) exits with n, so its status alone looks like any other verdict.
    for (Matcher partial = PARTIAL.matcher(run.errors()); partial.find(); ) {
      int points = Integer.parseInt(partial.group(1));
      if (status == points % 256 || status == (points + TESTSYS_BASE) % 256) {
        return new CheckerVerdict(Verdict.WA, new CheckResult.Score(points, /* share= */ false));
      }
    }
    return switch (status) {
      case 0 -> new CheckerVerdict(Verdict.AC, null);
      // 4 is testlib's "extra output", and 8 its "unexpected end of file".
      case 1, 4, 8 -> new CheckerVerdict(Verdict.WA, null);
      case 2 -> new CheckerVerdict(Verdict.PE, null);
      case 3 -> throw new NoVerdictException("reported its own failure");
      case 7 -> points(run);
      default -> throw unknownStatus(run, "testlib");
    };
  }

  private static CheckerVerdict points(Run run) throws NoVerdictException {
    Matcher points = POINTS.matcher(run.errors());
    if (!points.find()) {
      throw new NoVerdictException(
          run.exit()
              + ", which is no verdict in the testlib protocol without 'points N' on standard error");
    }
    double value = Double.parseDouble(points.group(1));
    return new CheckerVerdict(
        value > 0 ? Verdict.AC : Verdict.WA, new CheckResult.Score(value, /* share= */ false));
  }

  /** With STRICT_SCORE_FILES, a score file that a judge would otherwise ignore is an error. */
  static CheckerVerdict ofIcpc(Run run, Feedback feedback, JudgingRules rules)
      throws NoVerdictException {
    int status = run.exit().status();
    if (status != 42 && status != 43) {
      throw unknownStatus(run, "icpc");
    }
    boolean share = feedback.has("score_multiplier.txt");
    boolean points = feedback.has("score.txt");
    boolean strict = rules.has(JudgingRules.Rule.STRICT_SCORE_FILES);
    if (strict && share && points) {
      throw new NoVerdictException("wrote both score.txt and score_multiplier.txt");
    } else if (strict && status == 43 && (share || points)) {
      throw new NoVerdictException("rejected the output, yet wrote a score");
    } else if (status == 43 || !(share || points)) {
      return new CheckerVerdict(status == 42 ? Verdict.AC : Verdict.WA, null);
    }
    String text = feedback.read(share ? "score_multiplier.txt" : "score.txt").strip();
    try {
      return new CheckerVerdict(
          Verdict.AC,
          text.isEmpty() && !strict
              ? null
              : new CheckResult.Score(new BigDecimal(text).doubleValue(), share));
    } catch (NumberFormatException e) {
      throw new NoVerdictException("wrote a score that is not a number");
    }
  }

  private static NoVerdictException unknownStatus(Run run, String protocol) {
    return new NoVerdictException(
        run.exit() + ", which is no verdict in the " + protocol + " protocol");
  }
}
