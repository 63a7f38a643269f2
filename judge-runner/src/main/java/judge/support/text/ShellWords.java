package judge.support.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/**
 * Commands as words: split as a shell would, with no expansion, and quoted for pasting into one.
 */
public final class ShellWords {
  /** Whose rules of quoting apply. */
  public enum Shell {
    POSIX,
    /** Windows' command prompt, where a backslash belongs to a path. */
    CMD;

    static final Shell OF_THIS_SYSTEM = File.separatorChar == '\\' ? CMD : POSIX;
  }

  private ShellWords() {}

  public static List<String> split(String command) {
    return split(command, Shell.OF_THIS_SYSTEM);
  }

  /** Honours single quotes, double quotes and, except on Windows, backslashes. */
  public static List<String> split(String command, Shell shell) {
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
      if (i + 1 < command.length() && escapes(c, command.charAt(i + 1), quote, shell)) {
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

  private static boolean escapes(char c, char next, char quote, Shell shell) {
    return shell == Shell.CMD
        ? quote == '"' && c == '"' && next == '"'
        : c == '\\' && (quote == 0 || (quote == '"' && "\"\\$`".indexOf(next) >= 0));
  }

  public static String join(List<String> words) {
    return join(words, Shell.OF_THIS_SYSTEM);
  }

  public static String join(List<String> words, Shell shell) {
    StringJoiner line = new StringJoiner(" ");
    for (String word : words) {
      line.add(shell == Shell.CMD ? quoteForCmd(word) : quoteForPosix(word));
    }
    return line.toString();
  }

  /**
   * As {@link #join}, for a command that is copied from a terminal, where a control or invisible
   * character would not survive.
   */
  public static String joinVisibly(List<String> words) {
    StringJoiner line = new StringJoiner(" ");
    for (String word : words) {
      boolean visible = SafeText.line(word).equals(word);
      line.add(visible || Shell.OF_THIS_SYSTEM == Shell.CMD ? join(List.of(word)) : printf(word));
    }
    return line.toString();
  }

  private static String printf(String word) {
    StringBuilder format = new StringBuilder();
    for (byte b : word.getBytes(UTF_8)) {
      format.append(
          b > 0 && (b == ' ' || Character.isLetterOrDigit(b))
              ? Character.toString(b)
              : "\\%03o".formatted(b & 0xff));
    }
    return "\"$(printf '" + format + "')\"";
  }

  private static String quoteForPosix(String word) {
    return word.matches("[\\w./:=+,@%-]+") ? word : singleQuoted(word);
  }

  /** In single quotes nothing is special, so a POSIX shell never reads the word as code. */
  public static String singleQuoted(String word) {
    return "'" + word.replace("'", "'\\''") + "'";
  }

  private static String quoteForCmd(String word) {
    if (word.matches("[\\w./:\\\\+-]+")) {
      return word;
    }
    // Quotes do not stop cmd from expanding %NAME%, so each percent sign is escaped outside them.
    StringJoiner pieces = new StringJoiner("^%");
    for (String piece : word.split("%", -1)) {
      // Before a quote, and only there, programs read two backslashes as one.
      pieces.add('"' + piece.replaceAll("(\\\\+)(?=\"|\\z)", "$1$1").replace("\"", "\"\"") + '"');
    }
    return pieces.toString();
  }
}
