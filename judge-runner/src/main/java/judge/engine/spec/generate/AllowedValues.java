package judge.engine.spec.generate;

import java.util.Arrays;
import judge.engine.spec.constraint.Arithmetic;
import judge.engine.spec.constraint.Ranges;
import judge.engine.spec.constraint.Rule;
import judge.model.spec.Name;

/** Finds the values near a wish that some rules allow a name. */
final class AllowedValues {
  private static final int MAX_STEPS = 400;
  private static final int MAX_THOROUGH_STEPS = 24;
  private static final int STEPS_BEFORE_A_JUMP = 4;

  private final Name name;
  private final long[] options;
  private final Rule[] rules;
  private final Ranges known;
  private final Ranges trial;
  private final boolean thorough;

  /**
   * @param thorough whether to follow what a value implies for other names, and not only hold it
   *     against each rule
   */
  AllowedValues(Name name, long[] options, Rule[] rules, Ranges known, boolean thorough) {
    this.name = name;
    this.options = options.clone();
    this.rules = rules;
    this.known = known;
    this.thorough = thorough;
    trial = known.copy();
    Arrays.sort(this.options);
  }

  /** For a name on which no rule is. */
  static AllowedValues any(Name name, Ranges known) {
    return new AllowedValues(name, new long[0], new Rule[0], known, /* thorough= */ false);
  }

  private boolean hasSome(long low, long high) {
    trial.take(known);
    trial.set(name, low, high);
    return trial.propagate(rules) == null;
  }

  private boolean allows(long value) {
    trial.set(name, value, value);
    return thorough ? hasSome(value, value) : trial.broken(rules) == null;
  }

  /** The first allowed value on the way from one to a limit; the limit if there is none. */
  long from(long start, long limit) {
    if (rules.length + options.length == 0) {
      return start;
    }
    int step = limit < start ? -1 : 1;
    long value = start;
    for (int steps = 1;
        steps <= (thorough ? MAX_THOROUGH_STEPS : MAX_STEPS) && Long.compare(limit, value) == step;
        steps++) {
      int at = options.length == 0 ? 0 : Arrays.binarySearch(options, value);
      if (at < 0) {
        at = step > 0 ? -at - 1 : -at - 2;
        value = at >= 0 && at < options.length ? options[at] : limit;
      } else if (allows(value)) {
        return value;
      } else if (steps % STEPS_BEFORE_A_JUMP != 0) {
        value += step;
      } else {
        boolean some = hasSome(Math.min(value + step, limit), Math.max(value + step, limit));
        value = !some ? limit : step > 0 ? trial.low(name) : trial.high(name);
        trial.take(known);
      }
    }
    return limit;
  }

  /**
   * The greatest value that the rules leave, by halving. Ranges alone miss it where a name occurs
   * twice, as in n*(n-1).
   */
  long greatest() {
    return end(known.low(name), known.high(name));
  }

  private long end(long near, long far) {
    long sure = hasSome(far, far) ? far : near;
    for (long doubtful = far; doubtful != sure; ) {
      long middle = Math.abs((double) doubtful - sure) < 4 ? doubtful : sure / 2 + doubtful / 2;
      if (hasSome(Math.min(middle, far), Math.max(middle, far))) {
        sure = middle;
      } else {
        doubtful = middle - Long.compare(far, near);
      }
    }
    return sure;
  }

  /**
   * The allowed value that is nearest below a wish, or else above it; the wish if none is found.
   */
  long nearest(long wish) {
    if (allows(wish)) {
      return wish;
    }
    long high = greatest();
    return nearest(wish, end(high, known.low(name)), high);
  }

  long nearest(long wish, long low, long high) {
    long start = Arithmetic.clamp(wish, low, high);
    long below = from(start, low);
    return allows(below) ? below : from(start, high);
  }
}
