package judge.model.timing;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.OptionalDouble;
import judge.model.problem.Case;
import judge.support.text.Units;

/**
 * One solution's runs against the size of generated inputs.
 *
 * @param inBytes whether a size is the input's length; otherwise it is the generator's SIZE, for
 *     inputs such as a single number, whose length says nothing
 * @param points smallest first
 */
public record Growth(boolean inBytes, List<Point> points) {
  private static final int MIN_POINTS = 3;

  /** The runs on one input. */
  public record Point(double size, RunSeries series) {
    double time() {
      return series.time().median();
    }
  }

  public static Growth of(Workload workload, SolutionTiming timed) {
    List<Case> cases = workload.problem().cases();
    LongSummaryStatistics lengths = cases.stream().mapToLong(Workload::bytes).summaryStatistics();
    boolean inBytes = lengths.getMax() >= Math.max(64, 2 * lengths.getMin());
    List<Point> points = new ArrayList<>();
    for (Case testCase : cases) {
      RunSeries series = timed.cases().get(testCase.name());
      if (series != null) {
        long size =
            inBytes
                ? Workload.bytes(testCase)
                : requireNonNull(workload.sizes().get(testCase.name()));
        points.add(new Point(Math.max(1, size), series));
      }
    }
    points.sort(Comparator.comparingDouble(Point::size));
    return new Growth(inBytes, points);
  }

  /**
   * The k for which time grows most like size^k. The smallest input's time stands for fixed costs,
   * and only inputs that are well beyond it in both size and time count.
   */
  public OptionalDouble exponent() {
    if (points.isEmpty()) {
      return OptionalDouble.empty();
    }
    Point least = points.get(0);
    List<Point> clear =
        points.stream()
            .filter(point -> point.size >= 5 * least.size)
            .filter(point -> point.time() - least.time() >= Math.max(2, least.time() / 4))
            .toList();
    if (clear.size() < MIN_POINTS || clear.get(clear.size() - 1).size < 1.5 * clear.get(0).size) {
      return OptionalDouble.empty();
    }
    double middle = clear.stream().mapToDouble(point -> Math.log(point.size)).sum() / clear.size();
    double products = 0;
    double squares = 0;
    for (Point point : clear) {
      double offset = Math.log(point.size) - middle;
      products += offset * Math.log(point.time() - least.time());
      squares += offset * offset;
    }
    return OptionalDouble.of(products / squares);
  }

  /** As in "time grows about as n^1.9, where n is the input's length". */
  public String summary() {
    OptionalDouble exponent = exponent();
    return exponent.isEmpty()
        ? "too few sizes take clearly longer than the smallest to say how time grows"
        : "time grows about as n^"
            + Units.decimal(exponent.getAsDouble(), 1)
            + ", where n is "
            + (inBytes ? "the input's length" : "the generator's SIZE");
  }
}
