package judge.model.timing;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import judge.model.problem.Case;
import judge.model.problem.Limits;
import judge.model.problem.Verdict;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;

/**
 * One solution's runs against the size of generated inputs.
 *
 * @param inBytes whether a size is the input's length; otherwise it is the generator's SIZE, for
 *     inputs such as a single number, whose length says nothing
 * @param points smallest first
 * @param cutoff the input on which it exceeded a limit; null if there is none
 */
public record Growth(boolean inBytes, List<Point> points, @Nullable Cutoff cutoff) {
  private static final int MIN_POINTS = 3;
  private static final int ROUNDS = 8;

  /** The runs on one input. */
  public record Point(double size, RunSeries series) {
    double time() {
      return series.time().median();
    }
  }

  /** An input on which a run got TLE or MLE under these limits. */
  public record Cutoff(double size, String name, Verdict verdict, Limits limits) {}

  public static Growth of(Workload workload, SolutionTiming timed) {
    // The further inputs of a size have other shapes, and lie on no curve with the first.
    Set<Integer> seen = new HashSet<>();
    List<Case> cases =
        workload.problem().cases().stream()
            .filter(one -> seen.add(requireNonNull(workload.sizes().get(one.name()))))
            .toList();
    LongSummaryStatistics lengths = cases.stream().mapToLong(Workload::bytes).summaryStatistics();
    boolean inBytes = lengths.getMax() >= Math.max(64, 2 * lengths.getMin());
    ToDoubleFunction<Case> size =
        one ->
            Math.max(
                1,
                inBytes ? Workload.bytes(one) : requireNonNull(workload.sizes().get(one.name())));
    List<Point> points = new ArrayList<>();
    for (Case testCase : cases) {
      RunSeries series = timed.cases().get(testCase.name());
      if (series != null) {
        points.add(new Point(size.applyAsDouble(testCase), series));
      }
    }
    points.sort(Comparator.comparingDouble(Point::size));
    Cutoff cutoff =
        timed
            .overLimit()
            .map(
                one ->
                    new Cutoff(
                        size.applyAsDouble(one.testCase()),
                        one.name(),
                        one.verdict(),
                        timed.result().limits()))
            .orElse(null);
    return new Growth(inBytes, points, cutoff);
  }

  /**
   * The k for which time grows most like size^k. The smallest input's time stands for fixed costs,
   * and only inputs that are clearly beyond it in both size and time count. There is no k if it
   * fails to explain a timeout: the small inputs then say nothing of the large.
   */
  public OptionalDouble exponent() {
    if (points.isEmpty()) {
      return OptionalDouble.empty();
    }
    Point least = points.get(0);
    List<Point> clear =
        points.stream()
            .filter(point -> point.size >= 1.5 * least.size)
            .filter(point -> point.time() - least.time() >= Math.max(2, least.time() / 4))
            .toList();
    if (clear.size() < MIN_POINTS || clear.get(clear.size() - 1).size < 1.5 * clear.get(0).size) {
      return OptionalDouble.empty();
    }
    double exponent = slope(clear, point -> point.time() - least.time());
    // The smallest input's time has a part that grows too, which matters for the sizes near it.
    for (int round = 0; round < ROUNDS; round++) {
      double known = Math.max(0.5, exponent);
      exponent =
          slope(
              clear,
              point ->
                  (point.time() - least.time()) / (1 - Math.pow(least.size / point.size, known)));
    }
    Point last = clear.get(clear.size() - 1);
    boolean contradicted =
        cutoff != null
            && cutoff.verdict == Verdict.TLE
            && last.time() * Math.pow(cutoff.size / last.size, exponent)
                < cutoff.limits.time().toMillis() / 2.0;
    return contradicted ? OptionalDouble.empty() : OptionalDouble.of(exponent);
  }

  /** Of the line that fits the times best, with both axes logarithmic. */
  private static double slope(List<Point> points, ToDoubleFunction<Point> time) {
    double middle =
        points.stream().mapToDouble(point -> Math.log(point.size)).sum() / points.size();
    double products = 0;
    double squares = 0;
    for (Point point : points) {
      double offset = Math.log(point.size) - middle;
      products += offset * Math.log(time.applyAsDouble(point));
      squares += offset * offset;
    }
    return products / squares;
  }

  /** As in "time grows about as n^1.9, where n is the input's length". */
  public String summary() {
    OptionalDouble exponent = exponent();
    String rate =
        exponent.isEmpty()
            ? ""
            : "time grows about as n^"
                + Units.decimal(exponent.getAsDouble(), 1)
                + ", where n is "
                + (inBytes ? "the input's length" : "the generator's SIZE");
    String few = "too few sizes take clearly longer than the smallest to say how time grows";
    if (cutoff != null) {
      return cutoff.verdict.meaning()
          + " on "
          + cutoff.name
          + (rate.isEmpty()
              ? "; below that size, " + few
              : ", so no growth rate is known from there on; below that size only, " + rate);
    }
    return rate.isEmpty() ? few : rate;
  }
}
