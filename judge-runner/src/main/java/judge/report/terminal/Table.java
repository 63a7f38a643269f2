package judge.report.terminal;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Lines up rows of text under a heading. A column that is empty in every row is left out. */
final class Table {
  private static final int MAX_WIDTH = 48;

  /** A column's heading, and whether its cells stand to the left. */
  record Column(String heading, boolean leftAligned) {
    static Column left(String heading) {
      return new Column(heading, /* leftAligned= */ true);
    }

    static Column right(String heading) {
      return new Column(heading, /* leftAligned= */ false);
    }
  }

  private final List<Column> columns;
  private final List<List<String>> rows = new ArrayList<>();

  Table(List<Column> columns) {
    this.columns = columns;
  }

  void add(List<String> row) {
    rows.add(row);
  }

  /** The heading, then each row. */
  List<String> lines() {
    int[] widths = IntStream.range(0, columns.size()).map(this::width).toArray();
    List<String> lines = new ArrayList<>();
    lines.add(line(columns.stream().map(Column::heading).toList(), widths));
    rows.forEach(row -> lines.add(line(row, widths)));
    return lines;
  }

  private int width(int column) {
    int widest = rows.stream().mapToInt(row -> row.get(column).length()).max().orElse(0);
    return widest == 0
        ? 0
        : Math.max(Math.min(widest, MAX_WIDTH), columns.get(column).heading.length());
  }

  private String line(List<String> cells, int[] widths) {
    StringBuilder line = new StringBuilder();
    for (int i = 0; i < widths.length; i++) {
      if (widths[i] > 0) {
        String cell = cells.get(i);
        String room = " ".repeat(Math.max(0, widths[i] - cell.length()));
        // A column with no heading belongs to the one before it.
        line.append(columns.get(i).heading.isEmpty() ? " " : "  ")
            .append(columns.get(i).leftAligned ? cell + room : room + cell);
      }
    }
    return line.toString().stripTrailing();
  }
}
