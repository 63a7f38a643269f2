package judge.support.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;

/** Makes foreign text safe to show: nothing in it can move a cursor, hide itself or break XML. */
public final class SafeText {
  private SafeText() {}

  /** Spells out control and invisible characters, keeping line ends and tabs. */
  public static String text(String text) {
    StringBuilder shown = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); ) {
      int c = text.codePointAt(i);
      i += Character.charCount(c);
      if ((c >= ' ' && c <= '~') || c == '\n' || c == '\t' || !hidden(c)) {
        shown.appendCodePoint(c);
      } else if (c == '\r') {
        shown.append("\\r");
      } else {
        shown.append(String.format(Locale.ROOT, c < 0x80 ? "\\x%02x" : "\\u%04x", c));
      }
    }
    return shown.toString();
  }

  /** As {@link #text}, on one line. */
  public static String line(String text) {
    return text(text).replace("\n", "\\n").replace("\t", "\\t");
  }

  /** As {@link #text}, on one line, with a mark for each space, tab and line end. */
  public static String spaces(String text) {
    return text(text).replace(' ', '·').replace('\t', '→').replace('\n', '↵');
  }

  /** Decodes UTF-8, spelling out bytes that are not, so that different bytes look different. */
  public static String decode(byte[] bytes) {
    CharsetDecoder decoder = UTF_8.newDecoder();
    ByteBuffer in = ByteBuffer.wrap(bytes);
    CharBuffer out = CharBuffer.allocate(4 * bytes.length);
    while (decoder.decode(in, out, true).isError()) {
      out.put("\\x").put(HexFormat.of().toHexDigits(in.get()));
    }
    return out.flip().toString();
  }

  /** At most {@code width} characters of the text, with a mark if more followed. */
  public static String clip(String text, int width) {
    if (text.codePointCount(0, text.length()) <= width) {
      return text;
    }
    return text.substring(0, text.offsetByCodePoints(0, width)) + "…";
  }

  /** The first and last lines of a long text, each clipped, around a count of those left out. */
  public static String ends(String text, int head, int tail) {
    List<String> lines = text.lines().toList();
    StringJoiner kept = new StringJoiner("\n");
    int skipped = lines.size() - head - tail;
    for (int i = 0; i < lines.size(); i++) {
      if (i == head && skipped > 1) {
        kept.add("… " + skipped + " more lines");
        i += skipped - 1;
      } else {
        kept.add(clip(lines.get(i), 300));
      }
    }
    return kept.toString();
  }

  private static boolean hidden(int c) {
    return switch (Character.getType(c)) {
      case Character.CONTROL,
          Character.FORMAT,
          Character.SURROGATE,
          Character.UNASSIGNED,
          Character.LINE_SEPARATOR,
          Character.PARAGRAPH_SEPARATOR ->
          true;
      case Character.SPACE_SEPARATOR -> c != ' ';
      default -> false;
    };
  }
}
