package judge.engine.spec;

import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The range that each variable may still take. A known value is a range of one, so the same
 * arithmetic checks a rule and finds the bounds that it sets.
 */
final class Ranges {
  /** Stands for no bound. Arithmetic stops here, and does not overflow. */
  static final long ANY = Long.MAX_VALUE;

  private static final int MAX_ROUNDS = 12;

  final long[] lows;
  final long[] highs;
  // The range of the expression that was evaluated last.
  private long low;
  private long high;
  private boolean changed;

  Ranges(int slots) {
    lows = new long[slots];
    highs = new long[slots];
    Arrays.fill(lows, -ANY);
    Arrays.fill(highs, ANY);
  }

  void set(Variable variable, long least, long most) {
    lows[variable.slot] = least;
    highs[variable.slot] = most;
  }

  /** Takes the ranges of everything in a block from other ranges. */
  void copy(Ranges other, Block block) {
    for (int slot = block.position.slot; slot < block.endSlot; slot++) {
      lows[slot] = other.lows[slot];
      highs[slot] = other.highs[slot];
    }
  }

  long low(Expr expr) {
    evaluate(expr);
    return low;
  }

  long high(Expr expr) {
    evaluate(expr);
    return high;
  }

  /** Whether some values within the ranges could meet the rule. */
  boolean allows(Rule rule) {
    evaluate(rule.left());
    long least = low;
    long most = high;
    evaluate(rule.right());
    return switch (rule.sign()) {
      case AT_MOST -> least <= high;
      case BELOW -> least < high;
      case EQUAL -> least <= high && low <= most;
      case UNEQUAL -> least != most || low != high || least != low;
    };
  }

  /**
   * Narrows the ranges by the rules that apply. Returns one that cannot be met, if it finds one.
   */
  @Nullable Rule propagate(List<Rule> rules, Predicate<Rule> applies) {
    changed = true;
    for (int round = 0; round < MAX_ROUNDS && changed; round++) {
      changed = false;
      for (int i = 0; i < rules.size(); i++) {
        if (applies.test(rules.get(i)) && !narrow(rules.get(i))) {
          return rules.get(i);
        }
      }
    }
    return null;
  }

  private boolean narrow(Rule rule) {
    evaluate(rule.left());
    long least = low;
    long most = high;
    evaluate(rule.right());
    long gap = rule.sign() == Rule.Sign.BELOW ? 1 : 0;
    return switch (rule.sign()) {
      case EQUAL -> narrow(rule.left(), low, high) && narrow(rule.right(), least, most);
      case UNEQUAL ->
          low == high
              ? exclude(rule.left(), least, most, low)
              : least != most || exclude(rule.right(), low, high, least);
      default ->
          narrow(rule.left(), -ANY, add(high, -gap)) && narrow(rule.right(), add(least, gap), ANY);
    };
  }

  private boolean exclude(Expr expr, long least, long most, long value) {
    return narrow(
        expr, least == value ? add(least, 1) : least, most == value ? add(most, -1) : most);
  }

  /**
   * Narrows the expression's variables towards values that keep it in a range. False if none do.
   */
  boolean narrow(Expr expr, long least, long most) {
    evaluate(expr);
    if (least > most || least > high || most < low) {
      return false;
    } else if (least <= low && high <= most) {
      return true;
    } else if (expr instanceof Variable variable) {
      set(variable, Math.max(least, low), Math.min(most, high));
      changed = true;
      return true;
    }
    return narrowParts((Expr.Binary) expr, least, most);
  }

