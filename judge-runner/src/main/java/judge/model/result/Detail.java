package judge.model.result;

import java.util.List;
import judge.support.text.SafeText;

/** A titled block of text that helps to explain a verdict. */
public record Detail(String title, String text) {
  /** The title of the picture of where an output first differs. */
  public static final String DIFFERENCE = "first difference";

  /** The start and end of a long text; nothing for a blank one. */
  public static List<Detail> clipped(String title, String text) {
    return text.isBlank()
        ? List.of()
        : List.of(new Detail(title, SafeText.ends(text.stripTrailing(), 8, 12)));
  }
}
