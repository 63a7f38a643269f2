package judge.engine.check;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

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

  /** The place lies at an offset into the content, which begins at {@code start}. */
  static Excerpt at(Content content, TextPosition start, long offset) throws IOException {
    try (InputStream in = content.open()) {
      TextPosition counted = start.advance(in, offset);
      String before = SafeText.decode(counted.tail().getBytes(ISO_8859_1));
      String after = SafeText.decode(in.readNBytes(8 * WIDTH));
      int kept = WIDTH / 2;
      if (before.codePointCount(0, before.length()) > kept) {
        before = "…" + before.substring(before.offsetByCodePoints(before.length(), -kept));
      }
      after = after.indexOf('\n') < 0 ? after : after.substring(0, after.indexOf('\n') + 1);
      return new Excerpt(
          counted.line(),
          counted.column(),
          counted.byteColumn(),
          SafeText.clip(SafeText.decode(counted.previous().getBytes(ISO_8859_1)), WIDTH + kept),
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
