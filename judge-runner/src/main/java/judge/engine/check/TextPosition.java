package judge.engine.check;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;

/**
 * A place in a stream, with the text before it. The strings hold one byte in each char.
 *
 * @param column counted in characters from 1
 * @param byteColumn counted in bytes from 0
 * @param previous the start of the line before
 * @param head the start of its own line
 * @param tail the end of what precedes it on its line
 */
record TextPosition(
    long line, long column, long byteColumn, String previous, String head, String tail) {
  static final TextPosition START = new TextPosition(1, 1, 0, "", "", "");
  private static final int MAX_KEPT = 8 * Excerpt.WIDTH;

  /** The place after reading so many more bytes. */
  TextPosition advance(InputStream in, long count) throws IOException {
    byte[] block = new byte[(int) Math.min(count, 65536)];
    TextPosition reached = this;
    long left = count;
    for (int read = 1; left > 0 && read > 0; left -= read) {
      read = in.readNBytes(block, 0, (int) Math.min(left, block.length));
      reached = reached.after(block, read);
    }
    return reached;
  }

  TextPosition withoutCrlf() {
    return new TextPosition(line, column, byteColumn, previous.replace("\r\n", "\n"), head, tail);
  }

  private TextPosition after(byte[] block, int length) {
    int lines = 0;
    int start = 0;
    int previousStart = 0;
    int continuations = 0;
    for (int i = 0; i < length; i++) {
      byte c = block[i];
      if (c > '\n') {
        continue;
      }
      if (c == '\n') {
        lines++;
        previousStart = start;
        start = i + 1;
        continuations = 0;
      } else if ((c & 0xc0) == 0x80) {
        // It continues a UTF-8 character, and takes no column.
        continuations++;
      }
    }
    TextPosition from =
        lines == 0
            ? this
            : new TextPosition(
                line + lines,
                1,
                0,
                extended(lines == 1 ? head : "", block, previousStart, start),
                "",
                "");
    int tailStart = Math.max(start, length - MAX_KEPT);
    String before = from.tail + new String(block, tailStart, length - tailStart, ISO_8859_1);
    return new TextPosition(
        from.line,
        from.column + length - start - continuations,
        from.byteColumn + length - start,
        from.previous,
        extended(from.head, block, start, length),
        before.substring(Math.max(0, before.length() - MAX_KEPT)));
  }

  private static String extended(String start, byte[] block, int from, int to) {
    return start
        + new String(block, from, Math.min(to - from, MAX_KEPT - start.length()), ISO_8859_1);
  }
}
