package judge.check;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import judge.files.LfStream;
import judge.problem.Comparison;
import judge.problem.Verdict;
import judge.text.Visible;

/** Compares an output with an answer, and explains the first difference. */
public final class Comparer {
  // Also the length from which a token is text, however much it looks like a number.
  static final int WINDOW = 16384;

  private Comparer() {}

  /**
   * The answer has no byte-order mark. Unless the comparison is ICPC's, CRLF counts as LF in both.
   */
  public static Ruling compare(Content answer, Content output, Comparison comparison)
      throws IOException {
    return compare(answer, output, comparison, WINDOW);
  }

  static Ruling compare(Content rawAnswer, Content rawOutput, Comparison comparison, int window)
      throws IOException {
    if (sameBytes(rawAnswer, rawOutput)) {
      return Ruling.ACCEPTED;
    }
    Content answer = comparison.icpc() ? rawAnswer : () -> new LfStream(rawAnswer.open());
    Content output = comparison.icpc() ? rawOutput : () -> new LfStream(rawOutput.open());
    Difference difference;
    try (Cursor expected = new Cursor(answer.open(), window);
        Cursor got = new Cursor(output.open(), window)) {
      difference = new Matching(expected, got, comparison).firstDifference();
    }
    if (difference == null) {
      return Ruling.ACCEPTED;
    }
    Excerpt expected = Excerpt.at(answer, difference.inAnswer());
    Excerpt got = Excerpt.at(output, difference.inOutput());
    String message =
        "line "
            + got.line()
            + ", column "
            + got.column()
            + ": expected "
            + expected.found("answer")
            + ", got "
            + got.found("output");
    Verdict verdict = difference.layout() && !comparison.icpc() ? Verdict.PE : Verdict.WA;
    return new Ruling(
        verdict,
        message,
        List.of(new Detail("first difference", sideBySide(expected, got))),
        got.line(),
        null);
  }

  public static boolean sameBytes(Content first, Content second) throws IOException {
    try (InputStream a = first.open();
        InputStream b = second.open()) {
      // Most outputs are tiny, so the buffers start small.
      for (int size = 512; ; size = 65536) {
        byte[] fromA = new byte[size];
        byte[] fromB = new byte[size];
        do {
          int count = a.readNBytes(fromA, 0, size);
          if (count != b.readNBytes(fromB, 0, size)
              || !Arrays.equals(fromA, 0, count, fromB, 0, count)) {
            return false;
          } else if (count < size) {
            return true;
          }
        } while (size > 512);
      }
    }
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
