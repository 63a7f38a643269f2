package judge.engine.spec.generate;

import static java.util.Objects.requireNonNull;
import static judge.engine.spec.constraint.Arithmetic.ANY;
import static judge.engine.spec.constraint.Arithmetic.add;
import static judge.engine.spec.constraint.Arithmetic.clamp;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import judge.engine.spec.constraint.Arithmetic;
import judge.engine.spec.constraint.Bounds;
import judge.engine.spec.constraint.Budget;
import judge.engine.spec.constraint.Group;
import judge.engine.spec.constraint.LongList;
import judge.engine.spec.constraint.Property;
import judge.engine.spec.constraint.Proposal;
import judge.engine.spec.constraint.Ranges;
import judge.engine.spec.constraint.Rule;
import judge.model.spec.Name;
import org.jspecify.annotations.Nullable;

/**
 * Makes all the values of a group at once, as its properties ask. The walk still checks each, and
 * replaces one that does not fit.
 */
final class GroupMaker implements Proposal {
  private static final int MAX_SEARCHES = 32;

  private final InputGenerator generator;
  private final BoundedSpec spec;
  private final Group group;
  private final List<NameSource> sources;
  private final NameSource first;
  private final Ranges ranges;
  private final SplittableRandom random;
  private final int size;
  private final Set<Trait> traits = EnumSet.noneOf(Trait.class);
  private long @Nullable [] given;

  /** Whether the values that were made have all the traits for certain. */
  private boolean certain;

  GroupMaker(
      InputGenerator generator,
      BoundedSpec spec,
      Group group,
      Ranges ranges,
      SplittableRandom random) {
    this.generator = generator;
    this.spec = spec;
    this.group = group;
    this.ranges = ranges;
    this.random = random;
    sources = group.names().stream().map(generator::source).toList();
    first = sources.get(0);
    size = (int) ranges.low(requireNonNull(group.size()));
  }

  @Override
  public void require(Trait trait) {
    traits.add(trait);
  }

  @Override
  public void use(long[] values) {
    given = values.length == size ? values : given;
  }

  @Override
  public Ranges ranges() {
    return ranges;
  }

  @Override
  public long allowedFrom(Name name, long value) {
    return new AllowedValues(
            name, new long[0], spec.rules.checks(name), ranges, /* thorough= */ false)
        .from(value, ANY);
  }

  @Override
  public long[] draw(int count, long low, long high, boolean distinct) {
    return new ListMaker(
            filled(count, low),
            filled(count, high),
            distinct ? 1 : 0,
            AllowedValues.any(first.name, ranges))
        .fit(drawn(count, low, high, distinct), -ANY, ANY, AllowedValues.any(first.name, ranges));
  }

  private long[] drawn(int count, long low, long high, boolean distinct) {
    if (distinct && add(high, -low) < count) {
      return ListMaker.counting(low, count);
    }
    long[] values = new long[count];
    Arrays.setAll(values, i -> first.picker.next(low, high, i, count));
    LongList.sort(values);
    return values;
  }

  private static long[] filled(int count, long value) {
    long[] values = new long[count];
    Arrays.fill(values, value);
    return values;
  }

  /** Gives each name of the group its values; none if they are better chosen one by one. */
  void make(List<Property> properties, PreparedValues groups) {
    properties.forEach(property -> property.propose(this));
    boolean own = spec.bounds.reaching && group.pooled();
    long low =
        own
            ? sources.stream().mapToLong(source -> ranges.low(source.name)).min().orElseThrow()
            : ranges.low(Objects.requireNonNullElse(group.lower(), first.name));
    long high =
        own
            ? sources.stream().mapToLong(source -> ranges.high(source.name)).max().orElseThrow()
            : ranges.high(Objects.requireNonNullElse(group.upper(), first.name));
    long reach = group.graph() ? ANY : Math.max(first.reach, 2L * size);
    long nearLow = Arithmetic.lowWithin(reach, low, high);
    long nearHigh = Arithmetic.highWithin(reach, low, high);
    long[] values;
    if (nearLow > nearHigh || (traits.isEmpty() && given == null && !properties.isEmpty())) {
      values = new long[0];
    } else if (!group.pooled()) {
      values = tuples(nearLow, nearHigh);
    } else if (spec.bounds.reaching || given != null || traits.contains(Trait.DESCENDING)) {
      values = list(low, high, nearLow, nearHigh);
    } else {
      boolean distinct = traits.contains(Trait.DISTINCT);
      values =
          arranged(
              distinct && add(nearHigh, -nearLow) < size
                  ? ListMaker.counting(nearLow, size)
                  : draw(size, nearLow, nearHigh, distinct));
    }
    deal(values, groups);
    if (certain
        && spec.bounds.reaching
        && sources.stream()
            .allMatch(
                source ->
                    source.options.length == 0
                        && spec.tree.all(Property.class).stream()
                            .allMatch(
                                other ->
                                    other.group().equals(group)
                                        || !other.group().names().contains(source.name)))) {
      generator.trust(group);
    }
  }

