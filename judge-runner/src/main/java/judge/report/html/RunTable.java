package judge.report.html;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import judge.model.problem.Case;
import judge.model.result.CaseResult;
import judge.model.timing.Figures;
import judge.model.timing.Ratio;
import judge.model.timing.RunSeries;
import judge.model.timing.Sample;
import judge.model.timing.SolutionTiming;
import judge.model.timing.SpeedComparison;
import judge.model.timing.Workload;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;

/** Every timed run, as a dot. The solutions of one case share an axis that starts at zero. */
record RunTable(List<Block> blocks, List<Block> startUps, boolean compared, boolean based) {
  private static final int AXIS = 200;

  /** One case, or the start-up. */
  record Block(String name, String size, List<Row> rows, List<Failed> failed, boolean later) {}

  /** A solution that has a verdict in place of a time. The first row of a block names the case. */
  record Failed(boolean first, String letter, Badge verdict, String text) {}

  /**
   * @param dots an SVG path with a stroke of no length for each run
   * @param median its place on the axis; {@code startUp} is that of an empty program's median
   */
  record Row(
      boolean first,
      int series,
      String letter,
      int runs,
      Meter time,
      String spread,
      String range,
      String dots,
      long median,
      long startUp,
      String wall,
      String wallSpread,
      @Nullable Meter memory,
      String ratio,
      String baseline) {}

  static RunTable of(Workload workload, List<TimingPart.Labelled> solutions) {
    List<Block> blocks = new ArrayList<>();
    for (Case testCase : workload.problem().cases()) {
      String name = testCase.name();
      List<Row> rows = rows(solutions, name, timed -> timed.cases().get(name));
      List<Failed> failed = failed(solutions, name, rows.isEmpty());
      if (!rows.isEmpty() || !failed.isEmpty()) {
        String size = workload.generated() ? Units.size(Workload.bytes(testCase)) : "";
        blocks.add(new Block(TextLines.line(name), size, rows, failed, blocks.size() >= Grid.PAGE));
      }
    }
    List<Row> empty = rows(solutions, null, SolutionTiming::startUp);
    return new RunTable(
        blocks,
        empty.isEmpty()
            ? List.of()
            : List.of(
                new Block("start-up", "an empty program", empty, List.of(), /* later= */ false)),
        solutions.stream().anyMatch(solution -> solution.timed().comparison() != null),
        solutions.stream().anyMatch(solution -> solution.timed().baseline() != null));
  }

  private static List<Failed> failed(
      List<TimingPart.Labelled> solutions, String name, boolean noTimes) {
    List<Failed> rows = new ArrayList<>();
    for (TimingPart.Labelled solution : solutions) {
      CaseResult one = solution.failed().get(name);
      if (one != null) {
        rows.add(
            new Failed(
                noTimes && rows.isEmpty(),
                solution.letter(),
                Badge.of(one.verdict()),
                solution.timed().inPlaceOfTime(one)));
      }
    }
    return rows;
  }

  private static List<Row> rows(
      List<TimingPart.Labelled> solutions,
      @Nullable String name,
      Function<SolutionTiming, @Nullable RunSeries> pick) {
    double longest = 0;
    for (TimingPart.Labelled solution : solutions) {
      RunSeries series = pick.apply(solution.timed());
      longest = Math.max(longest, series == null ? 0 : series.time().max());
    }
    List<Row> rows = new ArrayList<>();
    for (TimingPart.Labelled solution : solutions) {
      RunSeries series = pick.apply(solution.timed());
      if (series != null) {
        rows.add(row(rows.isEmpty(), solution, name, series, AXIS / (1.04 * longest)));
      }
    }
    return rows;
  }

  private static Row row(
      boolean first,
      TimingPart.Labelled solution,
      @Nullable String name,
      RunSeries series,
      double scale) {
    SolutionTiming timed = solution.timed();
    Sample time = series.time();
    double startUp = timed.startUp() == null ? 0 : timed.startUp().time().median();
    return new Row(
        first,
        solution.index() % Charts.STYLES,
        solution.letter(),
        series.runs(),
        Meter.of(Figures.millis(time.median()), timed.share(series)),
        Figures.spread(time),
        Figures.millis(time.min()) + " to " + Figures.millis(time.max()),
        dots(time, scale),
        Math.round(time.median() * scale),
        Math.min(AXIS, Math.round(startUp * scale)),
        Figures.millis(series.wall().median()),
        Figures.spread(series.wall()),
        Meter.memory(series.memory(), timed.result().limits()),
        ratio(timed.comparison(), name),
        ratio(timed.baseline(), name));
  }

  /** Runs take turns at three heights, so that a cluster shows its weight. */
  private static String dots(Sample time, double scale) {
    Set<String> dots = new HashSet<>();
    double[] runs = time.values().toArray();
    for (int i = 0; i < runs.length; i++) {
      dots.add("M" + Math.round(runs[i] * scale) + " " + (5 + 4 * (i % 3)) + "h0");
    }
    return String.join("", dots);
  }

  private static String ratio(@Nullable SpeedComparison comparison, @Nullable String name) {
    Ratio ratio = comparison == null || name == null ? null : comparison.byCase().get(name);
    return ratio == null ? "" : Figures.times(ratio.value());
  }
}
