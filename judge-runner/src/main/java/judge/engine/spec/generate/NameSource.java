package judge.engine.spec.generate;

import static judge.engine.spec.constraint.Arithmetic.ANY;

import java.util.ArrayList;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import judge.engine.spec.constraint.Arithmetic;
import judge.engine.spec.constraint.Figure;
import judge.engine.spec.constraint.LongList;
import judge.engine.spec.constraint.Ranges;
import judge.engine.spec.constraint.Sum;
import judge.model.spec.Layout;
import judge.model.spec.Name;
import judge.model.spec.Operator;
import judge.model.spec.Scope;
import judge.model.spec.ValueType;
import org.jspecify.annotations.Nullable;

/**
 * What is kept for one name while an input is made: how its values are picked, and what they have
 * been.
 */
final class NameSource {
  private static final int MAX_COSTLY = 10_000;

  final Name name;
  final Scope scope;
  final Scope loop;
  final ValueType type;
  final String part;
  final boolean size;

  /** What each option stands for in arithmetic; none if it is free. */
  final long[] options;

  /** How far the plan's size lets it stray from the value of its range that is nearest to 0. */
  final long reach;

  /** Primes take long to find, so a long list uses its first ones again. Null for other values. */
  private final @Nullable LongList costly;

  private final boolean greatestOption;
  final ValuePicker planned;
  final @Nullable ValuePicker plannedLetters;
  final List<Figure.Steering> steerings = new ArrayList<>();
  final LongSummaryStatistics seen = new LongSummaryStatistics();

  // A retry puts others in the place of the plan's.
  ValuePicker picker;
  @Nullable ValuePicker letters;
  boolean varied;

  /** Values that were chosen together, and whether they may come in any order. */
  long[] prepared = {};

  boolean unordered;

  /** The greatest values that were possible, where a size should have taken those. */
  final LongSummaryStatistics possible = new LongSummaryStatistics();

  NameSource(BoundedSpec spec, Name name, Plan plan, Pickers pickers) {
    this.name = name;
    scope = spec.layout().scopeOf(name);
    loop = spec.layout().loop(scope);
    type = spec.layout().type(name);
    part = spec.partName(name);
    size = spec.bounds.isSize(name);
    options = type.optionValues();
    planned =
        pickers.of(
            name,
            /* letters= */ false,
            part,
            size && options.length == 0 ? ValuePattern.GREATEST : ValuePattern.RANDOM);
    plannedLetters =
        type.isString() && options.length == 0
            ? pickers.of(name, /* letters= */ true, name.text, ValuePattern.RANDOM)
            : null;
    costly =
        Stream.of(spec.rules.checks(name)).anyMatch(rule -> rule.operator() == Operator.PRIME)
                && !size
            ? new LongList()
            : null;
    greatestOption =
        spec.bounds.reaching
            && size
            && !type.isString()
            && plan.size() == Plan.FULL_SIZE
            && !plan.picks().containsKey(part);
    picker = planned;
    letters = plannedLetters;
    double span = (double) spec.rules.high(name) - (double) spec.rules.low(name);
    long least =
        size
            ? plan.size() * 3L / 4 + 1
            : Arithmetic.multiply(plan.size() + 3L, Arithmetic.power(10, type.places()));
    // An exponent or a count of few values must grow more slowly than one of thousands.
    long slow =
        name.role == Name.Role.HIDDEN && span <= Long.SIZE
            ? (long) Math.ceil(span * plan.size() / Plan.FULL_SIZE) + 1
            : least;
    reach =
        plan.size() == Plan.FULL_SIZE || (!size && !plan.smallValues())
            ? ANY
            : Math.max(
                Math.min(least, slow),
                (long) Math.pow(span, (double) plan.size() / Plan.FULL_SIZE));
  }

  void took(long value) {
    seen.accept(value);
    if (costly != null && costly.size() < MAX_COSTLY) {
      costly.add(value);
    }
  }

  /** Of a choice's line, whether its count needs every repetition that is left. */
  boolean isOwed(long[] gathered, Ranges ranges) {
    for (Figure.Steering steering : steerings) {
      Name count = steering.figure().name();
      if (ranges.low(count) > gathered[count.id] + ranges.left(loop)) {
        return true;
      }
    }
    return false;
  }

  /** Of a choice's line, whether its count allows no more. */
  boolean isSpent(long[] gathered, Ranges ranges) {
    for (Figure.Steering steering : steerings) {
      Name count = steering.figure().name();
      if (gathered[count.id] >= ranges.high(count)) {
        return true;
      }
    }
    return false;
  }

  ValuePattern pattern() {
    return picker.pick.pattern();
  }

  Figure.Sharing sharing(Figure.Steering steering) {
    return switch (pattern()) {
      case GREATEST -> steering.picksOut() ? Figure.Sharing.LAST : Figure.Sharing.EVEN;
      case LEAST, ASCENDING -> Figure.Sharing.FIRST;
      case RANDOM -> picker.isWished() ? Figure.Sharing.LAST : Figure.Sharing.LOOSE;
      default -> steering.picksOut() ? Figure.Sharing.LOOSE : Figure.Sharing.LAST;
    };
  }

  /**
   * Has its values, or a string's letters, follow another pattern, or with null the plan's again.
   */
  void vary(@Nullable ValuePattern pattern, SplittableRandom random) {
    varied |= pattern != null && pattern != planned.pick.pattern();
    picker =
        pattern == null || (size && options.length == 0)
            ? planned
            : new ValuePicker(Pick.of(pattern), random);
    letters =
        pattern == null || plannedLetters == null
            ? plannedLetters
            : new ValuePicker(Pick.of(pattern), random);
  }

  /** The value that the pattern asks for; for one of some options, its index. */
  long wish(long low, long high, long index, long count) {
    if (picker.pick instanceof Pick.Wished wished) {
      // A size is asked for twice, so the picker's own count of calls would run ahead.
      long least = options.length > 0 ? 0 : low;
      long most = options.length > 0 ? options.length - 1 : high;
      return Arithmetic.clamp(wished.wish().value(seen.getCount(), least, most), least, most);
    } else if (options.length > 0) {
      return greatestOption ? optionOf(high) : picker.next(0, options.length - 1L, index, count);
    }
    if (costly != null && costly.size() == MAX_COSTLY && pattern() == ValuePattern.RANDOM) {
      return costly.get((int) picker.next(0, MAX_COSTLY - 1, index, count));
    }
    long value = picker.nextWithin(reach, low, high, index, count);
    return type.brackets() ? value + value % 2 : value;
  }

  /** The index of the option that has a value, or else of the first. */
  int optionOf(long value) {
    int index = options.length - 1;
    while (index > 0 && options[index] != value) {
      index--;
    }
    return index;
  }

  /**
   * How far its values stayed below what was possible, if that is by more than a tenth and by more
   * than one each.
   */
  Optional<String> shortfall(BoundedSpec spec) {
    Layout layout = spec.layout();
    boolean spent =
        steerings.stream()
            .anyMatch(
                steering ->
                    steering.figure() instanceof Sum sum
                        && sum.term() == name
                        && layout.scopeOf(sum.name()) == layout.file()
                        && seen.getSum() >= 0.9 * spec.rules.high(sum.name()));
    boolean isShort =
        !spent
            && seen.getCount() > 0
            && possible.getCount() > 0
            && seen.getAverage() < Math.min(0.9 * possible.getAverage(), possible.getAverage() - 1);
    return isShort
        ? Optional.of(layout.label(name) + " = " + seen.getMax() + " of " + possible.getMax())
        : Optional.empty();
  }
}
