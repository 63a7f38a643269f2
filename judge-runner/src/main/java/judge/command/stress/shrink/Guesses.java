package judge.command.stress.shrink;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import judge.command.stress.shrink.Text.Line;
import judge.command.stress.shrink.Text.Token;

/** Dimensions that one spot of a text suggests, for the formats that no layout describes. */
final class Guesses {
  private static final int MAX_COUNTS_IN_A_LINE = 6;
  private static final int MAX_GROUP = 4;

  private final Text text;
  private final List<Line> lines;
  private final List<Dimension> found = new ArrayList<>();

  private Guesses(Text text) {
    this.text = text;
    this.lines = text.filled;
  }

  /** Those with a count first: without one, taking something out seldom leaves a valid input. */
  static List<Dimension> of(Text text) {
    Guesses guesses = new Guesses(text);
    if (!text.filled.isEmpty()) {
      guesses.blocks();
      guesses.runs();
      guesses.lists();
    }
    guesses.found.add(Dimension.of("lines", null, new Series.Rows(text.lines)));
    return guesses.found.stream()
        .sorted(Comparator.comparing(dimension -> dimension.count() == null))
        .toList();
  }

  /** Only what a layout cannot say: a word without a length, and a list after its own count. */
  static List<Dimension> withinLines(Text text) {
    return of(text).stream().filter(guess -> guess.kind().matches("word|own line.*")).toList();
  }

  /** Instances that begin after a blank line, or with a line as wide as the first or second. */
  private void blocks() {
    for (int skipped = 0; skipped < Math.min(2, lines.size()); skipped++) {
      for (boolean spaced : List.of(true, false)) {
        List<Integer> bounds = new ArrayList<>();
        for (int i = skipped; i < lines.size(); i++) {
          if (spaced
              ? i == skipped || lines.get(i - 1).end() < lines.get(i).start()
              : lines.get(i).width() == lines.get(skipped).width()) {
            bounds.add(lines.get(i).start());
          }
        }
        bounds.add(text.content.length());
        Token count = skipped == 0 ? null : lines.get(0).first();
        if (bounds.size() > 2 && (count == null || count.value() == bounds.size() - 1)) {
          found.add(Dimension.of("blocks " + skipped + spaced, count, new Series.Blocks(bounds)));
        }
      }
    }
  }

  /** Lines of one width, which some number in the line above them may count. */
  private void runs() {
    for (int start = 0, end = 0; start < lines.size(); start = end) {
      while (end < lines.size() && lines.get(end).width() == lines.get(start).width()) {
        end++;
      }
      int header = Math.max(0, start - 1);
      List<Line> rows = lines.subList(header + 1, end);
      List<Token> counts = counts(lines.get(header));
      for (int i = 0; i < counts.size(); i++) {
        if (counts.get(i).value() > 0) {
          found.add(Dimension.of("run " + i, counts.get(i), new Series.Rows(rows)));
        }
      }
      columns(lines.subList(start, end));
    }
  }

  /** The columns of a grid whose size nothing states. */
  private void columns(List<Line> rows) {
    List<Series> series = new ArrayList<>();
    for (Line row : rows) {
      series.add(
          row.width() == 1
              ? new Series.Characters(row.first())
              : new Series.Tokens(row.tokens(), 1));
    }
    int size = series.get(0).size();
    if (size > 1 && rows.size() > 1 && series.stream().allMatch(row -> row.size() == size)) {
      found.add(new Dimension("columns", null, size, series));
    }
  }

  private void lists() {
    int passed = 0;
    for (int i = 0; i < lines.size(); i++) {
      Line line = lines.get(i);
      passed += line.width();
      List<Token> next = i + 1 < lines.size() ? lines.get(i + 1).tokens() : List.of();
      List<Token> counts = counts(line);
      for (int column = 0; column < counts.size(); column++) {
        Token count = counts.get(column);
        list("own line " + column, count, line.tokens().subList(column + 1, line.width()));
        list("next line " + column, count, next);
        if (i == 0) {
          list("wrapped " + column, count, text.tokens.subList(passed, text.tokens.size()));
        }
      }
      if (line.width() > 1) {
        found.add(Dimension.of("tokens", null, new Series.Tokens(line.tokens(), 1)));
      }
      for (Token token : line.tokens()) {
        if (token.length() > 1 && (!token.isNumber() || token.text().matches("[01]{4,}"))) {
          found.add(Dimension.of("word", null, new Series.Characters(token)));
        }
      }
    }
  }

  private void list(String kind, Token count, List<Token> items) {
    for (int group = 1; group <= MAX_GROUP && count.value() > 0; group++) {
      if (count.value() * group == items.size()) {
        found.add(Dimension.of(kind + " by " + group, count, new Series.Tokens(items, group)));
      }
    }
    if (!items.isEmpty() && count.value() > 1 && count.value() == items.get(0).length()) {
      found.add(Dimension.of(kind + " letters", count, new Series.Characters(items.get(0))));
    }
  }

  private static List<Token> counts(Line line) {
    return line.tokens().subList(0, Math.min(line.width(), MAX_COUNTS_IN_A_LINE));
  }
}
