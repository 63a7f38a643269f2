package judge.support.text;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/**
 * Commands as words: split as a shell would, with no expansion, and quoted for pasting into one.
 */
public final class ShellWords {
  private ShellWords() {}

  /** Honours single quotes, double quotes and backslashes. */
  public static List<String> split(String command) {
    List<String> words = new ArrayList<>();
    StringBuilder word = new StringBuilder();
    boolean started = false;
    char quote = 0;
    for (int i = 0; i < command.length(); i++) {
      char c = command.charAt(i);
      if (quote == 0 && Character.isWhitespace(c)) {
        if (started) {
          words.add(word.toString());
        }
        word.setLength(0);
        started = false;
        continue;
      }
      started = true;
      if (c == '\\'
          && i + 1 < command.length()
          && (quote == 0 || (quote == '"' && "\"\\$`".indexOf(command.charAt(i + 1)) >= 0))) {
        word.append(command.charAt(++i));
      } else if (c == quote) {
        quote = 0;
      } else if (quote == 0 && (c == '"' || c == '\'')) {
        quote = c;
      } else {
        word.append(c);
      }
    }
    if (quote != 0) {
      throw new IllegalArgumentException("a " + quote + " quote is never closed in: " + command);
    }
    if (started) {
      words.add(word.toString());
    }
    return List.copyOf(words);
  }

  public static String join(List<String> words) {
    StringJoiner line = new StringJoiner(" ");
    for (String word : words) {
      line.add(word.matches("[\\w./:=+,@%-]+") ? word : "'" + word.replace("'", "'\\''") + "'");
    }
    return line.toString();
  }
}
