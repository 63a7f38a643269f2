package judge.engine.judging;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** A text as the lines that are not blank. Blank lines go with the line before them. */
final class FilledLines {
  private static final Pattern FILLED = Pattern.compile("(?md)^.*?\\S");

  final String text;
  private final int[] starts;

  FilledLines(String text) {
    this.text = text;
    starts = FILLED.matcher(text).results().mapToInt(MatchResult::start).toArray();
  }

  static List<String> of(String text) {
    return text.lines().map(String::strip).filter(line -> !line.isEmpty()).toList();
  }

  /** Without the blank lines around it. The first line keeps its indent. */
  static String trimmed(String text) {
    int first = text.length() - text.stripLeading().length();
    return text.substring(text.lastIndexOf('\n', first) + 1).stripTrailing();
  }

  int size() {
    return starts.length;
  }

  /** The text from one line up to another. Either may lie outside it. */
  String part(int from, int to) {
    return text.substring(start(from), start(Math.max(from, to)));
  }

  private int start(int line) {
    return line <= 0 ? 0 : line < starts.length ? starts[line] : text.length();
  }
}
