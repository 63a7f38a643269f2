package judge.engine.spec.constraint;

import static judge.engine.spec.constraint.Arithmetic.ANY;
import static judge.engine.spec.constraint.Arithmetic.add;
import static judge.engine.spec.constraint.Arithmetic.divide;
import static judge.engine.spec.constraint.Arithmetic.multiply;
import static judge.engine.spec.constraint.Arithmetic.power;

import java.util.Arrays;
import java.util.List;
import judge.model.spec.Expr;
import judge.model.spec.Name;
import judge.model.spec.Operator;
import judge.model.spec.Scope;
import org.jspecify.annotations.Nullable;

/**
 * The range that each name may still take, and from those the range of any expression. A known
 * value is a range of one, so the same arithmetic checks a rule and finds the bounds that it sets.
 */
public final class Ranges {
  final long[] lows;
  final long[] highs;

  /** By id, the values so far of the names that are read by position. A copy shares them. */
  private final @Nullable StoredValues[] stored;

  // The range of the expression that was evaluated last.
  long low;
  long high;

  public Ranges(int size) {
    this(new long[size], new long[size], new StoredValues[size]);
    Arrays.fill(lows, -ANY);
    Arrays.fill(highs, ANY);
  }

  private Ranges(long[] lows, long[] highs, @Nullable StoredValues[] stored) {
    this.lows = lows;
    this.highs = highs;
    this.stored = stored;
  }

  /** The value of an expression that has no names. */
  public static long valueOf(Expr constant) {
    return new Ranges(0).low(constant);
  }

  public Ranges copy() {
    return new Ranges(lows.clone(), highs.clone(), stored);
  }

  public void take(Ranges other) {
    System.arraycopy(other.lows, 0, lows, 0, lows.length);
    System.arraycopy(other.highs, 0, highs, 0, highs.length);
  }

  public void take(Ranges other, int[] ids) {
    for (int id : ids) {
      lows[id] = other.lows[id];
      highs[id] = other.highs[id];
    }
  }

  public void set(Name name, long least, long most) {
    lows[name.id] = least;
    highs[name.id] = most;
  }

  public void store(Name name, StoredValues values) {
    stored[name.id] = values;
  }

  public @Nullable StoredValues stored(Name name) {
    return stored[name.id];
  }

  public long low(Name name) {
    return lows[name.id];
  }

  public long low(Expr expr) {
    evaluate(expr);
    return low;
  }

  public long high(Name name) {
    return highs[name.id];
  }

  public long high(Expr expr) {
    evaluate(expr);
    return high;
  }

  /** How many repetitions of a block come after the current one. */
  public long left(Scope scope) {
    return low(scope.count) - low(scope.position);
  }

  public boolean knows(Expr expr) {
    return low(expr) == high;
  }

  /** Whether some values within the ranges could meet the rule. */
  public boolean allows(Rule rule) {
    return isElsewhere(rule) || high(rule.condition()) == 1;
  }

  /** Whether a list is being walked, and the rule is only about other positions of it. */
  public boolean isElsewhere(Rule rule) {
    List<Expr.Element> positions = rule.positions();
    for (int i = positions.size() - 1; i >= 0; i--) {
      StoredValues values = stored[positions.get(i).name().id];
      if (values == null || !values.isElsewhere(positions.get(i).indices(), this)) {
        return false;
      }
    }
    return !positions.isEmpty();
  }

  /** The first rule that binds every input and that no values within the ranges could meet. */
  public @Nullable Rule broken(Rule[] rules) {
    for (Rule rule : rules) {
      if (rule.checked() && !allows(rule)) {
        return rule;
      }
    }
    return null;
  }

  /** Narrows the ranges by the rules. Returns one that cannot be met, if it finds one. */
  public @Nullable Rule propagate(Rule[] rules) {
    return rules.length == 0 ? null : new Narrowing(this, /* tentative= */ false).by(rules);
  }

  /** Narrows the expression's names towards values that keep it in a range. False if none do. */
  public boolean narrow(Expr expr, long least, long most) {
    return new Narrowing(this, /* tentative= */ false).narrow(expr, least, most);
  }

  void evaluate(Expr expr) {
    if (expr instanceof Name name) {
      low = lows[name.id];
      high = highs[name.id];
    } else if (expr instanceof Expr.Constant constant) {
      low = constant.value();
      high = low;
    } else if (expr instanceof Expr.Binary both) {
      evaluate(both.left());
      long a = low;
      long b = high;
      evaluate(both.right());
      combine(both.operator(), a, b, low, high);
    } else {
      look((Expr.Element) expr);
    }
  }

  private void look(Expr.Element element) {
    StoredValues values = stored[element.name().id];
    // Where there is no such position, every rule on it holds.
    int place =
        values != null
            ? values.find(element.indices(), this)
            : element.indices().stream().allMatch(index -> low(index) > 0)
                ? StoredValues.CURRENT
                : StoredValues.ABSENT;
    if (place == StoredValues.CURRENT) {
      evaluate(element.name());
    } else if (values == null || place == StoredValues.ABSENT) {
      span(-ANY, ANY);
    } else {
      span(values.low(place), values.high(place));
    }
  }

  private void combine(Operator operator, long a, long b, long c, long d) {
    boolean known = a == b && c == d;
    switch (operator) {
      case AT_MOST -> truth(b <= c, a <= d);
      case BELOW -> truth(b < c, a < d);
      case EQUAL -> truth(known && a == c, a <= d && c <= b);
      case UNEQUAL -> truth(a > d || c > b, !known || a != c);
      case PLUS -> span(add(a, c), add(b, d));
      case MINUS -> span(add(a, -d), add(b, -c));
      case MIN, AND -> span(Math.min(a, c), Math.min(b, d));
      case MAX, OR -> span(Math.max(a, c), Math.max(b, d));
      case TIMES -> corners(multiply(a, c), multiply(a, d), multiply(b, c), multiply(b, d));
      case DIVIDE -> {
        if (c > 0 || d < 0) {
          corners(divide(a, c), divide(a, d), divide(b, c), divide(b, d));
        } else {
          span(-ANY, ANY);
        }
      }
      case REMAINDER ->
          span(
              known && c > 0 ? Math.floorMod(a, c) : 0,
              known && c > 0 ? Math.floorMod(a, c) : Math.max(0, add(d, -1)));
      case POWER ->
          span(
              known || a > 0 ? power(a, c) : a == 0 ? 0 : -ANY,
              known || a >= 0 ? Math.max(power(b, d), known ? -ANY : 1) : ANY);
      case GCD -> {
        long most = known ? Arithmetic.gcd(a, c) : a > 0 && c > 0 ? Math.min(b, d) : ANY;
        span(known ? most : a > 0 || c > 0 ? 1 : 0, most);
      }
      case PRIME -> {
        boolean prime = known && Arithmetic.isPrime(a);
        truth(prime, known ? prime : b >= 2);
      }
    }
  }

  private void truth(boolean sure, boolean possible) {
    low = sure ? 1 : 0;
    high = possible ? 1 : 0;
  }

  private void span(long least, long most) {
    low = least;
    high = most;
  }

  private void corners(long a, long b, long c, long d) {
    span(Math.min(Math.min(a, b), Math.min(c, d)), Math.max(Math.max(a, b), Math.max(c, d)));
  }
}
