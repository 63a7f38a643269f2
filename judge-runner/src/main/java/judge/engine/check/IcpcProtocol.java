package judge.engine.check;

import java.io.File;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Stream;
import judge.engine.process.Run;
import judge.model.problem.JudgingRules;
import judge.model.problem.Verdict;
import judge.model.result.CheckResult;

/** INPUT ANSWER FEEDBACK/ with the output on standard input, and 42 or 43 as the exit status. */
final class IcpcProtocol implements CheckerProtocol {
  @Override
  public List<String> arguments(List<String> own, CheckedFiles files, boolean appendFiles) {
    return Stream.concat(
            Stream.of(
                files.input().toString(),
                files.answer().toString(),
                files.feedback().folder() + File.separator),
            own.stream())
        .toList();
  }

  @Override
  public boolean readsOutput() {
    return true;
  }

  @Override
  public String message(Run run, Feedback feedback) {
    return feedback.read("judgemessage.txt") + feedback.read("teammessage.txt");
  }

  /** With STRICT_SCORE_FILES, a score file that a judge would otherwise ignore is an error. */
  @Override
  public Decision decision(Run run, Feedback feedback, JudgingRules rules)
      throws NoVerdictException {
    int status = run.exit().status();
    boolean share = feedback.has("score_multiplier.txt");
    boolean points = feedback.has("score.txt");
    boolean strict = rules.has(JudgingRules.Rule.STRICT_SCORE_FILES);
    if (status != 42 && status != 43) {
      throw new NoVerdictException(run, "icpc");
    } else if (Feedback.wrote(feedback.nextPass()) && (status == 43 || rules.passes() == 1)) {
      throw new NoVerdictException(
          status == 43
              ? "rejected the output, yet wrote nextpass.in"
              : "wrote nextpass.in, but the problem has one pass; in cases.yaml, 'passes' allows more");
    } else if (strict && share && points) {
      throw new NoVerdictException("wrote both score.txt and score_multiplier.txt");
    } else if (strict && status == 43 && (share || points)) {
      throw new NoVerdictException("rejected the output, yet wrote a score");
    } else if (status == 43 || !(share || points)) {
      return new Decision(status == 42 ? Verdict.AC : Verdict.WA, null);
    }
    String text = feedback.read(share ? "score_multiplier.txt" : "score.txt").strip();
    try {
      return new Decision(
          Verdict.AC,
          text.isEmpty() && !strict
              ? null
              : new CheckResult.Score(new BigDecimal(text).doubleValue(), share));
    } catch (NumberFormatException e) {
      throw new NoVerdictException("wrote a score that is not a number");
    }
  }
}