  private boolean narrowParts(Expr.Binary both, long least, long most) {
    long a = low(both.left());
    long b = high;
    long c = low(both.right());
    long d = high;
    return switch (both.sign()) {
      case '+' ->
          narrow(both.left(), add(least, -d), add(most, -c))
              && narrow(both.right(), add(least, -b), add(most, -a));
      case '-' ->
          narrow(both.left(), add(least, c), add(most, d))
              && narrow(both.right(), add(a, -most), add(b, -least));
      case 'm' -> narrow(both.left(), least, ANY) && narrow(both.right(), least, ANY);
      case 'M' -> narrow(both.left(), -ANY, most) && narrow(both.right(), -ANY, most);
      case '*' ->
          narrowFactor(both.left(), least, most, c, d)
              && narrowFactor(both.right(), least, most, a, b);
      case '/' ->
          c <= 0
              || a < 0
              || narrow(both.left(), multiply(least, c), add(multiply(add(most, 1), d), -1));
      case '%' ->
          least != most
              || c != d
              || c <= 0
              || narrow(
                  both.left(),
                  a == -ANY ? a : add(a, Math.floorMod(least - Math.floorMod(a, c), c)),
                  b == ANY ? b : add(b, -Math.floorMod(Math.floorMod(b, c) - least, c)));
      default ->
          a == b && a > 1
              ? narrow(
                  both.right(),
                  IntStream.range(0, Long.SIZE).filter(k -> power(a, k) < least).count(),
                  IntStream.range(1, Long.SIZE).filter(k -> power(a, k) <= most).count())
              : c <= 0
                  || a < 0
                  || most == ANY
                  || narrow(both.left(), 0, (long) Math.pow((double) most + 0.5, 1.0 / c));
    };
  }

  private boolean narrowFactor(Expr factor, long least, long most, long otherLow, long otherHigh) {
    long smallest = otherLow == 0 && least > 0 ? 1 : otherLow;
    return smallest <= 0
        || otherHigh < smallest
        || narrow(
            factor,
            -divide(-least, least > 0 ? otherHigh : smallest),
            divide(most, most < 0 ? otherHigh : smallest));
  }

  private void evaluate(Expr expr) {
    if (expr instanceof Variable variable) {
      low = lows[variable.slot];
      high = highs[variable.slot];
    } else if (expr instanceof Expr.Constant constant) {
      low = constant.value();
      high = low;
    } else {
      Expr.Binary both = (Expr.Binary) expr;
      long a = low(both.left());
      long b = high;
      evaluate(both.right());
      combine(both.sign(), a, b, low, high);
    }
  }

  private void combine(char sign, long a, long b, long c, long d) {
    boolean known = a == b && c == d;
    switch (sign) {
      case '+' -> span(add(a, c), add(b, d));
      case '-' -> span(add(a, -d), add(b, -c));
      case 'm' -> span(Math.min(a, c), Math.min(b, d));
      case 'M' -> span(Math.max(a, c), Math.max(b, d));
      case '*' -> corners(multiply(a, c), multiply(a, d), multiply(b, c), multiply(b, d));
      case '/' -> {
        if (c > 0 || d < 0) {
          corners(divide(a, c), divide(a, d), divide(b, c), divide(b, d));
        } else {
          span(-ANY, ANY);
        }
      }
      case '%' ->
          span(
              known && c > 0 ? Math.floorMod(a, c) : 0,
              known && c > 0 ? Math.floorMod(a, c) : Math.max(0, add(d, -1)));
      default ->
          span(
              known || a > 0 ? power(a, c) : a == 0 ? 0 : -ANY,
              known || a >= 0 ? Math.max(power(b, d), known ? -ANY : 1) : ANY);
    }
  }

  private void span(long least, long most) {
    low = least;
    high = most;
  }

  private void corners(long a, long b, long c, long d) {
    span(Math.min(Math.min(a, b), Math.min(c, d)), Math.max(Math.max(a, b), Math.max(c, d)));
  }

  static long add(long a, long b) {
    long sum = a + b;
    if (Math.abs(a) == ANY || Math.abs(b) == ANY) {
      return Math.abs(a) == ANY ? a : b;
    }
    return ((a ^ sum) & (b ^ sum)) < 0 ? Long.signum(a) * ANY : Math.max(-ANY, sum);
  }

  static long multiply(long a, long b) {
    long product = a * b;
    return Math.multiplyHigh(a, b) == product >> (Long.SIZE - 1)
        ? Math.max(-ANY, product)
        : Long.signum(a) * Long.signum(b) * ANY;
  }

  private static long divide(long a, long b) {
    return Math.abs(a) == ANY ? a * Long.signum(b) : Math.floorDiv(a, b);
  }

  static long power(long base, long exponent) {
    long result = exponent < 0 ? 0 : 1;
    for (long left = Math.min(exponent, Long.SIZE + exponent % 2); left > 0; left--) {
      result = multiply(result, base);
    }
    return result;
  }
}
