package judge.engine.check;

import java.io.IOException;
import java.io.InputStream;
import judge.support.text.SafeText;

/**
 * The text around one place in a stream.
 *
 * @param column counted in characters from 1
 * @param byteColumn counted in bytes from 0
 * @param previous the start of the line before
 * @param before the end of what precedes the place on its line
 * @param after the start of what follows on its line, with the line end
 */
record Excerpt(
    long line, long column, long byteColumn, String previous, String before, String after) {
  static final int WIDTH = 48;

  static Excerpt at(Content content, long offset) throws IOException {
    LineCounter counted = LineCounter.upTo(content, offset);
    long lineStart = counted.lineStart;
    long previousStart = counted.previousStart;
    try (InputStream in = content.open()) {
      skip(in, previousStart);
      byte[] previous = in.readNBytes((int) Math.min(lineStart - previousStart, 8 * WIDTH));
      long from = Math.max(lineStart, offset - 4 * WIDTH);
      skip(in, from - previousStart - previous.length);
      String before = SafeText.decode(in.readNBytes((int) (offset - from)));
      String after = SafeText.decode(in.readNBytes(8 * WIDTH));
      int kept = WIDTH / 2;
      if (before.codePointCount(0, before.length()) > kept) {
        before = "…" + before.substring(before.offsetByCodePoints(before.length(), -kept));
      }
      after = after.indexOf('\n') < 0 ? after : after.substring(0, after.indexOf('\n') + 1);
      return new Excerpt(
          counted.line,
          counted.column,
          offset - lineStart,
          SafeText.clip(SafeText.decode(previous), WIDTH + kept),
          before,
          SafeText.clip(after, WIDTH));
    }
  }

  /**
   * Reads past bytes in large blocks; the streams' own skip goes by small ones, or byte by byte.
   */
  static void skip(InputStream in, long count) throws IOException {
    byte[] block = new byte[(int) Math.min(count, 65536)];
    long left = count;
    for (int read = 1; left > 0 && read > 0; left -= read) {
      read = in.readNBytes(block, 0, (int) Math.min(left, block.length));
    }
  }

  /** What stands at the place, in words. */
  String found(String stream) {
    if (after.isEmpty()) {
      return "the end of the " + stream;
    }
    return switch (after.charAt(0)) {
      case '\n' -> column == 1 ? "a blank line" : "a line end";
      case ' ' -> "a space";
      case '\t' -> "a tab";
      default -> "'" + SafeText.line(after.split("[ \t\n]", 2)[0]) + "'";
    };
  }
}
