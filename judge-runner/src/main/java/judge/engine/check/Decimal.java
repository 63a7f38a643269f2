package judge.engine.check;

/**
 * Reads a token as a decimal number, without allocating. One instance is reused for every token.
 */
final class Decimal {
  private static final int MAX_EXPONENT = 9999;
  private static final double[] TENS = {
    1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16,
    1e17, 1e18, 1e19, 1e20, 1e21, 1e22
  };

  /** Good to about 15 digits; NaN where doubles are too narrow to say. */
  double estimate;

  /** Whether it was written with neither a point nor an exponent. */
  boolean integer;

  /** False if the token is not a decimal number. */
  boolean read(byte[] bytes, int from, int to) {
    int at = from + (bytes[from] == '-' || bytes[from] == '+' ? 1 : 0);
    int first = at;
    int point = -1;
    long digits = 0;
    int exponent = 0;
    for (; at < to; at++) {
      int digit = bytes[at] - '0';
      if (digit >= 0 && digit <= 9) {
        if (digits < 100_000_000_000_000_000L) {
          digits = 10 * digits + digit;
        } else {
          exponent++;
        }
      } else if (digit == '.' - '0' && point < 0) {
        point = at;
      } else {
        break;
      }
    }
    if (at - first == (point < 0 ? 0 : 1)) {
      return false;
    }
    integer = point < 0 && at == to;
    exponent -= point < 0 ? 0 : at - point - 1;
    if (at < to) {
      int written = (bytes[at] | 0x20) == 'e' ? exponent(bytes, at + 1, to) : Integer.MAX_VALUE;
      if (written == Integer.MAX_VALUE) {
        return false;
      }
      exponent += written;
    }
    double size =
        exponent <= 0 && exponent > -TENS.length
            ? digits / TENS[-exponent]
            : Math.abs(exponent) < 280 ? digits * Math.pow(10, exponent) : Double.NaN;
    estimate = bytes[from] == '-' ? -size : size;
    return true;
  }

  /** The exponent, or the largest int if there is none that can be used. */
  private static int exponent(byte[] bytes, int from, int to) {
    int at = from + (from < to && (bytes[from] == '-' || bytes[from] == '+') ? 1 : 0);
    int value = at == to ? Integer.MAX_VALUE : 0;
    for (; at < to; at++) {
      value = 10 * value + bytes[at] - '0';
      if (bytes[at] < '0' || bytes[at] > '9' || value > MAX_EXPONENT) {
        return Integer.MAX_VALUE;
      }
    }
    return value != Integer.MAX_VALUE && bytes[from] == '-' ? -value : value;
  }
}
