package judge.report.html;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import judge.engine.check.Content;
import judge.support.text.SafeText;

/**
 * A few lines from a text of any size, each cut to a width.
 *
 * @param more whether the text goes on after them
 */
record Window(List<Line> lines, boolean more) {
  private static final int WIDTH = 160;
  private static final int LEAD = 40;
  private static final int MAX_CONTINUATION_BYTES = 3;

  /**
   * @param text with its line end, if it has one
   * @param cut whether some of the line is not in the text
   * @param checksum of the whole line, to tell apart lines that differ in a part that is cut
   * @param focus the index in the text of the place in focus; -1 on other lines
   */
  record Line(long number, String text, boolean cut, long checksum, int focus) {
    boolean same(Line other) {
      return checksum == other.checksum && (cut || text.equals(other.text));
    }
  }

  /** A long line is shown from its start, except the one in focus, which is shown at that place. */
  static Window read(Content content, long firstLine, int count, TextScanner.Place focus)
      throws IOException {
    List<Line> lines = new ArrayList<>();
    try (TextScanner text = new TextScanner(content, firstLine)) {
      while (lines.size() < count && text.hasMore()) {
        long number = firstLine + lines.size();
        lines.add(line(text, number, number == focus.line() ? focus.column() : -1));
      }
      return new Window(lines, text.hasMore());
    }
  }

  private static Line line(TextScanner text, long number, long column) throws IOException {
    long from = column > WIDTH - LEAD ? column - LEAD : 0;
    TextScanner.Part part = text.nextLine(from, WIDTH + MAX_CONTINUATION_BYTES);
    byte[] bytes = part.bytes();
    int start = from == 0 ? 0 : nextCharacter(bytes, 0);
    int end = nextCharacter(bytes, Math.min(WIDTH, bytes.length));
    String before = from > 0 ? "…" : "";
    String after = from + end < part.length() ? "…" : "";
    int focus =
        column < 0
            ? -1
            : before.length() + decode(bytes, start, (int) Math.min(end, column - from)).length();
    return new Line(
        number,
        before + decode(bytes, start, end) + after,
        !(before + after).isEmpty(),
        part.checksum(),
        focus);
  }

  /** Skips UTF-8 continuation bytes, so that a character is kept or dropped whole. */
  private static int nextCharacter(byte[] bytes, int from) {
    int at = from;
    while (at < Math.min(bytes.length, from + MAX_CONTINUATION_BYTES)
        && (bytes[at] & 0xc0) == 0x80) {
      at++;
    }
    return at;
  }

  private static String decode(byte[] bytes, int from, int to) {
    return SafeText.decode(Arrays.copyOfRange(bytes, from, Math.max(from, to)));
  }
}
