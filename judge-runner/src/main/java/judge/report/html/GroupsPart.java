package judge.report.html;

import java.util.List;
import judge.model.result.GroupResult;
import org.jspecify.annotations.Nullable;

/** The table of groups by solutions, with each group's verdict and score. */
record GroupsPart(List<SolutionColumn> entries, List<Row> rows, boolean compact) {

  record Row(String name, List<Cell> cells) {}

  /** A group that was not reached has no verdict. */
  record Cell(@Nullable Badge verdict, String score) {}

  /** Null where no solution has a result for a named group. */
  static @Nullable GroupsPart of(List<SolutionColumn> entries) {
    List<Row> rows =
        entries.stream()
            .flatMap(entry -> entry.result().groups().stream())
            .map(GroupResult::name)
            .distinct()
            .map(
                name ->
                    new Row(
                        TextLines.line(name), entries.stream().map(e -> cell(e, name)).toList()))
            .toList();
    return rows.isEmpty() ? null : new GroupsPart(entries, rows, entries.size() > Grid.MAX_WIDE);
  }

  private static Cell cell(SolutionColumn entry, String name) {
    return entry.result().groups().stream()
        .filter(group -> group.name().equals(name))
        .findFirst()
        .map(
            group ->
                new Cell(
                    Badge.of(group),
                    TextLines.score(group.score(), group.highest())
                        + (group.lostOn().isEmpty()
                            ? ""
                            : ", lost on " + TextLines.line(group.lostOn()))))
        .orElse(new Cell(null, ""));
  }
}
