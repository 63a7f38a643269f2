package judge.model.timing;

import java.util.Arrays;
import java.util.stream.DoubleStream;

/** At least one measurement, summarised in ways that a few disturbed runs cannot move. */
public final class Sample {
  private static final double STEADY_SHARE = 0.03;
  private static final double STEADY_MILLIS = 0.25;
  // Scales a median absolute deviation to the standard deviation of a normal distribution.
  private static final double NORMAL = 1.4826;

  private final double[] values;
  private final double[] sorted;

  public Sample(double... values) {
    this.values = values;
    sorted = values.clone();
    Arrays.sort(sorted);
  }

  /** In the order of measuring. */
  public DoubleStream values() {
    return Arrays.stream(values);
  }

  public int size() {
    return values.length;
  }

  public double median() {
    return (sorted[(size() - 1) / 2] + sorted[size() / 2]) / 2;
  }

  /** How far a typical run lies from the median; it reads like a standard deviation. */
  public double spread() {
    double median = median();
    return NORMAL * new Sample(values().map(value -> Math.abs(value - median)).toArray()).median();
  }

  public double min() {
    return sorted[0];
  }

  public double max() {
    return sorted[size() - 1];
  }

  public double at(int run) {
    return values[run];
  }

  /** The low end of an interval that holds the true median about 19 times in 20. */
  public double low() {
    return sorted[outside()];
  }

  public double high() {
    return sorted[size() - 1 - outside()];
  }

  /** Whether more runs would hardly move the median of these milliseconds. */
  public boolean steady() {
    return (high() - low()) / 2 <= Math.max(STEADY_SHARE * median(), STEADY_MILLIS);
  }

  private int outside() {
    return (int) Math.max(0, (size() - 1.96 * Math.sqrt(size())) / 2);
  }
}
