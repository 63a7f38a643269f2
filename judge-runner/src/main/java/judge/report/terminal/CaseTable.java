package judge.report.terminal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import judge.model.problem.Case;
import judge.model.result.CaseResult;
import judge.model.timing.Figures;
import judge.model.timing.Ratio;
import judge.model.timing.RunSeries;
import judge.model.timing.SolutionTiming;
import judge.model.timing.SpeedComparison;
import judge.model.timing.Workload;
import judge.support.text.SafeText;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;

/** One solution's figures as a table: a row for each case, then one for the start-up. */
final class CaseTable {
  private static final int BAR = 16;
  private static final Table.Column CPU = Table.Column.right("CPU");
  private static final Table.Column WALL = Table.Column.right("wall");
  private static final List<Table.Column> COLUMNS =
      List.of(
          Table.Column.left("case"),
          Table.Column.right("input"),
          Table.Column.right("runs"),
          CPU,
          Table.Column.left(""),
          WALL,
          Table.Column.left(""),
          Table.Column.right("memory"),
          Table.Column.right("limit"),
          Table.Column.right("ratio"),
          Table.Column.right("baseline"),
          Table.Column.left(""));

  private final SolutionTiming timed;
  private final boolean generated;
  private final double longest;

  private CaseTable(SolutionTiming timed, boolean generated) {
    this.timed = timed;
    this.generated = generated;
    longest =
        timed.cases().values().stream().mapToDouble(one -> one.time().median()).max().orElse(1);
  }

  static Table of(SolutionTiming timed, boolean generated) {
    return new CaseTable(timed, generated).table();
  }

  private Table table() {
    Table table = new Table(COLUMNS);
    for (CaseResult result : timed.result().cases()) {
      RunSeries series = timed.cases().get(result.name());
      if (series != null) {
        table.add(row(SafeText.line(result.name()), series, result));
      } else if (result.verdict().failed()) {
        table.add(failedRow(result));
      }
    }
    if (timed.startUp() != null) {
      table.add(row("(" + timed.result().language() + " start-up)", timed.startUp(), null));
    }
    return table;
  }

  private List<String> row(String name, RunSeries series, @Nullable CaseResult result) {
    Case sized = generated && result != null ? result.testCase() : null;
    return List.of(
        name,
        sized == null ? "" : Units.size(Workload.bytes(sized)),
        "" + series.runs(),
        series.cpu() == null ? "" : Figures.millis(series.cpu().median()),
        series.cpu() == null ? "" : Figures.spread(series.cpu()),
        Figures.millis(series.wall().median()),
        Figures.spread(series.wall()),
        series.memory() == null ? "" : Units.size(series.memory()),
        Figures.percent(timed.share(series)),
        ratio(timed.comparison(), result),
        ratio(timed.baseline(), result),
        sized == null
            ? ""
            : " " + "█".repeat((int) Math.ceil(BAR * series.time().median() / longest)));
  }

  /** Its verdict stands in the column of the time that the limit applies to. */
  private List<String> failedRow(CaseResult result) {
    List<String> row = new ArrayList<>(Collections.nCopies(COLUMNS.size(), ""));
    boolean cpuKnown = timed.cases().values().stream().allMatch(series -> series.cpu() != null);
    row.set(0, SafeText.line(result.name()));
    row.set(1, generated ? Units.size(Workload.bytes(result.testCase())) : "");
    row.set(
        COLUMNS.indexOf(cpuKnown ? CPU : WALL),
        result.verdict() + ", " + timed.inPlaceOfTime(result));
    return row;
  }

  private static String ratio(@Nullable SpeedComparison comparison, @Nullable CaseResult result) {
    Ratio ratio =
        comparison == null || result == null ? null : comparison.byCase().get(result.name());
    return ratio == null ? "" : Figures.times(ratio.value());
  }
}
