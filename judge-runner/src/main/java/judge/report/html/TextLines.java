package judge.report.html;

import judge.support.text.SafeText;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;

/** Users' text for the page: control characters are spelled out, and the length is limited. */
final class TextLines {
  private static final int MAX_IN_A_LINE = 300;
  private static final int MAX_IN_A_BLOCK = 6000;

  private TextLines() {}

  static String line(String text) {
    return SafeText.clip(SafeText.line(text), MAX_IN_A_LINE);
  }

  static String block(String text) {
    return SafeText.clip(SafeText.text(text), MAX_IN_A_BLOCK);
  }

  /** As in "40 of 100"; empty for no score. */
  static String score(@Nullable Double score, @Nullable Double highest) {
    return score == null ? "" : Units.score(score, highest);
  }

  /** A, B, … Z, AA: what a solution is called where its name has no room. */
  static String letter(int index) {
    return (index < 26 ? "" : letter(index / 26 - 1)) + (char) ('A' + index % 26);
  }
}
