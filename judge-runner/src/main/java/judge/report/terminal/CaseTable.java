package judge.report.terminal;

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

  private final SolutionTiming timed;
  private final boolean generated;
  private final double longest;

  private CaseTable(SolutionTiming timed, boolean generated) {
    this.timed = timed;
    this.generated = generated;
    longest =
        timed.cases().values().stream().mapToDouble(one -> one.time().median()).max().orElse(1);
  }

  static List<String> lines(SolutionTiming timed, boolean generated) {
    return new CaseTable(timed, generated).lines();
  }

  private List<String> lines() {
    Table table =
        new Table(
            List.of(
                new Table.Column("case", true),
                new Table.Column("input", false),
                new Table.Column("runs", false),
                new Table.Column("CPU", false),
                new Table.Column("", true),
                new Table.Column("wall", false),
                new Table.Column("", true),
                new Table.Column("memory", false),
                new Table.Column("limit", false),
                new Table.Column("ratio", false),
                new Table.Column("baseline", false),
                new Table.Column("", true)));
    for (CaseResult result : timed.result().cases()) {
      RunSeries series = timed.cases().get(result.name());
      if (series != null) {
        table.add(row(SafeText.line(result.name()), series, result));
      }
    }
    if (timed.startUp() != null) {
      table.add(row("(" + timed.result().language() + " start-up)", timed.startUp(), null));
    }
    return table.lines();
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

  private static String ratio(@Nullable SpeedComparison comparison, @Nullable CaseResult result) {
    Ratio ratio =
        comparison == null || result == null ? null : comparison.byCase().get(result.name());
    return ratio == null ? "" : Figures.times(ratio.value());
  }
}
