package judge.report.html;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import judge.model.problem.Limits;
import judge.model.problem.Verdict;
import judge.model.timing.Growth;
import judge.model.timing.RunSeries;
import judge.model.timing.Workload;
import org.jspecify.annotations.Nullable;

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
  record Curve(
      int series, String letter, String points, List<Dot> dots, Dot end, @Nullable Cross cross) {}

  record Dot(long x, long y) {}

  /**
   * Where a solution exceeded the limit. It stands at the limit, since the true figure is unknown.
   */
  record Cross(long x, long y, String verdict) {}

  /** What one chart plots, and the verdict and limit that go with it. */
  private record Figure(
      String title,
      List<Axis.Unit> units,
      ToDoubleFunction<RunSeries> value,
      Verdict exceeded,
      ToDoubleFunction<Limits> limit) {
    Optional<Growth.Cutoff> cutoff(Growth growth) {
      return Optional.ofNullable(growth.cutoff()).filter(cutoff -> cutoff.verdict() == exceeded);
    }
  }

  static Charts of(Workload workload, List<TimingPart.Labelled> solutions) {
    List<Growth> growths = solutions.stream().map(one -> Growth.of(workload, one.timed())).toList();
    List<Key> keys = new ArrayList<>();
    for (TimingPart.Labelled solution : solutions) {
      String summary = growths.get(keys.size()).summary();
      keys.add(new Key(solution.index() % STYLES, solution.letter(), solution.label(), summary));
    }
    List<Chart> charts = new ArrayList<>();
    charts.add(
        chart(
            new Figure(
                "Median time",
                Axis.MILLIS,
                series -> series.time().median(),
                Verdict.TLE,
                limits -> limits.time().toMillis()),
            keys,
            growths));
    if (points(growths).allMatch(point -> point.series().memory() != null)) {
      charts.add(
          chart(
              new Figure(
                  "Peak memory",
                  Axis.BYTES,
                  series -> requireNonNull(series.memory()),
                  Verdict.MLE,
                  Limits::memory),
              keys,
              growths));
    }
    return new Charts(charts, keys);
  }

  private static Stream<Growth.Point> points(List<Growth> growths) {
    return growths.stream().flatMap(one -> one.points().stream());
  }

  private static Chart chart(Figure figure, List<Key> keys, List<Growth> growths) {
    boolean inBytes = growths.get(0).inBytes();
    List<Growth.Cutoff> cutoffs =
        growths.stream().flatMap(one -> figure.cutoff(one).stream()).toList();
    Axis x =
        Axis.of(
            DoubleStream.concat(
                points(growths).mapToDouble(Growth.Point::size),
                cutoffs.stream().mapToDouble(Growth.Cutoff::size)),
            inBytes ? Axis.BYTES : Axis.PLAIN,
            ACROSS);
    Axis y =
        Axis.of(
            DoubleStream.concat(
                points(growths).map(Growth.Point::series).mapToDouble(figure.value),
                cutoffs.stream().map(Growth.Cutoff::limits).mapToDouble(figure.limit)),
            figure.units,
            UP);
    List<Curve> curves = new ArrayList<>();
    for (int i = 0; i < keys.size(); i++) {
      List<Dot> dots =
          growths.get(i).points().stream()
              .map(
                  point ->
                      new Dot(
                          x.place(point.size()),
                          y.place(figure.value.applyAsDouble(point.series()))))
              .toList();
      Cross cross =
          figure
              .cutoff(growths.get(i))
              .map(
                  at ->
                      new Cross(
                          x.place(at.size()),
                          y.place(figure.limit.applyAsDouble(at.limits())),
                          at.verdict().name()))
              .orElse(null);
      if (cross != null || !dots.isEmpty()) {
        Dot last = cross == null ? dots.get(dots.size() - 1) : new Dot(cross.x, cross.y);
        long inTheWay =
            curves.stream().filter(other -> Math.abs(other.end.y - last.y) < LETTER).count();
        String points =
            dots.stream().map(dot -> dot.x + "," + dot.y).collect(Collectors.joining(" "));
        curves.add(
            new Curve(
                keys.get(i).series,
                keys.get(i).letter,
                points,
                dots,
                new Dot(last.x + LETTER * inTheWay, last.y),
                cross));
      }
    }
    return new Chart(
        figure.title, inBytes ? "input length" : "generator's SIZE", x.ticks(), y.ticks(), curves);
  }
}
