package judge.support.files;

import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import judge.support.text.SafeText;

/** Writes a user's text as YAML that reads back as that text, in a block or between braces. */
public final class YamlText {
  private static final Pattern PLAIN = Pattern.compile("\\p{L}[\\p{L}\\d _./()'+=-]*(?<! )");
  private static final Pattern SPECIAL = Pattern.compile("(?i)null|true|false|yes|no|on|off|y|n");

  private YamlText() {}

  public static String scalar(String text) {
    if (PLAIN.matcher(text).matches() && !SPECIAL.matcher(text).matches()) {
      return text;
    }
    return quoted(text);
  }

  /** The text in double quotes, as Python reads it too. */
  public static String quoted(String text) {
    StringBuilder quoted = new StringBuilder("\"");
    for (int c : text.codePoints().toArray()) {
      String one = Character.toString(c);
      if (c == '"' || c == '\\' || c == '\n') {
        quoted.append('\\').append(c == '\n' ? "n" : one);
      } else if (SafeText.line(one).equals(one)) {
        quoted.append(one);
      } else {
        quoted.append(String.format(Locale.ROOT, c > 0xffff ? "\\U%08x" : "\\u%04x", c));
      }
    }
    return quoted.append('"').toString();
  }

  /** A node as YAML on one line. */
  public static String of(YamlNode node) {
    if (!node.present() || node.isScalar()) {
      return node.present() ? quoted(node.text()) : "null";
    }
    return node.isMapping()
        ? node.entries().stream()
            .map(entry -> quoted(entry.key()) + ": " + of(entry))
            .collect(Collectors.joining(", ", "{", "}"))
        : node.items().stream().map(YamlText::of).collect(Collectors.joining(", ", "[", "]"));
  }
}
