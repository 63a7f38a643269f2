package judge.report.html;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32;
import judge.engine.check.Content;
import judge.support.text.SafeText;
import org.apache.commons.io.input.UnsynchronizedBufferedInputStream;

/**
 * A few lines from a text of any size, each cut to a width.
 *
 * @param more whether the text goes on after them
 */
record Window(List<Line> lines, boolean more) {
  private static final int WIDTH = 160;
  private static final int LEAD = 40;

  /** Counted from 1 and, in bytes, from 0. */
  record Place(long line, long column) {}

  /**
   * @param text with its line end, if it has one
   * @param cut whether some of the line is not in the text
   * @param checksum of the whole line, to tell apart lines that differ in a part that is cut
   */
  record Line(long number, String text, boolean cut, long checksum) {
    boolean same(Line other) {
      return checksum == other.checksum && text.equals(other.text);
    }
  }

  /** Where two texts first differ, from a line on. */
  static Place firstDifference(Content first, Content second, long fromLine) throws IOException {
    try (InputStream a = openAt(first, fromLine);
        InputStream b = openAt(second, fromLine)) {
      long line = fromLine;
      long column = 0;
      for (int c = a.read(); c == b.read() && c >= 0; c = a.read()) {
        line += c == '\n' ? 1 : 0;
        column = c == '\n' ? 0 : column + 1;
      }
      return new Place(line, column);
    }
  }

  /** A long line is shown from its start, but for the one in focus: that is shown at the place. */
  static Window read(Content content, long firstLine, int count, Place focus) throws IOException {
    List<Line> lines = new ArrayList<>();
    try (InputStream in = openAt(content, firstLine)) {
      int c = in.read();
      while (c >= 0 && lines.size() < count) {
        long number = firstLine + lines.size();
        long from = number == focus.line && focus.column > WIDTH - LEAD ? focus.column - LEAD : 0;
        lines.add(line(in, c, number, from));
        c = in.read();
      }
      return new Window(lines, c >= 0);
    }
  }

  private static Line line(InputStream in, int first, long number, long from) throws IOException {
    ByteArrayOutputStream kept = new ByteArrayOutputStream();
    CRC32 checksum = new CRC32();
    boolean keeping = false;
    long column = 0;
    for (int c = first; c >= 0; c = c == '\n' ? -1 : in.read(), column++) {
      checksum.update(c);
      // A character of several bytes is kept or dropped whole.
      boolean within = column >= from && column < from + WIDTH;
      keeping = (c & 0xc0) == 0x80 && column > 0 && column < from + WIDTH + 3 ? keeping : within;
      if (keeping) {
        kept.write(c);
      }
    }
    String text =
        (from > 0 ? "…" : "") + SafeText.decode(kept.toByteArray()) + (keeping ? "" : "…");
    return new Line(number, text, from > 0 || !keeping, checksum.getValue());
  }

  private static InputStream openAt(Content content, long line) throws IOException {
    InputStream in =
        new UnsynchronizedBufferedInputStream.Builder().setInputStream(content.open()).get();
    long at = 1;
    for (int c = 0; at < line && c >= 0; at += c == '\n' ? 1 : 0) {
      c = in.read();
    }
    return in;
  }
}
