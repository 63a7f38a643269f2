package judge.engine.spec.generate;

import java.util.SplittableRandom;
import java.util.stream.LongStream;
import judge.engine.spec.constraint.Arithmetic;
import judge.engine.spec.constraint.LongSet;

/** Chooses one name's values, one after another, by a pattern. */
final class ValuePicker {
  // The numbers of buckets through which libstdc++'s hash tables grow.
  private static final long[] CPP_BUCKETS = {
    1109, 2357, 5087, 10273, 20753, 42043, 85229, 172933, 351061, 712697
  };
  private static final int PRIMES_KEPT = 32;

  final Pick pick;
  private final SplittableRandom random;
  private final long salt;
  private long[] special = {};
  private long running;

  ValuePicker(Pick pick, SplittableRandom random) {
    this.pick = pick;
    this.random = random;
    salt = random.nextLong();
  }

  boolean isWished() {
    return pick instanceof Pick.Wished;
  }

  long nextWithin(long reach, long low, long high, long index, long count) {
    return next(
        Arithmetic.lowWithin(reach, low, high),
        Arithmetic.highWithin(reach, low, high),
        index,
        count);
  }

  static long between(SplittableRandom random, long low, long high) {
    return low == high ? low : random.nextLong(low - 1, high) + 1;
  }

  /**
   * @param index the value's place, from 0, in a list of {@code count}
   */
  long next(long low, long high, long index, long count) {
    if (pick instanceof Pick.Wished wished) {
      return Arithmetic.clamp(wished.wish().value(running++, low, high), low, high);
    }
    long span = Arithmetic.span(low, high);
    long nearZero = Arithmetic.clamp(0, low, high);
    long value =
        switch (pick.pattern()) {
          case RANDOM -> between(random, low, high);
          case LEAST, FEWEST -> low;
          case GREATEST -> high;
          case ROOT -> (long) Math.sqrt((double) high);
          case SMALL ->
              between(
                  random, Math.max(low, nearZero - 2), Math.min(high, Arithmetic.add(nearZero, 2)));
          case LARGE -> high - random.nextLong(Math.min(span, span / 1000 + 3));
          case EQUAL -> fixed(low, span, 0);
          case MOSTLY_EQUAL ->
              random.nextInt(10) == 0 ? between(random, low, high) : fixed(low, span, 0);
          case FEW -> fixed(low, span, random.nextInt(3));
          case DISTINCT ->
              span > 1L << 40
                  ? between(random, low, high)
                  : low + Math.floorMod(running++ * 2_654_435_761L + (salt >>> 8), span);
          case ASCENDING -> low + (long) ((double) span * index / count);
          case DESCENDING -> high - (long) ((double) span * index / count);
          case ALTERNATING -> index % 2 == 0 ? low : high;
          case POWERS ->
              Arithmetic.add(
                  random.nextBoolean()
                      ? Long.highestOneBit(Math.max(1, high)) >> random.nextInt(3)
                      : Arithmetic.power(10, random.nextInt(Long.toString(high).length())),
                  random.nextInt(3) - 1L);
          case PRIMES, COMPOSITE -> special(low, high);
          case CPP_COLLISIONS -> cppCollision(low, high, index, count);
          case PYTHON_COLLISIONS -> pythonCollision(low, high, index, count);
        };
    return Arithmetic.clamp(value, low, high);
  }

  private long fixed(long low, long span, int which) {
    return low
        + (pick.option() >= 0
            ? pick.option()
            : Math.floorMod(LongSet.pair(salt + which, 0) >>> 1, span));
  }

  private long special(long low, long high) {
    if (special.length == 0 && pick.pattern() == ValuePattern.PRIMES) {
      special =
          LongStream.concat(
                  LongStream.iterate(
                          high,
                          value -> value >= Math.max(2, Math.max(low, high - high / 100 - 100)),
                          value -> value - 1)
                      .filter(Arithmetic::isPrime)
                      .limit(PRIMES_KEPT),
                  LongStream.of(high))
              .toArray();
    } else if (special.length == 0) {
      // The factors in the order in which they add most divisors.
      long product = 1;
      for (long factor :
          new long[] {2, 3, 2, 5, 2, 3, 7, 11, 13, 2, 17, 19, 3, 5, 23, 2, 29, 31, 7, 37, 41, 2}) {
        product *= product <= high / factor ? factor : 1;
      }
      special = new long[] {high / product * product, high};
    }
    return special[(int) (running++ % Math.max(1, special.length - 1))];
  }

  /**
   * Multiples of a number of buckets, with as many other values as make the table grow to that
   * number.
   */
  private long cppCollision(long low, long high, long index, long count) {
    int best = 1;
    for (int i = 2; i < CPP_BUCKETS.length; i++) {
      best = cppSteps(i, high, count) > cppSteps(best, high, count) ? i : best;
    }
    long multiples = Math.max(1, Math.min(high / CPP_BUCKETS[best], CPP_BUCKETS[best]));
    return index >= multiples && index <= CPP_BUCKETS[best - 1]
        ? Math.max(low, 0) + index - multiples
        : (1 + index % multiples) * CPP_BUCKETS[best];
  }

  private static double cppSteps(int size, long high, long count) {
    return (double) (count - CPP_BUCKETS[size - 1])
        * Math.min(count, Math.min(high / CPP_BUCKETS[size], CPP_BUCKETS[size]));
  }

  /**
   * Keys that fill the slots which a dict tries for the key 1, in that order, and then 1 again and
   * again.
   */
  private long pythonCollision(long low, long high, long index, long count) {
    long slots = Long.highestOneBit(Math.max(8, Math.min(count, high - 1)));
    running = index == 0 ? 1 : (5 * running + 1) % slots;
    return index == 0 ? slots + 1 : index <= slots / 2 ? Math.max(low, running) : 1;
  }
}
