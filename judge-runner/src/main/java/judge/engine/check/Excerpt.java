package judge.engine.check;

import java.io.IOException;
import java.io.InputStream;
import judge.support.text.SafeText;

/**
 * The text around one place in a stream.
 *
 * @param column counted in characters from 1
 * @param previous the start of the line before
 * @param before the end of what precedes the place on its line
 * @param after the start of what follows on its line, with the line end
 */
record Excerpt(long line, long column, String previous, String before, String after) {
  static final int WIDTH = 48;

  static Excerpt at(Content content, long offset) throws IOException {
    long line = 1;
    long column = 1;
    long lineStart = 0;
    long previousStart = 0;
    try (TokenCursor cursor = new TokenCursor(content.open(), 65536)) {
      for (; cursor.offset() < offset && cursor.peek() != TokenCursor.END; cursor.at++) {
        if (cursor.peek() == '\n') {
          line++;
          column = 1;
          previousStart = lineStart;
          lineStart = cursor.offset() + 1;
        } else if ((cursor.peek() & 0xc0) != 0x80) {
          column++;
        }
      }
    }
    try (InputStream in = content.open()) {
      in.skipNBytes(previousStart);
      byte[] previous = in.readNBytes((int) Math.min(lineStart - previousStart, 8 * WIDTH));
      long from = Math.max(lineStart, offset - 4 * WIDTH);
      in.skipNBytes(from - previousStart - previous.length);
      String before = SafeText.decode(in.readNBytes((int) (offset - from)));
      String after = SafeText.decode(in.readNBytes(8 * WIDTH));
      int kept = WIDTH / 2;
      if (before.codePointCount(0, before.length()) > kept) {
        before = "…" + before.substring(before.offsetByCodePoints(before.length(), -kept));
      }
      after = after.indexOf('\n') < 0 ? after : after.substring(0, after.indexOf('\n') + 1);
      return new Excerpt(
          line,
          column,
          SafeText.clip(SafeText.decode(previous), WIDTH + kept),
          before,
          SafeText.clip(after, WIDTH));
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
