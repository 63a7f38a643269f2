package judge.command.bundle.cpp;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One line as the preprocessor sees it: a backslash, a block comment or a raw string can make it
 * span several lines of the file.
 *
 * @param number the first of those lines
 * @param text as written, with its line end
 * @param code without comments, line continuations and surrounding space
 * @param directive as in "include"; empty if the line is not a directive
 * @param operand what follows the directive's name
 */
record LogicalLine(int number, String text, String code, String directive, String operand) {
  private static final Pattern LINE_END = Pattern.compile("\r\n?|\n");
  private static final String CONTINUATION = "\\\\[ \\t]*+(?:\\r\\n?+|\\n)";
  private static final Pattern DIRECTIVE = Pattern.compile("(?s)(?:#|%:)\\s*(\\w+)\\s*(.*)");
  private static final Pattern TOKEN =
      Pattern.compile(
          String.join(
              "|",
              "(?<end>\\r\\n?|\\n)",
              "(?<comment>//(?:" + CONTINUATION + "|[^\\r\\n])*+|/\\*(?s:.*?)(?:\\*/|\\z))",
              "(?<raw>(?:u8|[uUL])?R\"(?<tag>[^\\s()\\\\]{0,16})\\((?s:.*?)(?:\\)\\k<tag>\"|\\z))",
              // A quote inside a number separates digits.
              "\\d(?:'?+\\w|\\.)*+|\\w++",
              "\"(?:" + CONTINUATION + "|\\\\[^\\r\\n]|[^\"\\r\\n])*+\"?",
              "'(?:" + CONTINUATION + "|\\\\[^\\r\\n]|[^'\\r\\n])*+'?",
              CONTINUATION,
              "(?s:.)"));

  /** A line that the bundler writes itself. */
  static LogicalLine of(int number, String code) {
    return of(number, code + "\n", code);
  }

  private static LogicalLine of(int number, String text, String code) {
    Matcher directive = DIRECTIVE.matcher(code);
    return directive.matches()
        ? new LogicalLine(number, text, code, directive.group(1), directive.group(2))
        : new LogicalLine(number, text, code, "", "");
  }

  static List<LogicalLine> split(String source) {
    List<LogicalLine> lines = new ArrayList<>();
    StringBuilder code = new StringBuilder();
    Pattern continuation = Pattern.compile(CONTINUATION);
    Matcher token = TOKEN.matcher(source);
    int start = 0;
    int number = 1;
    while (token.find()) {
      if (token.start("comment") >= 0) {
        code.append(' ');
      } else if (token.start("raw") >= 0 || token.end() - token.start() == 1) {
        code.append(source, token.start(), token.end());
      } else {
        code.append(continuation.matcher(token.group()).replaceAll(""));
      }
      if (token.start("end") >= 0 || token.end() == source.length()) {
        LogicalLine line =
            of(number, source.substring(start, token.end()), code.toString().strip());
        lines.add(line);
        number += lineEnds(line.text);
        start = token.end();
        code.setLength(0);
      }
    }
    return lines;
  }

  static int lineEnds(String text) {
    return (int) LINE_END.matcher(text).results().count();
  }

  /** Whether this is #if, #ifdef or #ifndef. */
  boolean opensGroup() {
    return directive.startsWith("if");
  }

  /** Whether this is #else or a form of #elif. */
  boolean continuesGroup() {
    return directive.equals("else") || directive.startsWith("elif");
  }

  /** The directive's condition, written as for #if. */
  String condition() {
    if (directive.endsWith("ndef")) {
      return "!defined " + operand;
    }
    return directive.endsWith("def")
        ? "defined " + operand
        : directive.equals("else") ? "1" : operand;
  }
}
