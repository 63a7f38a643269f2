package judge.engine.spec.mutate;

import static judge.engine.spec.constraint.Arithmetic.ANY;

import java.util.SplittableRandom;
import judge.engine.spec.constraint.Arithmetic;
import judge.engine.spec.constraint.LongSet;
import judge.engine.spec.generate.Slot;
import judge.engine.spec.generate.Wish;

/**
 * Draws ways to choose values that uniform ones seldom meet: ties, runs, shared factors and every
 * magnitude. A wish depends only on its arguments, so it gives the same values each time.
 */
final class RandomWishes {
  private static final long[] PRIMES = {2, 2, 2, 3, 3, 5, 7, 11, 13};
  private static final double[] SKEWS = {0.34, 0.5, 0.5, 0.7, 0.9};

  private final SplittableRandom random;

  RandomWishes(SplittableRandom random) {
    this.random = random;
  }

  /**
   * A few values near 0, so that each comes several times. More faults show on these than on any
   * other kind.
   */
  Wish crowded(Slot slot, long length) {
    return upTo(
        slot.kind() == Slot.Kind.NUMBER
            ? 2 + random.nextLong(Math.max(2, length * 2 / 3))
            : 1 + random.nextInt(4));
  }

  /**
   * @param length about how many values there will be
   */
  Wish forValues(Slot slot, long length) {
    Wish base =
        switch (random.nextInt(slot.kind() == Slot.Kind.NUMBER ? 10 : 4)) {
          case 0, 1, 2 -> fewOf(slot.kind() == Slot.Kind.NUMBER ? anchor(length) : upTo(ANY));
          case 3, 4 -> upTo(logUniform(Arithmetic.span(slot.low(), slot.high())));
          case 5 -> leastOfTwo(upTo(2 + random.nextLong(Math.max(2, length))));
          case 6 -> anyMagnitude();
          case 7 -> products();
          case 8 -> anchor(length);
          default -> zigzag(length);
        };
    long stretch = logUniform(Math.max(2, length / 2)) + 1;
    return switch (slot.many() ? random.nextInt(8) : -1) {
      case 0 -> (index, low, high) -> base.value(index / stretch, low, high);
      case 1 -> (index, low, high) -> base.value(index % stretch, low, high);
      case 2, 3 -> sprinkled(base, fewOf(slot.kind() == Slot.Kind.NUMBER ? anchor(0) : upTo(ANY)));
      default -> base;
    };
  }

  /** From 1 up to a bound, with each number of digits as likely as any other. */
  long logUniform(long most) {
    return logUniform(random, most);
  }

  private static long logUniform(SplittableRandom random, long most) {
    return Arithmetic.clamp((long) Math.pow(most + 1.0, random.nextDouble()), 1, Math.max(1, most));
  }

  /** One value by chance, from a source of chance that is its own. */
  private interface Draw {
    long from(SplittableRandom chance, long low, long high);
  }

  private Wish each(Draw draw) {
    long salt = random.nextLong();
    return (index, low, high) ->
        draw.from(new SplittableRandom(LongSet.pair(salt + index, 0)), low, high);
  }

  private static long within(SplittableRandom chance, long reach, long low, long high) {
    long least = Arithmetic.lowWithin(reach, low, high);
    return least + chance.nextLong(Arithmetic.span(least, Arithmetic.highWithin(reach, low, high)));
  }

  /** Uniform from half of a size up to all of it. */
  Wish upperHalf(long size) {
    return each(
        (chance, low, high) -> {
          long most = Math.min(size, high);
          return most - chance.nextLong(most / 2 + 1);
        });
  }

  /** Uniform among the values that are within reach of the one nearest to 0. */
  Wish upTo(long reach) {
    return each((chance, low, high) -> within(chance, reach, low, high));
  }

  Wish anyMagnitude() {
    return each(
        (chance, low, high) ->
            within(chance, logUniform(chance, Arithmetic.span(low, high)), low, high));
  }

  /** The smaller a value, the more often it comes. */
  private static Wish leastOfTwo(Wish values) {
    return (index, low, high) ->
        Math.min(values.value(2 * index, low, high), values.value(2 * index + 1, low, high));
  }

  private Wish sprinkled(Wish usual, Wish rare) {
    Wish chance = upTo(ANY);
    int oneIn = 3 + random.nextInt(6);
    return (index, low, high) ->
        (chance.value(index, 1, oneIn) == 1 ? rare : usual).value(index, low, high);
  }

  /** Near either end of the range, near 0, or anywhere. */
  private Wish anchor(long length) {
    return each(
        (chance, low, high) ->
            switch (chance.nextInt(8)) {
              case 0 -> low + chance.nextInt(2);
              case 1, 2 -> high - chance.nextInt(3) / 2;
              case 3 -> within(chance, ANY, low, high);
              case 4 -> within(chance, length + 2, low, high);
              default -> within(chance, 3, low, high);
            });
  }

  /** Two to four of another wish's values, the first most often. */
  private Wish fewOf(Wish values) {
    int count = 2 + random.nextInt(5) / 2;
    double skew = SKEWS[random.nextInt(SKEWS.length)];
    return each(
        (chance, low, high) -> {
          int which = 0;
          while (which < count - 1 && chance.nextDouble() >= skew) {
            which++;
          }
          // Equal draws would make them fewer than was meant.
          long value = values.value(which, low, high);
          return which > 0 && value == values.value(0, low, high)
              ? (value < high ? value + 1 : value - 1)
              : value;
        });
  }

  /** Products of small primes and of one larger number, so that many have common factors. */
  private Wish products() {
    long shared = random.nextBoolean() ? 1 : random.nextLong();
    boolean full = random.nextBoolean();
    return each(
        (chance, low, high) -> {
          long most = full ? high : logUniform(chance, high);
          long product = shared == 1 ? 1 : logUniform(new SplittableRandom(shared), most);
          for (long factor = 1;
              product <= most / factor;
              factor = PRIMES[chance.nextInt(PRIMES.length)]) {
            product *= factor;
          }
          return product;
        });
  }

  /** Up and down by even steps. */
  private Wish zigzag(long length) {
    long half = 1 + random.nextLong(Math.max(1, length));
    long phase = random.nextLong(2 * half);
    boolean wide = random.nextBoolean();
    return (index, low, high) -> {
      long height = Math.abs((index + phase) % (2 * half) - half);
      return wide
          ? low + (long) ((double) Arithmetic.span(low, high) * height / half)
          : Arithmetic.add(Arithmetic.clamp(0, low, high), height);
    };
  }
}
