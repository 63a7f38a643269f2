package judge.report.terminal;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import judge.report.terminal.Terminal.Span;
import judge.report.terminal.Terminal.Style;

/** Lines up rows of text under a heading. A column that is empty in every row is left out. */
final class Table {
  private static final int MAX_WIDTH = 48;
  private static final Pattern WIDE =
      Pattern.compile("[\\p{IsHan}\\p{IsHangul}\\p{IsHiragana}\\p{IsKatakana}]");
  private static final Pattern COMBINING = Pattern.compile("\\p{Mn}");

  /** A column with no heading belongs to the one before it. */
  record Column(String heading, boolean leftAligned) {
    static Column left(String heading) {
      return new Column(heading, /* leftAligned= */ true);
    }

    static Column right(String heading) {
      return new Column(heading, /* leftAligned= */ false);
    }
  }

  private final List<Column> columns;
  private final List<List<Span>> rows = new ArrayList<>();

  Table(List<Column> columns) {
    this.columns = columns;
  }

  void add(List<String> row) {
    addStyled(row.stream().map(Style.PLAIN::of).toList());
  }

  void addStyled(List<Span> row) {
    rows.add(row);
  }

  void print(Terminal terminal) {
    int[] widths = IntStream.range(0, columns.size()).map(this::width).toArray();
    terminal.line(
        line(columns.stream().map(column -> Style.FAINT.of(column.heading)).toList(), widths));
    rows.forEach(row -> terminal.line(line(row, widths)));
  }

  private int width(int column) {
    int widest = rows.stream().mapToInt(row -> width(row.get(column).text())).max().orElse(0);
    return widest == 0
        ? 0
        : Math.max(Math.min(widest, MAX_WIDTH), width(columns.get(column).heading));
  }

  /** In a terminal's cells, of which a Chinese, Japanese or Korean character takes two. */
  private static int width(String text) {
    return (int)
        (text.codePointCount(0, text.length())
            + WIDE.matcher(text).results().count()
            - COMBINING.matcher(text).results().count());
  }

  private Span[] line(List<Span> cells, int[] widths) {
    List<Span> spans = new ArrayList<>();
    int spaces = 0;
    for (int i = 0; i < widths.length; i++) {
      if (widths[i] > 0) {
        Column column = columns.get(i);
        int room = Math.max(0, widths[i] - width(cells.get(i).text()));
        spaces += (column.heading.isEmpty() ? 1 : 2) + (column.leftAligned ? 0 : room);
        if (!cells.get(i).text().isEmpty()) {
          spans.add(Style.PLAIN.of(" ".repeat(spaces)));
          spans.add(cells.get(i));
          spaces = 0;
        }
        spaces += column.leftAligned ? room : 0;
      }
    }
    return spans.toArray(Span[]::new);
  }
}
