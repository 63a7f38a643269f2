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

  static @Nullable Comparisons of(List<TimingPart.Runner> runners) {
    double reach =
        1.1
            * runners.stream()
                .flatMap(runner -> Stream.of(runner.timed().contrast(), runner.timed().baseline()))
                .filter(Objects::nonNull)
                .flatMap(contrast -> contrast.claims().values().stream())
                .flatMapToDouble(ratio -> DoubleStream.of(ratio.low(), ratio.value(), ratio.high()))
                .map(factor -> Math.abs(Math.log(factor)))
                .filter(Double::isFinite)
                .reduce(0.2, Math::max);
    List<Row> rows = new ArrayList<>();
    for (TimingPart.Runner runner : runners) {
      add(rows, runner, runner.timed().contrast(), "", reach);
      add(rows, runner, runner.timed().baseline(), "the baseline ", reach);
    }
    return rows.isEmpty()
        ? null
        : new Comparisons(rows, Figures.times(Math.exp(-reach)), Figures.times(Math.exp(reach)));
  }

  private static void add(
      List<Row> rows,
      TimingPart.Runner runner,
      @Nullable SpeedComparison contrast,
      String kind,
      double reach) {
    if (contrast == null) {
      return;
    }
    contrast
        .claims()
        .forEach(
            (String scope, Ratio ratio) ->
                rows.add(
                    new Row(
                        runner.letter(),
                        runner.label(),
                        kind + Text.line(contrast.against()),
                        Text.line(scope),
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
