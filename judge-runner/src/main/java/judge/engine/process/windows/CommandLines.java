package judge.engine.process.windows;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** Windows passes a program one line, which the C runtime splits into arguments by these rules. */
final class CommandLines {
  private CommandLines() {}

  /** The line that gives the program, which is the first word, exactly the other words. */
  static String join(List<String> words, Map<String, String> variables) {
    boolean batch = words.get(0).matches("(?i).*\\.(bat|cmd)");
    StringJoiner line = new StringJoiner(" ");
    for (String word : words) {
      line.add(batch ? quoteForBatch(word) : quote(word));
    }
    // With /s, cmd takes off the outer quotes and leaves the others.
    return batch ? shell(variables) + " /d /e:on /v:off /s /c \"" + line + "\"" : line.toString();
  }

  /** By its full path, since Windows would look in the current folder first. */
  private static String shell(Map<String, String> variables) {
    return quote(
        variables.keySet().stream()
            .filter("ComSpec"::equalsIgnoreCase)
            .findFirst()
            .map(variables::get)
            .orElse("cmd.exe"));
  }

  private static String quote(String word) {
    // Java and MinGW's programs would expand a wildcard that is not in quotes.
    if (word.matches("[^\\s\"*?]+")) {
      return word;
    }
    return '"' + doubleBackslashes(word).replace("\"", "\\\"") + '"';
  }

  private static String quoteForBatch(String word) {
    if (word.matches("[\\w.:\\\\/+@-]+")) {
      return word;
    }
    // cmd expands %NAME% even in quotes, unless an expansion to nothing follows the first sign.
    return '"' + doubleBackslashes(word).replace("\"", "\"\"").replace("%", "%%cd:~,%") + '"';
  }

  /** Backslashes are special only before a quote, which the closing one is too. */
  private static String doubleBackslashes(String word) {
    return word.replaceAll("(\\\\+)(?=\"|\\z)", "$1$1");
  }

  static List<String> split(String line) {
    List<String> words = new ArrayList<>();
    StringBuilder word = null;
    boolean quoted = false;
    int backslashes = 0;
    for (int i = 0; i < line.length(); i++) {
      char c = line.charAt(i);
      if (!quoted && (c == ' ' || c == '\t')) {
        if (word != null) {
          words.add(word.toString());
        }
        word = null;
      } else {
        word = word == null ? new StringBuilder() : word;
        if (c != '"') {
          word.append(c);
        } else {
          word.setLength(word.length() - (backslashes + 1) / 2);
          if (backslashes % 2 == 1) {
            word.append(c);
          } else if (quoted && line.startsWith("\"", i + 1)) {
            word.append(line.charAt(++i));
          } else {
            quoted = !quoted;
          }
        }
      }
      backslashes = c == '\\' ? backslashes + 1 : 0;
    }
    if (word != null) {
      words.add(word.toString());
    }
    return words;
  }
}
