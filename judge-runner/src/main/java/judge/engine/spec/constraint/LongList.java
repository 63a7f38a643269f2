package judge.engine.spec.constraint;

import java.util.Arrays;

/** A list of numbers that takes no object for each. */
public final class LongList {
  private static final int DIGIT_BITS = 11;
  private static final int DIGITS = 1 << DIGIT_BITS;

  private long[] values = new long[8];
  private int size;

  public int size() {
    return size;
  }

  public long get(int index) {
    return values[index];
  }

  public void add(long value) {
    if (size == values.length) {
      values = Arrays.copyOf(values, 2 * size);
    }
    values[size++] = value;
  }

  public void truncate(int length) {
    size = length;
  }

  public long[] from(int start) {
    return Arrays.copyOfRange(values, start, size);
  }

  /** Sorts by digits, which for a long list is several times as fast as comparing. */
  public static void sort(long[] values) {
    if (values.length < DIGITS) {
      Arrays.sort(values);
      return;
    }
    long least = Long.MAX_VALUE;
    long most = Long.MIN_VALUE;
    for (long value : values) {
      least = Math.min(least, value);
      most = Math.max(most, value);
    }
    long[] from = values;
    long[] to = new long[values.length];
    for (int shift = 0; shift < Long.SIZE && (most - least) >>> shift != 0; shift += DIGIT_BITS) {
      int[] starts = new int[DIGITS + 1];
      for (long value : from) {
        starts[(int) ((value - least) >>> shift & DIGITS - 1) + 1]++;
      }
      for (int digit = 1; digit < DIGITS; digit++) {
        starts[digit] += starts[digit - 1];
      }
      for (long value : from) {
        to[starts[(int) ((value - least) >>> shift & DIGITS - 1)]++] = value;
      }
      long[] emptied = from;
      from = to;
      to = emptied;
    }
    System.arraycopy(from, 0, values, 0, values.length);
  }
}
