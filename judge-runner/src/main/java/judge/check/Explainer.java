package judge.check;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import judge.problem.Comparison;
import judge.problem.Verdict;
import judge.text.Visible;

/**
 * Puts a difference into words and a picture. It reads both streams again, which only a failure
 * pays for.
 */
record Explainer(Content answer, Content output, Comparison comparison) {

  Ruling explain(Difference difference) throws IOException {
    Difference.Place place = difference.layout() ? difference.place() : clearest(difference);
    Excerpt expected = Excerpt.at(answer, place.inAnswer());
    Excerpt got = Excerpt.at(output, place.inOutput());
    String message =
        "line "
            + got.line()
            + ", column "
            + got.column()
            + ": expected "
            + expected.found("answer")
            + ", got "
            + got.found("output");
    if (difference.layout()
        && expected.after().isEmpty()
        && expected.column() > 1
        && got.after().equals("\n")) {
      message +=
          ": the answer file was saved without a final line end, and this comparison counts it";
    }
    Verdict verdict = difference.layout() && !comparison.icpc() ? Verdict.PE : Verdict.WA;
    return new Ruling(
        verdict,
        message,
        List.of(new Detail(Detail.DIFFERENCE, sideBySide(expected, got))),
        got.line(),
        null);
  }

  /** Where two tokens that differ are best shown. */
  private Difference.Place clearest(Difference difference) throws IOException {
    Difference.Place tokens = difference.place();
    try (Cursor a = at(answer, difference.gap().inAnswer());
        Cursor b = at(output, difference.gap().inOutput())) {
      while (a.toLineEnd() & b.toLineEnd()) {
        a.at++;
        b.at++;
      }
      // If one line ends before the other does, that is what a reader needs to see.
      if (comparison.mode() != Comparison.Mode.TOKENS && (a.peek() == '\n' || b.peek() == '\n')) {
        return new Difference.Place(a.offset(), b.offset());
      }
      a.skipGap();
      b.skipGap();
      while (a.peek() != Cursor.END && !Cursor.isSpace(a.peek()) && a.peek() == b.peek()) {
        a.at++;
        b.at++;
      }
      // A token is shown from its start, unless the difference would then be out of sight.
      return a.offset() - tokens.inAnswer() < Excerpt.WIDTH / 2
          ? tokens
          : new Difference.Place(a.offset(), b.offset());
    }
  }

  private static Cursor at(Content content, long offset) throws IOException {
    Cursor cursor = new Cursor(content.open(), Comparer.WINDOW);
    while (cursor.offset() < offset && cursor.peek() != Cursor.END) {
      cursor.at += (int) Math.min(cursor.end - cursor.at, offset - cursor.offset());
    }
    return cursor;
  }

  private static String sideBySide(Excerpt expected, Excerpt got) {
    int digits = Long.toString(Math.max(expected.line(), got.line())).length();
    String row = "%-8s %" + digits + "s | %s\n";
    String before = Visible.spaces(got.before());
    return (got.line() == 1
            ? ""
            : String.format(Locale.ROOT, row, "", got.line() - 1, Visible.spaces(got.previous())))
        + String.format(
            Locale.ROOT,
            row,
            "expected",
            expected.line(),
            Visible.spaces(expected.before() + expected.after()))
        + String.format(Locale.ROOT, row, "got", got.line(), before + Visible.spaces(got.after()))
        + " ".repeat(12 + digits + before.codePointCount(0, before.length()))
        + "^";
  }
}
