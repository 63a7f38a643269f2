package judge.report.html;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import judge.model.timing.Figures;
import judge.model.timing.Ratio;
import judge.model.timing.SpeedComparison;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;

/** Ratios with their intervals, drawn on one logarithmic axis that has 1 in its middle. */
record Comparisons(List<Row> rows, String least, String most) {

  /** The places are in per cent of the axis. */
  record Row(
      String letter,
      String label,
      String against,
      String scope,
      Badge difference,
      String ratio,
      String interval,
      String low,
      String at,
      String high) {}

  static @Nullable Comparisons of(List<TimingPart.Labelled> solutions) {
    double reach =
        1.1
            * solutions.stream()
                .flatMap(
                    solution ->
                        Stream.of(solution.timed().comparison(), solution.timed().baseline()))
                .filter(Objects::nonNull)
                .flatMap(comparison -> comparison.claims().values().stream())
                .flatMapToDouble(ratio -> DoubleStream.of(ratio.low(), ratio.value(), ratio.high()))
                .map(factor -> Math.abs(Math.log(factor)))
                .filter(Double::isFinite)
                .reduce(0.2, Math::max);
    List<Row> rows = new ArrayList<>();
    for (TimingPart.Labelled solution : solutions) {
      add(rows, solution, solution.timed().comparison(), "", reach);
      add(rows, solution, solution.timed().baseline(), "the baseline ", reach);
    }
    return rows.isEmpty()
        ? null
        : new Comparisons(rows, Figures.times(Math.exp(-reach)), Figures.times(Math.exp(reach)));
  }

  private static void add(
      List<Row> rows,
      TimingPart.Labelled solution,
      @Nullable SpeedComparison comparison,
      String kind,
      double reach) {
    if (comparison == null) {
      return;
    }
    comparison
        .claims()
        .forEach(
            (String scope, Ratio ratio) ->
                rows.add(
                    new Row(
                        solution.letter(),
                        solution.label(),
                        kind + TextLines.line(comparison.against()),
                        TextLines.line(scope),
                        Badge.of(ratio.difference()),
                        Figures.times(ratio.value()),
                        ratio.interval(),
                        place(ratio.low(), reach),
                        place(ratio.value(), reach),
                        place(ratio.high(), reach))));
  }

  private static String place(double factor, double reach) {
    return Units.decimal(Math.max(0, Math.min(100, 50 + 50 * Math.log(factor) / reach)), 1);
  }
}
