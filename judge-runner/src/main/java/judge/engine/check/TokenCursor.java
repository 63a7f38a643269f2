package judge.engine.check;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;

/** A window on a stream, which reads it as tokens and the gaps between them. */
final class TokenCursor implements AutoCloseable {
  static final int END = -1;

  final byte[] bytes;
  int at;
  int end;

  private final InputStream in;
  private long passed;
  private boolean drained;

  TokenCursor(InputStream in, int window) {
    this.in = in;
    this.bytes = new byte[window];
  }

  static boolean isSpace(int c) {
    return c <= ' ' && (c == ' ' || (c >= '\t' && c <= '\r'));
  }

  /** How many bytes of the stream lie before the cursor. */
  long offset() {
    return passed + at;
  }

  /** The byte at the cursor, or {@link #END}. */
  int peek() throws IOException {
    return at < end || slide() ? bytes[at] & 0xff : END;
  }

  /** Moves to the next token, or to the end. */
  void skipGap() throws IOException {
    while (isSpace(peek())) {
      at++;
    }
  }

  /** Passes white space up to the end of the line, and says whether the line then ends. */
  boolean toLineEnd() throws IOException {
    while (peek() != '\n' && isSpace(peek())) {
      at++;
    }
    return peek() == '\n';
  }

  /**
   * Brings the token at the cursor into the window, and returns its length. For a token that is too
   * long for the window, that is the window's size.
   */
  int token() throws IOException {
    int length = 0;
    do {
      byte[] window = bytes;
      int next = at + length;
      int last = end;
      while (next < last && (window[next] > ' ' || !isSpace(window[next]))) {
        next++;
      }
      length = next - at;
    } while (at + length == end && slide());
    return length;
  }

  /** Whether the bytes at the cursor are those in the other's window, from its cursor on. */
  boolean startsWith(TokenCursor other) throws IOException {
    int length = other.end - other.at;
    return peek() != END
        && end - at >= length
        && Arrays.equals(bytes, at, at + length, other.bytes, other.at, other.end);
  }

  /** Moves both cursors to where their bytes first differ. */
  void skipEqualBytes(TokenCursor other) throws IOException {
    while (peek() != END && peek() == other.peek()) {
      int most = Math.min(end - at, other.end - other.at);
      int mismatch = Arrays.mismatch(bytes, at, at + most, other.bytes, other.at, other.at + most);
      at += mismatch < 0 ? most : mismatch;
      other.at += mismatch < 0 ? most : mismatch;
    }
  }

  /** Drops what lies before the cursor and reads on; false if nothing more could be read. */
  private boolean slide() throws IOException {
    System.arraycopy(bytes, at, bytes, 0, end - at);
    passed += at;
    end -= at;
    at = 0;
    if (drained || end == bytes.length) {
      return false;
    }
    int count = in.readNBytes(bytes, end, bytes.length - end);
    drained = end + count < bytes.length;
    end += count;
    return count > 0;
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
