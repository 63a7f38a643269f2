package judge.engine.spec.generate;

import static java.util.Objects.requireNonNull;
import static judge.engine.spec.constraint.Arithmetic.ANY;
import static judge.engine.spec.constraint.Arithmetic.add;
import static judge.engine.spec.constraint.Arithmetic.clamp;

import java.util.SplittableRandom;
import java.util.stream.Stream;
import judge.engine.spec.constraint.Arithmetic;
import judge.engine.spec.constraint.Ranges;
import judge.engine.spec.constraint.Rule;
import judge.engine.spec.constraint.Sum;
import judge.model.spec.Expr;
import judge.model.spec.Name;
import judge.model.spec.Operator;
import org.jspecify.annotations.Nullable;

/** Finds a value where the plan's own will not do. */
final class ValueChooser {
  static final int MAX_PICKS = 60;

  private final BoundedSpec spec;
  private final Ranges ranges;
  private final Ranges trial;
  private final SplittableRandom random;

  ValueChooser(BoundedSpec spec, Ranges ranges, SplittableRandom random) {
    this.spec = spec;
    this.ranges = ranges;
    this.random = random;
    trial = ranges.copy();
  }

  /**
   * The nearest value that the rules allow, first to the last pick and then to random ones. For one
   * of some options, its index.
   */
  long another(NameSource source, long low, long high, int picks) {
    if (source.options.length > 0) {
      return random.nextInt(source.options.length);
    }
    Name name = source.name;
    Rule[] checks = spec.rules.checks(name);
    long near = clamp(ranges.low(name), low, high);
    if (spec.bounds.reaching && picks == 1 && !source.type.isString()) {
      return near == ranges.low(name) && near < high ? near + 1 : near;
    }
    // A string that must differ from the others needs new letters before it needs another length.
    long from =
        picks <= (spec.bounds.reaching ? 3 : 2)
                || (spec.bounds.reaching && source.type.isString() && picks % 8 != 0)
            ? near
            : source.size
                    && (picks < MAX_PICKS / 2 || (spec.bounds.reaching && source.type.isString()))
                ? ValuePicker.between(
                    random, Math.max(low, near - picks), Math.min(high, add(near, picks)))
                : ValuePicker.between(random, low, high);
    if (spec.bounds.reaching
        && picks > MAX_PICKS / 10
        && picks % 3 == 0
        && ranges.broken(checks) != null) {
      from = clamp(divisor(requireNonNull(ranges.broken(checks)), name, from), low, high);
    }
    boolean upwards = picks % 2 == 0;
    trial.take(ranges);
    trial.set(name, upwards ? from : low, upwards ? high : from);
    return trial.propagate(checks) != null ? from : upwards ? trial.low(name) : trial.high(name);
  }

  /**
   * Where a rule wants the name to divide something, one of its divisors; else the random number.
   */
  private long divisor(Rule rule, Name name, long number) {
    if (rule.left() instanceof Expr.Binary both
        && both.operator() == Operator.REMAINDER
        && both.right() == name
        && ranges.low(both.left()) > 0) {
      long divisor = Arithmetic.gcd(ranges.low(both.left()), number);
      return random.nextBoolean() ? divisor : ranges.low(both.left()) / divisor;
    }
    return number;
  }

  /**
   * Narrows a name by more than the rules demand: to one side of an 'or', which a wide range would
   * seldom hit, and to small steps where each value pushes the next towards an end of its range.
   *
   * @param atEntry the ranges as its block was entered; null if the steps may be as large as the
   *     plan likes
   */
  void lookAhead(NameSource source, @Nullable Ranges atEntry) {
    Name name = source.name;
    for (Rule rule : spec.rules.checks(name)) {
      if (rule.operator() == Operator.OR
          && source.pattern() == ValuePattern.RANDOM
          && !source.picker.isWished()
          && source.prepared.length == 0) {
        trial.take(ranges);
        if (trial.narrow(random.nextBoolean() ? rule.left() : rule.right(), 1, 1)) {
          ranges.set(name, trial.low(name), trial.high(name));
        }
      }
    }
    if (atEntry != null
        && spec.indices.contains(source.scope.position)
        && source.prepared.length == 0
        && source.options.length == 0) {
      long low = ranges.low(name);
      long high = ranges.high(name);
      long steps = (ranges.left(source.scope) + 1) * spec.rules.ids(source.scope).length / 2;
      long step = add(high, -low) / Math.max(1, steps);
      if ((low > atEntry.low(name)) != (high < atEntry.high(name))) {
        ranges.set(
            name,
            low > atEntry.low(name) ? low : high - step,
            low > atEntry.low(name) ? low + step : high);
      }
    }
  }

  /**
   * Where the rules allow only some sums, as multiples of n, one is chosen before its terms are.
   */
  void fixSum(Sum sum, NameSource terms, long count) {
    Name name = sum.name();
    long low = ranges.low(name);
    long high = ranges.high(name);
    if (low != -ANY
        && high != ANY
        && Stream.of(spec.rules.checks(name))
            .anyMatch(rule -> rule.checked() && rule.leavesGaps())) {
      long reach = Arithmetic.multiply(terms.reach, count);
      long wish = terms.picker.nextWithin(reach, low, high, 0, 1);
      long value =
          new AllowedValues(
                  name,
                  new long[0],
                  spec.rules.within(spec.layout().scopeOf(name)),
                  ranges,
                  /* thorough= */ true)
              .nearest(wish);
      ranges.set(name, value, value);
    }
  }
}