  private boolean isOrdered() {
    return traits.contains(Trait.ASCENDING) || traits.contains(Trait.DESCENDING);
  }

  private long[] arranged(long[] ascending) {
    return ListMaker.arrange(
        ascending,
        traits.contains(Trait.ASCENDING)
            ? ValuePattern.ASCENDING
            : isOrdered() ? ValuePattern.DESCENDING : first.pattern(),
        random);
  }

  private long[] list(long low, long high, long nearLow, long nearHigh) {
    long[] floor = filled(size, low);
    long[] ceiling = filled(size, high);
    boolean placed =
        spec.bounds.reaching
            && sources.size() == 1
            && new PositionBounds(generator, spec, first, ranges, random).narrow(floor, ceiling);
    Rule[] gaps =
        sources.size() > 1
            ? new Rule[0]
            : Stream.of(spec.rules.checks(first.name))
                .filter(rule -> rule.leavesGaps() && rule.stored().isEmpty())
                .toArray(Rule[]::new);
    AllowedValues allowed =
        new AllowedValues(first.name, first.options, gaps, ranges, /* thorough= */ false);
    long[] values = given;
    if (values == null) {
      boolean distinct = traits.contains(Trait.DISTINCT);
      long[] sum = {-ANY, ANY};
      AllowedValues sums = AllowedValues.any(first.name, ranges);
      for (Budget budget : generator.budgets()) {
        long[] allowance =
            sources.size() == 1 && budget.figure().term() == first.name
                ? budget.allowance(group.scope(), ranges, generator.gathered(budget))
                : null;
        sum =
            allowance == null
                ? sum
                : new long[] {Math.max(sum[0], allowance[0]), Math.min(sum[1], allowance[1])};
        Name total = budget.figure().name();
        if (allowance != null
            && spec.layout().scopeOf(total) == group.scope()
            && Stream.of(spec.rules.checks(total)).anyMatch(Rule::leavesGaps)) {
          sums =
              new AllowedValues(
                  total, new long[0], spec.rules.checks(total), ranges, /* thorough= */ false);
        }
      }
      if (!distinct && !isOrdered()) {
        long[] drawn = new long[size];
        Arrays.setAll(
            drawn,
            i ->
                first.picker.next(
                    clamp(nearLow, floor[i], ceiling[i]),
                    clamp(nearHigh, floor[i], ceiling[i]),
                    i,
                    size));
        return new ListMaker(floor, ceiling, ListMaker.ANY_ORDER, allowed)
            .fit(drawn, sum[0], sum[1], sums);
      }
      int gap = distinct ? 1 : 0;
      // Reversing a descending list's bounds makes them those of an ascending one.
      ListMaker maker =
          isOrdered()
              ? new ListMaker(arranged(floor), arranged(ceiling), gap, allowed)
              : new ListMaker(filled(size, low), filled(size, high), gap, allowed);
      long[] ascending = maker.fit(drawn(size, nearLow, nearHigh, distinct), sum[0], sum[1], sums);
      certain = !placed;
      for (int i = 1; i < size; i++) {
        certain &= ascending[i - 1] < ascending[i];
      }
      values = arranged(ascending);
    } else if (!isOrdered() && first.pattern() == ValuePattern.MOSTLY_EQUAL) {
      ListMaker.swap(values, random.nextInt(size), random.nextInt(size));
    } else if (isOrdered() || first.pattern() != ValuePattern.EQUAL) {
      if (isOrdered() || first.pattern() != ValuePattern.RANDOM) {
        LongList.sort(values);
      }
      values = arranged(values);
    }
    if (placed && !isOrdered()) {
      place(values, floor, ceiling);
    }
    return values;
  }

