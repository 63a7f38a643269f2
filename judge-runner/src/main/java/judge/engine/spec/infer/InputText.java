package judge.engine.spec.infer;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.ArrayList;
import java.util.List;

/**
 * An input as lines and tokens. Each char is one byte, so whatever is not edited stays as it is.
 */
public final class InputText {
  /** A run of anything but white space. Its value is {@link #WORD} unless it is a plain integer. */
  public record Token(String content, int start, int end, long value) {
    static final long WORD = Long.MIN_VALUE;

    String text() {
      return content.substring(start, end);
    }

    public boolean isNumber() {
      return value != WORD;
    }

    public int length() {
      return end - start;
    }
  }

  /** A line, with its line end. */
  public record Line(int start, int end, List<Token> tokens) {
    public int width() {
      return tokens.size();
    }

    Token first() {
      return tokens.get(0);
    }
  }

  private static final int MAX_DIGITS = 19;

  public final String content;
  public final List<Token> tokens = new ArrayList<>();
  public final List<Line> lines = new ArrayList<>();

  /** The lines that are not blank. */
  final List<Line> filled = new ArrayList<>();

  public InputText(String content) {
    this.content = content;
    for (int start = 0; start < content.length(); ) {
      int newline = content.indexOf('\n', start);
      int end = newline < 0 ? content.length() : newline + 1;
      Line line = new Line(start, end, split(start, end));
      lines.add(line);
      tokens.addAll(line.tokens());
      if (line.width() > 0) {
        filled.add(line);
      }
      start = end;
    }
  }

  String of(Line line) {
    return content.substring(line.start(), line.end());
  }

  private List<Token> split(int start, int end) {
    List<Token> found = new ArrayList<>();
    for (int at = start; at < end; at++) {
      int from = at;
      while (at < end && content.charAt(at) > ' ') {
        at++;
      }
      if (at > from) {
        found.add(new Token(content, from, at, value(from, at)));
      }
    }
    return List.copyOf(found);
  }

  private long value(int start, int end) {
    int digits = content.charAt(start) == '-' ? start + 1 : start;
    boolean plain =
        end > digits
            && end - digits <= (content.charAt(digits) < '9' ? MAX_DIGITS : MAX_DIGITS - 1)
            && (content.charAt(digits) != '0' || end == start + 1);
    for (int i = digits; plain && i < end; i++) {
      plain = content.charAt(i) >= '0' && content.charAt(i) <= '9';
    }
    return plain ? Long.parseLong(content, start, end, 10) : Token.WORD;
  }

  /**
   * Whether the other text is shorter, or else earlier in an order that puts a grid's dot first.
   * Only simpler texts are tried, so shrinking ends.
   */
  public boolean yieldsTo(String other) {
    if (other.length() != content.length()) {
      return other.length() < content.length();
    }
    for (int i = 0; i < other.length(); i++) {
      if (other.charAt(i) != content.charAt(i)) {
        return rank(other.charAt(i)) < rank(content.charAt(i));
      }
    }
    return false;
  }

  private static int rank(char c) {
    return c == '.' ? -1 : c;
  }

  public byte[] bytes() {
    return content.getBytes(ISO_8859_1);
  }
}
