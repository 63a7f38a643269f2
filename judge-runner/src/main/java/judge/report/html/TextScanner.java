package judge.report.html;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.CRC32;
import judge.engine.check.Content;

/** Finds lines in a text of any size, a block at a time. */
final class TextScanner implements AutoCloseable {
  private static final int BLOCK = 1 << 16;

  /** A line counted from 1, and a column counted in bytes from 0. */
  record Place(long line, long column) {}

  /** Some bytes of a line, with the length and checksum of all of it, line end included. */
  record Part(byte[] bytes, long length, long checksum) {}

  private final InputStream in;
  private final byte[] block = new byte[BLOCK];
  private int at;
  private int end;

  /** Opens the text at the start of a line. */
  TextScanner(Content content, long line) throws IOException {
    in = content.open();
    for (long reached = 1; reached < line && hasMore(); ) {
      at = lineEnd();
      reached += block[at - 1] == '\n' ? 1 : 0;
    }
  }

  static Place firstDifference(Content first, Content second) throws IOException {
    try (TextScanner a = new TextScanner(first, 1);
        TextScanner b = new TextScanner(second, 1)) {
      long line = 1;
      long column = 0;
      for (; a.hasMore() && b.hasMore() && a.block[a.at] == b.block[b.at++]; a.at++) {
        boolean ended = a.block[a.at] == '\n';
        line += ended ? 1 : 0;
        column = ended ? 0 : column + 1;
      }
      return new Place(line, column);
    }
  }

  /** How many lines a text has, not counting blank ones at its end. */
  static long countLines(Content content) throws IOException {
    try (TextScanner text = new TextScanner(content, 1)) {
      long line = 1;
      long last = 0;
      while (text.hasMore()) {
        for (; text.at < text.end; text.at++) {
          int c = text.block[text.at] & 0xff;
          line += c == '\n' ? 1 : 0;
          last = c > ' ' ? line : last;
        }
      }
      return last;
    }
  }

  boolean hasMore() throws IOException {
    if (at == end) {
      at = 0;
      end = in.readNBytes(block, 0, BLOCK);
    }
    return at < end;
  }

  /** Reads one line, and keeps at most {@code count} of its bytes from a column on. */
  Part nextLine(long from, int count) throws IOException {
    ByteArrayOutputStream kept = new ByteArrayOutputStream();
    CRC32 checksum = new CRC32();
    long column = 0;
    boolean ended = false;
    while (!ended && hasMore()) {
      int length = lineEnd() - at;
      long skip = Math.max(0, from - column);
      if (skip < length) {
        kept.write(block, at + (int) skip, (int) Math.min(length - skip, count - kept.size()));
      }
      checksum.update(block, at, length);
      column += length;
      at += length;
      ended = block[at - 1] == '\n';
    }
    return new Part(kept.toByteArray(), column, checksum.getValue());
  }

  /** The index after the next line end, or the block's end if it has none. */
  private int lineEnd() {
    for (int i = at; i < end; i++) {
      if (block[i] == '\n') {
        return i + 1;
      }
    }
    return end;
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
