package judge.engine.spec.generate;

import static judge.engine.spec.constraint.Arithmetic.add;
import static judge.engine.spec.constraint.Arithmetic.clamp;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.IntUnaryOperator;
import judge.engine.spec.constraint.Arithmetic;

/** Makes a list between a floor and a ceiling for each position, with a sum in a range. */
public final class ListMaker {
  /** The gap of a list that need not ascend. */
  static final long ANY_ORDER = -Arithmetic.ANY;

  private final long[] floor;
  private final long[] ceiling;
  private final long gap;
  private final AllowedValues allowed;

  /**
   * It keeps the two arrays, and narrows them to the least and the greatest list.
   *
   * @param gap by how much each value is at least above the one before
   */
  ListMaker(long[] floor, long[] ceiling, long gap, AllowedValues allowed) {
    this.floor = floor;
    this.ceiling = ceiling;
    this.allowed = allowed;
    this.gap = gap;
    raise(floor);
    lower(ceiling);
  }

  /** Moves each value up until it is allowed, and in order with the one before. */
  private void raise(long[] values) {
    for (int i = 0; i < values.length; i++) {
      long least =
          Math.max(Math.max(values[i], floor[i]), i == 0 ? floor[i] : add(values[i - 1], gap));
      values[i] =
          i > 0 && least == values[i - 1]
              ? least
              : allowed.from(least, Math.max(least, ceiling[i]));
    }
  }

  private void lower(long[] values) {
    for (int i = values.length - 1; i >= 0; i--) {
      long most =
          Math.min(
              Math.min(values[i], ceiling[i]),
              i == values.length - 1 ? ceiling[i] : add(values[i + 1], -gap));
      values[i] =
          i < values.length - 1 && most == values[i + 1]
              ? most
              : allowed.from(most, Math.min(most, floor[i]));
    }
  }

  /** Changes values as little as will make them fit. */
  long[] fit(long[] values, long leastSum, long mostSum, AllowedValues sums) {
    raise(values);
    lower(values);
    long sum = sum(values);
    long least = Math.max(leastSum, sum(floor));
    long most = Math.min(mostSum, sum(ceiling));
    long target = sums.nearest(clamp(sum, least, most), least, Math.max(least, most));
    if (target == sum) {
      return values;
    }
    // A blend of two lists keeps the order that both have, and rounding down leaves only a little
    // to add.
    long[] end = target < sum ? floor : ceiling;
    double from = 0;
    double to = 0;
    for (int i = 0; i < values.length; i++) {
      from += values[i];
      to += end[i];
    }
    double share = from == to ? 0 : Math.min(1, (target - from) / (to - from));
    for (int i = 0; i < values.length; i++) {
      double step = ((double) end[i] - values[i]) * share;
      values[i] =
          Math.max(floor[i], add(values[i], (long) Math.floor(step - Math.abs(step) * 1e-9)));
    }
    lower(values);
    long missing = add(target, -sum(values));
    // First each takes an even share, which keeps neighbours close, and then any takes what it can.
    for (int step = 2 * values.length - 1; step >= 0 && missing > 0; step--) {
      int i = step % values.length;
      long even =
          Math.min(add(values[i], step == i ? missing : (missing - 1) / (i + 1) + 1), ceiling[i]);
      long top = i == values.length - 1 ? even : Math.min(even, add(values[i + 1], -gap));
      long raised = top <= values[i] ? values[i] : allowed.from(top, values[i]);
      missing -= raised - values[i];
      values[i] = raised;
    }
    return values;
  }

  private static long sum(long[] values) {
    long sum = 0;
    for (long value : values) {
      sum = add(sum, value);
    }
    return sum;
  }

  /** Puts ascending values in the order of a pattern. */
  static long[] arrange(long[] values, ValuePattern order, SplittableRandom random) {
    int size = values.length;
    IntUnaryOperator from =
        switch (order) {
          case ASCENDING, LEAST -> i -> i;
          case DESCENDING, GREATEST -> i -> size - 1 - i;
          case ALTERNATING -> i -> i % 2 == 0 ? i / 2 : size - 1 - i / 2;
          // As a permutation, this is one cycle.
          case EQUAL -> i -> (i + 1) % size;
          default -> null;
        };
    if (from == null) {
      return shuffle(values, 1, random);
    }
    long[] arranged = new long[size];
    Arrays.setAll(arranged, i -> values[from.applyAsInt(i)]);
    return arranged;
  }

  static long[] counting(long first, int size) {
    long[] values = new long[size];
    Arrays.setAll(values, i -> first + i);
    return values;
  }

  /** Shuffles runs of so many values. */
  public static long[] shuffle(long[] values, int width, SplittableRandom random) {
    for (int i = values.length / width - 1; i > 0; i--) {
      int other = random.nextInt(i + 1);
      for (int column = 0; column < width; column++) {
        swap(values, i * width + column, other * width + column);
      }
    }
    return values;
  }

  public static void swap(long[] values, int one, int other) {
    long kept = values[one];
    values[one] = values[other];
    values[other] = kept;
  }
}
