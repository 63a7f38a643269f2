package judge.judging;

import judge.check.Detail;
import judge.check.Ruling;
import judge.files.JudgeFault;
import judge.problem.Verdict;
import judge.text.Visible;

/** One of a problem's own programs failed. That is a judge error, never a solution's fault. */
public final class ToolFailure extends JudgeFault {
  private final String headline;
  private final String text;

  /** The headline names the tool; the text is what the tool or its compiler said. */
  public ToolFailure(String headline, String text) {
    super(text.isBlank() ? headline : headline + "\n" + Visible.ends(text.stripTrailing(), 8, 12));
    this.headline = headline;
    this.text = text;
  }

  public Ruling ruling() {
    return Ruling.of(Verdict.JE, headline, Detail.clipped("its messages", text));
  }
}
