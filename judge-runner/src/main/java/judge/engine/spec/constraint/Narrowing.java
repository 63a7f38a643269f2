package judge.engine.spec.constraint;

import static judge.engine.spec.constraint.Arithmetic.ANY;
import static judge.engine.spec.constraint.Arithmetic.add;
import static judge.engine.spec.constraint.Arithmetic.divide;
import static judge.engine.spec.constraint.Arithmetic.multiply;
import static judge.engine.spec.constraint.Arithmetic.power;

import java.util.stream.IntStream;
import judge.model.spec.Expr;
import judge.model.spec.Name;
import judge.model.spec.Operator;
import org.jspecify.annotations.Nullable;

/** Takes from the ends of ranges the values that cannot meet a rule. */
final class Narrowing {
  private static final int MAX_ROUNDS = 12;

  private final Ranges ranges;
  private boolean changed;

  /** Whether it follows one side of an 'or', which says nothing for certain of stored positions. */
  private final boolean tentative;

  Narrowing(Ranges ranges, boolean tentative) {
    this.ranges = ranges;
    this.tentative = tentative;
  }

  @Nullable Rule by(Rule[] rules) {
    changed = true;
    for (int round = 0; round < MAX_ROUNDS && changed; round++) {
      changed = false;
      for (Rule rule : rules) {
        if ((rule.passes() == Expr.ONE || ranges.low(rule.passes()) > 0)
            && !ranges.isElsewhere(rule)
            && !require(rule.condition())) {
          return rule;
        }
      }
    }
    return null;
  }

  private boolean require(Expr.Binary condition) {
    return require(condition.operator(), condition.left(), condition.right());
  }

  private boolean require(Operator operator, Expr left, Expr right) {
    long a = ranges.low(left);
    long b = ranges.high;
    long c = ranges.low(right);
    long d = ranges.high;
    long gap = operator == Operator.BELOW ? 1 : 0;
    return switch (operator) {
      case EQUAL -> narrow(left, c, d) && narrow(right, a, b);
      case UNEQUAL -> c == d ? exclude(left, a, b, c) : a != b || exclude(right, c, d, a);
      case AND -> narrow(left, 1, 1) && narrow(right, 1, 1);
      case OR -> a == 1 || c == 1 || either(left, right);
      case PRIME -> b >= 2 && narrow(left, prime(Math.max(2, a), 1), prime(b, -1));
      default -> b < c || (narrow(left, -ANY, add(d, -gap)) && narrow(right, add(a, gap), ANY));
    };
  }

  private static long prime(long from, int step) {
    long number = from;
    while (number != ANY && !Arithmetic.isPrime(number)) {
      number += step;
    }
    return number;
  }

  /** Keeps what either condition leaves. */
  private boolean either(Expr left, Expr right) {
    Ranges first = ranges.copy();
    Ranges second = ranges.copy();
    boolean leftHolds = new Narrowing(first, /* tentative= */ true).narrow(left, 1, 1);
    boolean rightHolds = new Narrowing(second, /* tentative= */ true).narrow(right, 1, 1);
    if (!leftHolds && !rightHolds) {
      return false;
    }
    first = leftHolds ? first : second;
    second = rightHolds ? second : first;
    for (int id = 0; id < ranges.lows.length; id++) {
      long low = Math.min(first.lows[id], second.lows[id]);
      long high = Math.max(first.highs[id], second.highs[id]);
      changed |= low != ranges.lows[id] || high != ranges.highs[id];
      ranges.lows[id] = low;
      ranges.highs[id] = high;
    }
    return true;
  }

  private boolean refute(Operator operator, Expr left, Expr right) {
    return switch (operator) {
      case AT_MOST -> require(Operator.BELOW, right, left);
      case BELOW -> require(Operator.AT_MOST, right, left);
      case EQUAL -> require(Operator.UNEQUAL, left, right);
      case UNEQUAL -> require(Operator.EQUAL, left, right);
      case OR -> narrow(left, 0, 0) && narrow(right, 0, 0);
      case AND ->
          ranges.low(left) == 1
              ? narrow(right, 0, 0)
              : ranges.low(right) == 0 || narrow(left, 0, 0);
      default -> true;
    };
  }

  private boolean exclude(Expr expr, long least, long most, long value) {
    return narrow(
        expr, least == value ? add(least, 1) : least, most == value ? add(most, -1) : most);
  }

  boolean narrow(Expr expr, long least, long most) {
    long low = ranges.low(expr);
    long high = ranges.high;
    if (least > most || least > high || most < low) {
      return false;
    } else if (least <= low && high <= most) {
      return true;
    } else if (expr instanceof Name name) {
      ranges.set(name, Math.max(least, low), Math.min(most, high));
      changed = true;
      return true;
    } else if (expr instanceof Expr.Element element) {
      // Outside a walk, an element has the range of all the values, and says nothing of the others.
      StoredValues stored = ranges.stored(element.name());
      int place = stored == null ? StoredValues.ABSENT : stored.find(element.indices(), ranges);
      if (stored != null && !tentative) {
        stored.narrow(place, least, most);
      }
      return place != StoredValues.CURRENT || narrow(element.name(), least, most);
    }
    return narrowSides((Expr.Binary) expr, least, most);
  }

  private boolean narrowSides(Expr.Binary both, long least, long most) {
    Expr left = both.left();
    Expr right = both.right();
    long a = ranges.low(left);
    long b = ranges.high;
    long c = ranges.low(right);
    long d = ranges.high;
    return switch (both.operator()) {
      case PLUS ->
          narrow(left, add(least, -d), add(most, -c))
              && narrow(right, add(least, -b), add(most, -a));
      case MINUS ->
          narrow(left, add(least, c), add(most, d)) && narrow(right, add(a, -most), add(b, -least));
      case MIN -> narrow(left, least, ANY) && narrow(right, least, ANY);
      case MAX -> narrow(left, -ANY, most) && narrow(right, -ANY, most);
      case TIMES -> narrowFactor(left, least, most, c, d) && narrowFactor(right, least, most, a, b);
      case DIVIDE ->
          c <= 0 || a < 0 || narrow(left, multiply(least, c), add(multiply(add(most, 1), d), -1));
      case REMAINDER -> least != most || c != d || c <= 0 || narrowToRemainder(left, least, c);
      case GCD ->
          least != most
              || least <= 0
              || (narrowToRemainder(left, 0, least) && narrowToRemainder(right, 0, least));
      case POWER ->
          a == b && a > 1
              ? narrow(
                  right,
                  IntStream.range(0, Long.SIZE).filter(k -> power(a, k) < least).count(),
                  IntStream.range(1, Long.SIZE).filter(k -> power(a, k) <= most).count())
              : c <= 0
                  || a < 0
                  || most == ANY
                  || narrow(left, 0, (long) Math.pow((double) most + 0.5, 1.0 / c));
      default -> least > 0 ? require(both) : refute(both.operator(), left, right);
    };
  }

  private boolean narrowToRemainder(Expr expr, long remainder, long divisor) {
    long low = ranges.low(expr);
    long high = ranges.high;
    return narrow(
        expr,
        low == -ANY
            ? low
            : add(low, Math.floorMod(remainder - Math.floorMod(low, divisor), divisor)),
        high == ANY
            ? high
            : add(high, -Math.floorMod(Math.floorMod(high, divisor) - remainder, divisor)));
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
}
