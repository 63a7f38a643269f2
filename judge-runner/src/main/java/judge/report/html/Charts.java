package judge.report.html;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import judge.model.timing.Growth;
import judge.model.timing.RunSeries;
import judge.model.timing.Workload;

/** Time and memory against the size of generated inputs. */
record Charts(List<Chart> charts, List<Key> keys) {
  /** The style sheet has this many colours, each with its own dashes. */
  static final int STYLES = 5;

  private static final int LETTER = 11;
  private static final Axis.Span ACROSS = new Axis.Span(64, 470);
  private static final Axis.Span UP = new Axis.Span(196, 12);

  record Key(int series, String letter, String label, String summary) {}

  record Chart(
      String title, String along, List<Axis.Tick> xs, List<Axis.Tick> ys, List<Curve> curves) {}

  /** Its letter stands at its last point, so that curves can be told apart without colour. */
  record Curve(int series, String letter, String points, List<Dot> dots, Dot end) {}

  record Dot(long x, long y) {}

  static Charts of(Workload workload, List<TimingPart.Labelled> solutions) {
    List<Growth> growths = solutions.stream().map(one -> Growth.of(workload, one.timed())).toList();
    List<Key> keys = new ArrayList<>();
    for (TimingPart.Labelled solution : solutions) {
      String summary = growths.get(keys.size()).summary();
      keys.add(new Key(solution.index() % STYLES, solution.letter(), solution.label(), summary));
    }
    List<Chart> charts = new ArrayList<>();
    charts.add(chart("Median time", Axis.MILLIS, keys, growths, series -> series.time().median()));
    if (growths.get(0).points().get(0).series().memory() != null) {
      charts.add(
          chart(
              "Peak memory",
              Axis.BYTES,
              keys,
              growths,
              one -> Objects.requireNonNullElse(one.memory(), 0L)));
    }
    return new Charts(charts, keys);
  }

  private static Chart chart(
      String title,
      List<Axis.Unit> units,
      List<Key> keys,
      List<Growth> growths,
      ToDoubleFunction<RunSeries> figure) {
    List<Growth.Point> all = growths.stream().flatMap(one -> one.points().stream()).toList();
    boolean inBytes = growths.get(0).inBytes();
    Axis x =
        Axis.of(
            all.stream().mapToDouble(Growth.Point::size),
            inBytes ? Axis.BYTES : Axis.PLAIN,
            ACROSS);
    Axis y = Axis.of(all.stream().map(Growth.Point::series).mapToDouble(figure), units, UP);
    List<Curve> curves = new ArrayList<>();
    for (Key key : keys) {
      List<Dot> dots =
          growths.get(curves.size()).points().stream()
              .map(
                  point ->
                      new Dot(x.place(point.size()), y.place(figure.applyAsDouble(point.series()))))
              .toList();
      String points =
          dots.stream().map(dot -> dot.x + "," + dot.y).collect(Collectors.joining(" "));
      Dot last = dots.get(dots.size() - 1);
      long inTheWay =
          curves.stream().filter(other -> Math.abs(other.end.y - last.y) < LETTER).count();
      curves.add(
          new Curve(
              key.series, key.letter, points, dots, new Dot(last.x + LETTER * inTheWay, last.y)));
    }
    return new Chart(
        title, inBytes ? "input length" : "generator's SIZE", x.ticks(), y.ticks(), curves);
  }
}
