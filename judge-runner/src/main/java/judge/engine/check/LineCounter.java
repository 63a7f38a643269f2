package judge.engine.check;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.InputStream;

/**
 * The line and column of a place in a stream. It searches whole blocks as strings, which the JVM
 * does with vector instructions, since the place may lie hundreds of megabytes in.
 */
final class LineCounter {
  long line = 1;
  long column = 1;
  long lineStart;
  long previousStart;

  private LineCounter() {}

  static LineCounter upTo(Content content, long offset) throws IOException {
    LineCounter counter = new LineCounter();
    byte[] block = new byte[(int) Math.min(offset, 65536)];
    try (InputStream in = content.open()) {
      long passed = 0;
      for (int read = 1; passed < offset && read > 0; passed += read) {
        read = in.readNBytes(block, 0, (int) Math.min(offset - passed, block.length));
        counter.count(block, read, passed);
      }
    }
    return counter;
  }

  private void count(byte[] block, int length, long passed) {
    String text = new String(block, 0, length, ISO_8859_1);
    int start = 0;
    for (int end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', start)) {
      start = end + 1;
      line++;
      column = 1;
      previousStart = lineStart;
      lineStart = passed + start;
    }
    column += length - start;
    if (new String(block, start, length - start, US_ASCII).indexOf('\ufffd') >= 0) {
      // The bytes that continue a UTF-8 character take no column.
      for (int i = start; i < length; i++) {
        column -= (block[i] & 0xc0) == 0x80 ? 1 : 0;
      }
    }
  }
}
