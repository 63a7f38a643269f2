package judge.engine.spec.constraint;

import java.math.BigInteger;
import java.util.BitSet;

/** Arithmetic that stops at the ends of a long, and does not overflow. */
public final class Arithmetic {
  /** Stands for no bound. */
  public static final long ANY = Long.MAX_VALUE;

  private static final int SIEVED = 1 << 21;

  // Miller and Rabin's test with these bases is exact below 2^32.
  private static final long[] BASES = {2, 7, 61};

  // A prime is tested several times as it is chosen. Whatever a thread finds here is a prime or 0.
  private static final int[] KNOWN_PRIMES = new int[65_521];

  private Arithmetic() {}

  /** The least value of a range that is within reach of the one nearest to 0. */
  public static long lowWithin(long reach, long low, long high) {
    return Math.max(low, add(clamp(0, low, high), -reach));
  }

  public static long highWithin(long reach, long low, long high) {
    return Math.min(high, add(clamp(0, low, high), reach));
  }

  public static long add(long a, long b) {
    long sum = a + b;
    if (a == ANY || a == -ANY) {
      return a;
    } else if (b == ANY || b == -ANY) {
      return b;
    }
    return ((a ^ sum) & (b ^ sum)) < 0 ? Long.signum(a) * ANY : sum < -ANY ? -ANY : sum;
  }

  public static long multiply(long a, long b) {
    long product = a * b;
    return Math.multiplyHigh(a, b) == product >> (Long.SIZE - 1)
        ? Math.max(-ANY, product)
        : Long.signum(a) * Long.signum(b) * ANY;
  }

  static long divide(long a, long b) {
    return Math.abs(a) == ANY ? a * Long.signum(b) : Math.floorDiv(a, b);
  }

  public static long power(long base, long exponent) {
    long result = exponent < 0 ? 0 : 1;
    for (long left = Math.min(exponent, Long.SIZE + exponent % 2); left > 0; left--) {
      result = multiply(result, base);
    }
    return result;
  }

  /** How many whole numbers there are from one to the other. */
  public static long span(long low, long high) {
    return add(add(high, -low), 1);
  }

  public static long clamp(long value, long low, long high) {
    return Math.max(low, Math.min(high, value));
  }

  public static long gcd(long a, long b) {
    return b == 0 ? Math.abs(a) : gcd(b, a % b);
  }

  public static boolean isPrime(long number) {
    if (number > Integer.MAX_VALUE) {
      return BigInteger.valueOf(number).isProbablePrime(40);
    } else if (number < 1 << 12) {
      // Not worth the time that the sieve takes to fill.
      int factor = 2;
      while (factor * factor <= number && number % factor != 0) {
        factor++;
      }
      return number >= 2 && factor * factor > number;
    } else if (number < SIEVED) {
      return !Sieve.COMPOSITE.get((int) number);
    }
    if (KNOWN_PRIMES[(int) number % KNOWN_PRIMES.length] == number) {
      return true;
    }
    for (int factor = 2; factor < 64; factor = Sieve.COMPOSITE.nextClearBit(factor + 1)) {
      if ((int) number % factor == 0) {
        return false;
      }
    }
    int twos = Long.numberOfTrailingZeros(number - 1);
    for (long base : BASES) {
      long x = 1;
      for (long left = (number - 1) >> twos, square = base; left > 0; left >>= 1) {
        x = left % 2 == 1 ? x * square % number : x;
        square = square * square % number;
      }
      boolean passes = x == 1;
      for (int i = 0; i < twos && !passes; i++, x = x * x % number) {
        passes = x == number - 1;
      }
      if (!passes) {
        return false;
      }
    }
    KNOWN_PRIMES[(int) number % KNOWN_PRIMES.length] = (int) number;
    return true;
  }

  /** It is made when it is first needed. */
  private static final class Sieve {
    static final BitSet COMPOSITE = new BitSet(SIEVED);

    static {
      for (int prime = 2; prime * prime < SIEVED; prime = COMPOSITE.nextClearBit(prime + 1)) {
        for (int multiple = prime * prime; multiple < SIEVED; multiple += prime) {
          COMPOSITE.set(multiple);
        }
      }
    }
  }
}