  /** Swaps a value that does not fit its position with one that does, or else replaces it. */
  private void place(long[] values, long[] floor, long[] ceiling) {
    long steps = (long) MAX_SEARCHES * size;
    for (int at = 0; at < size; at++) {
      boolean fits = values[at] >= floor[at] && values[at] <= ceiling[at];
      for (int start = fits ? 0 : random.nextInt(size), step = 0;
          !fits && step < size && steps-- > 0;
          step++) {
        int other = (start + step) % size;
        fits =
            values[other] >= floor[at]
                && values[other] <= ceiling[at]
                && values[at] >= floor[other]
                && values[at] <= ceiling[other];
        ListMaker.swap(values, at, fits ? other : at);
      }
      values[at] =
          fits || given != null ? values[at] : ValuePicker.between(random, floor[at], ceiling[at]);
    }
  }

  private long[] tuples(long low, long high) {
    long span = Arithmetic.span(low, high);
    long cells =
        sources.stream()
            .mapToLong(source -> Arithmetic.span(ranges.low(source.name), ranges.high(source.name)))
            .reduce(1, Arithmetic::multiply);
    if (spec.bounds.reaching && !group.graph() && cells <= 4L * size + 64) {
      return crowded((int) cells);
    } else if (sources.size() > 2
        || !(group.graph()
            || (group.order() != 0 && size <= Arithmetic.multiply(span, span - 1) / 2))) {
      return new long[0];
    }
    long[] ends =
        GraphMaker.edges(
            traits,
            group.order(),
            size,
            span,
            first.pattern(),
            spec.bounds.reaching ? 4L * size + 64 : Bounds.CAP,
            random);
    Arrays.setAll(ends, i -> low + ends[i]);
    // The bounds on the count have made a tree's edges one fewer than its vertices, which must be
    // known by now.
    certain =
        ends.length > 0
            && group.graph()
            && !traits.contains(Trait.DISTINCT)
            && ranges.knows(requireNonNull(group.lower()))
            && ranges.knows(requireNonNull(group.upper()));
    return ends;
  }

  /**
   * Where most of the possible tuples are needed, they are listed, since drawing would seldom hit a
   * free one.
   */
  private long[] crowded(int cells) {
    LongList values = new LongList();
    Ranges trial = ranges.copy();
    for (long cell : ListMaker.arrange(ListMaker.counting(0, cells), first.pattern(), random)) {
      int start = values.size();
      long rest = cell;
      for (NameSource source : sources) {
        long span = Arithmetic.span(ranges.low(source.name), ranges.high(source.name));
        values.add(ranges.low(source.name) + rest % span);
        trial.set(
            source.name,
            ranges.low(source.name) + rest % span,
            ranges.low(source.name) + rest % span);
        rest /= span;
      }
      if (start == size * sources.size()
          || !sources.stream()
              .allMatch(
                  source ->
                      trial.broken(spec.rules.checks(source.name)) == null
                          && (source.options.length == 0
                              || source.options[source.optionOf(trial.low(source.name))]
                                  == trial.low(source.name)))) {
        values.truncate(start);
      }
    }
    return values.from(0);
  }

  private void deal(long[] values, PreparedValues groups) {
    int names = sources.size();
    boolean together = sources.stream().allMatch(source -> source.scope == first.scope);
    for (int at = 0;
        at + 1 < values.length && together && group.pooled() && group.order() != 0;
        at += 2) {
      ListMaker.swap(
          values, at, Long.signum(values[at + 1] - values[at]) == group.order() ? at : at + 1);
    }
    for (int i = 0, start = 0; i < names; i++) {
      NameSource source = sources.get(i);
      // Names of one line take turns, and lists that stand apart each take a stretch.
      boolean turns = together || !spec.bounds.reaching || values.length == 0;
      int from = turns ? i : start;
      long[] own =
          names == 1
              ? values
              : new long
                  [turns
                      ? (values.length + names - 1 - i) / names
                      : (int)
                          ranges.low(
                              requireNonNull(spec.layout().passes(source.scope, group.scope())))];
      Arrays.setAll(own, at -> values[from + at * (turns ? names : 1)]);
      start += own.length;
      groups.prepare(
          source,
          own,
          spec.bounds.reaching
              && group.pooled()
              && !isOrdered()
              && (given != null || !traits.isEmpty()));
    }
  }
}
