package judge.support.text;

import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** A pattern for names: {@code *}, {@code ?}, {@code [a-z]} and {@code {a,b}}. */
public final class Glob {
  private final String text;
  private final Pattern pattern;

  /** With {@code acrossFolders}, a star also matches slashes. */
  public Glob(String text, boolean acrossFolders) {
    this.text = text;
    StringBuilder regex = new StringBuilder();
    int open = 0;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      int close = text.indexOf(']', i + 2);
      if (c == '*') {
        regex.append(acrossFolders ? ".*" : "[^/]*");
      } else if (c == '?') {
        regex.append('.');
      } else if (c == '[' && close > 0 && text.substring(i + 1, close).matches("!?(\\w(-\\w)?)+")) {
        regex.append(text.substring(i, close + 1).replace('!', '^'));
        i = close;
      } else if (c == '{' && open == 0 && text.indexOf('}', i) > 0) {
        regex.append("(?:");
        open++;
      } else if (open > 0 && (c == ',' || c == '}')) {
        regex.append(c == ',' ? '|' : ')');
        open -= c == '}' ? 1 : 0;
      } else {
        regex.append(c < 128 && !Character.isLetterOrDigit(c) ? "\\" : "").append(c);
      }
    }
    try {
      this.pattern = Pattern.compile(regex + "(/.*)?", Pattern.DOTALL);
    } catch (PatternSyntaxException e) {
      throw new IllegalArgumentException(
          "'" + text + "' is not a pattern: " + e.getDescription(), e);
    }
  }

  /** Whether the text, read as a pattern, has no special character. */
  public static boolean isLiteral(String text) {
    return text.chars().noneMatch(c -> "*?[{".indexOf(c) >= 0);
  }

  /** Whether the name, or a folder that it lies in, matches. A name always matches itself. */
  public boolean matches(String name) {
    return name.equals(text) || pattern.matcher(name).matches();
  }

  @Override
  public String toString() {
    return text;
  }
}
