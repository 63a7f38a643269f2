package judge.model.result;

import java.util.List;
import judge.support.text.SafeText;

/** A titled block of text that helps to explain a verdict. */
public record Detail(Kind kind, String title, String text) {

  /** What a detail holds, for views that show some of them in a way of their own. */
  public enum Kind {
    /** A picture of where an output first differs from the answer. */
    DIFFERENCE,
    STANDARD_ERROR,
    DIALOGUE,
    /** The input, the answer or the output of the sub-test that failed. */
    SUB_TEST,
    /** A likely cause, or an option to try. */
    HINT,
    OTHER
  }

  public Detail(String title, String text) {
    this(Kind.OTHER, title, text);
  }

  public static Detail hint(String text) {
    return new Detail(Kind.HINT, "hint", text);
  }

  /** The start and end of a long text; nothing for a blank one. */
  public static List<Detail> clipped(String title, String text) {
    return clipped(Kind.OTHER, title, text);
  }

  public static List<Detail> clipped(Kind kind, String title, String text) {
    return text.isBlank()
        ? List.of()
        : List.of(new Detail(kind, title, SafeText.ends(text.stripTrailing(), 8, 12)));
  }
}
