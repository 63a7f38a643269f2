package judge.engine.check;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import judge.model.problem.Comparison;
import judge.model.result.CheckResult;
import judge.support.files.LfStream;
import org.jspecify.annotations.Nullable;

/** Compares an output with an answer. */
public final class Comparer {
  // Also the length from which a token is text, however much it looks like a number.
  static final int WINDOW = 16384;

  private Comparer() {}

  /**
   * The answer has no byte-order mark. Unless the comparison is of raw bytes, CRLF counts as LF in
   * both.
   */
  public static CheckResult compare(Content answer, Content output, Comparison comparison)
      throws IOException {
    return compare(answer, output, comparison, WINDOW);
  }

  static CheckResult compare(
      Content rawAnswer, Content rawOutput, Comparison comparison, int window) throws IOException {
    long mismatch = mismatch(rawAnswer, rawOutput);
    if (mismatch < 0) {
      return CheckResult.ACCEPTED;
    }
    // What both share needs no comparing, but for enough to hold a whole number or show a long
    // token.
    long shared = Math.max(0, mismatch - 2L * window - 2 * Excerpt.WIDTH);
    Content answer = asCompared(from(rawAnswer, shared), comparison);
    Content output = asCompared(from(rawOutput, shared), comparison);
    Difference difference = firstDifference(answer, output, comparison, window);
    if (difference == null) {
      return CheckResult.ACCEPTED;
    }
    try (InputStream in = rawAnswer.open()) {
      TextPosition start = TextPosition.START.advance(in, shared);
      return new DifferenceExplainer(
              answer, output, comparison.rawBytes() ? start : start.withoutCrlf(), comparison)
          .explain(difference);
    }
  }

  private static Content from(Content content, long offset) {
    return () -> {
      InputStream in = content.open();
      in.skipNBytes(offset);
      return in;
    };
  }

  public static boolean accepts(Content answer, Content output, Comparison comparison)
      throws IOException {
    return firstDifference(
            asCompared(answer, comparison), asCompared(output, comparison), comparison, WINDOW)
        == null;
  }

  private static Content asCompared(Content raw, Comparison comparison) {
    return comparison.rawBytes() ? raw : () -> new LfStream(raw.open());
  }

  private static @Nullable Difference firstDifference(
      Content answer, Content output, Comparison comparison, int window) throws IOException {
    try (TokenCursor expected = new TokenCursor(answer.open(), window);
        TokenCursor got = new TokenCursor(output.open(), window)) {
      return new TokenMatcher(expected, got, comparison).firstDifference();
    }
  }

  /** Whether there is nothing but white space. */
  public static boolean isBlank(Content content) throws IOException {
    try (TokenCursor cursor = new TokenCursor(content.open(), 512)) {
      cursor.skipGap();
      return cursor.peek() == TokenCursor.END;
    }
  }

  public static boolean sameBytes(Content first, Content second) throws IOException {
    return mismatch(first, second) < 0;
  }

  /** The offset at which the two first differ; -1 if they do not. */
  private static long mismatch(Content first, Content second) throws IOException {
    try (InputStream a = first.open();
        InputStream b = second.open()) {
      // Most outputs are tiny, so the buffers start small.
      byte[] fromA = new byte[512];
      byte[] fromB = new byte[512];
      for (long passed = 0; ; ) {
        int count = a.readNBytes(fromA, 0, fromA.length);
        int at = Arrays.mismatch(fromA, 0, count, fromB, 0, b.readNBytes(fromB, 0, fromB.length));
        if (at >= 0 || count < fromA.length) {
          return at < 0 ? -1 : passed + at;
        } else if (passed == 0) {
          fromA = new byte[65536];
          fromB = new byte[65536];
        }
        passed += count;
      }
    }
  }
}
