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
    if (sameBytes(rawAnswer, rawOutput)) {
      return CheckResult.ACCEPTED;
    }
    Content answer = asCompared(rawAnswer, comparison);
    Content output = asCompared(rawOutput, comparison);
    Difference difference = firstDifference(answer, output, comparison, window);
    return difference == null
        ? CheckResult.ACCEPTED
        : new DifferenceExplainer(answer, output, comparison).explain(difference);
  }

  static boolean accepts(Content answer, Content output, Comparison comparison) throws IOException {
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
}
