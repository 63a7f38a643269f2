package judge.engine.judging;

import judge.model.problem.Verdict;
import judge.model.result.CheckResult;
import judge.model.result.Detail;
import judge.support.files.JudgeFaultException;
import judge.support.text.SafeText;

/** One of a problem's own programs failed. That is a judge error, never a solution's fault. */
public final class ToolFailureException extends JudgeFaultException {
  private final String headline;
  private final String text;
  private boolean overLimit;
  private boolean reference;

  /** The headline names the tool; the text is what the tool or its compiler said. */
  public ToolFailureException(String headline, String text) {
    super(text.isBlank() ? headline : headline + "\n" + SafeText.ends(text.stripTrailing(), 8, 12));
    this.headline = headline;
    this.text = text;
  }

  /** The same failure, with words after its headline that say what the tool was doing. */
  public ToolFailureException during(String words) {
    return new ToolFailureException(headline + " (" + words + ")", text);
  }

  public CheckResult check() {
    return CheckResult.of(Verdict.JE, headline, Detail.clipped("its messages", text));
  }

  /** Marks that the tool only ran out of time or memory, which a smaller input may avoid. */
  public ToolFailureException overLimit(boolean stopped) {
    overLimit = stopped;
    return this;
  }

  public boolean isOverLimit() {
    return overLimit;
  }

  /** Marks that it was a trusted solution that failed, for which the input may be to blame. */
  public ToolFailureException ofReference() {
    reference = true;
    return this;
  }

  public boolean isOfReference() {
    return reference;
  }
}
