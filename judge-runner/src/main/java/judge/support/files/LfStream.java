package judge.support.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;

/** A stream in which every CRLF has become LF. */
public final class LfStream extends InputStream {
  private final InputStream in;
  private final byte[] buffer = new byte[8192];
  private int next;
  private int end;

  public LfStream(InputStream in) {
    this.in = in;
  }

  /** Whether the bytes hold a CR. Latin-1 text is searched with vector instructions. */
  public static boolean hasReturn(byte[] bytes, int from, int length) {
    return new String(bytes, from, length, ISO_8859_1).indexOf('\r') >= 0;
  }

  @Override
  public int read() throws IOException {
    if (!fill()) {
      return -1;
    }
    byte c = buffer[next++];
    return c == '\r' && fill() && buffer[next] == '\n' ? buffer[next++] : c & 0xff;
  }

  @Override
  public int read(byte[] into, int from, int length) throws IOException {
    if (length == 0 || !fill()) {
      return length == 0 ? 0 : -1;
    }
    int count = Math.min(length, end - next);
    if (!hasReturn(buffer, next, count)) {
      System.arraycopy(buffer, next, into, from, count);
      next += count;
      return count;
    }
    byte[] bytes = buffer;
    int last = next + count - 1;
    int to = from;
    for (int i = next; i < last; i++) {
      byte c = bytes[i];
      if (c != '\r' || bytes[i + 1] != '\n') {
        into[to++] = c;
      }
    }
    // What follows the last byte may not be in the buffer yet.
    next = last;
    into[to++] = (byte) read();
    return to - from;
  }

  private boolean fill() throws IOException {
    if (next == end) {
      next = 0;
      end = Math.max(0, in.read(buffer));
    }
    return next < end;
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
