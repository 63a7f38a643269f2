package judge.engine.check;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import judge.model.problem.Comparison;
import judge.model.problem.Verdict;
import judge.model.result.CheckResult;
import judge.model.result.Detail;
import judge.support.text.SafeText;

/**
 * Puts a difference into words and a picture. It reads both streams again, which only a failure
 * pays for.
 *
 * @param start where both streams begin, after a part that they share
 */
record DifferenceExplainer(
    Content answer, Content output, TextPosition start, Comparison comparison) {

  CheckResult explain(Difference difference) throws IOException {
    Difference.Place place = difference.layout() ? difference.place() : clearest(difference);
    Excerpt expected = Excerpt.at(answer, start, place.inAnswer());
    Excerpt got = Excerpt.at(output, start, place.inOutput());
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
    Verdict verdict = difference.layout() ? comparison.spacingVerdict() : Verdict.WA;
    return new CheckResult(
        verdict,
        message,
        List.of(new Detail(Detail.Kind.DIFFERENCE, "first difference", sideBySide(expected, got))),
        new CheckResult.Position(
            got.line(), got.byteColumn(), expected.line(), expected.byteColumn()),
        null);
  }

  /** Where two tokens that differ are best shown. */
  private Difference.Place clearest(Difference difference) throws IOException {
    Difference.Place tokens = difference.place();
    try (TokenCursor a = at(answer, difference.gap().inAnswer());
        TokenCursor b = at(output, difference.gap().inOutput())) {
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
      a.skipEqualBytes(b);
      // A token is shown from its start, unless the difference would then be out of sight.
      return a.offset() - tokens.inAnswer() < Excerpt.WIDTH / 2
          ? tokens
          : new Difference.Place(a.offset(), b.offset());
    }
  }

  private static TokenCursor at(Content content, long offset) throws IOException {
    TokenCursor cursor = new TokenCursor(content.open(), Comparer.WINDOW);
    while (cursor.offset() < offset && cursor.peek() != TokenCursor.END) {
      cursor.at += (int) Math.min(cursor.end - cursor.at, offset - cursor.offset());
    }
    return cursor;
  }

  private static String sideBySide(Excerpt expected, Excerpt got) {
    int digits = Long.toString(Math.max(expected.line(), got.line())).length();
    String row = "%-8s %" + digits + "s | %s\n";
    String before = SafeText.spaces(got.before());
    return (got.line() == 1
            ? ""
            : String.format(Locale.ROOT, row, "", got.line() - 1, SafeText.spaces(got.previous())))
        + String.format(
            Locale.ROOT,
            row,
            "expected",
            expected.line(),
            SafeText.spaces(expected.before() + expected.after()))
        + String.format(Locale.ROOT, row, "got", got.line(), before + SafeText.spaces(got.after()))
        + " ".repeat(12 + digits + before.codePointCount(0, before.length()))
        + "^";
  }
}
