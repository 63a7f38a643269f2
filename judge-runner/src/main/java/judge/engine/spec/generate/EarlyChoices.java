package judge.engine.spec.generate;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntSupplier;
import judge.engine.spec.constraint.Arithmetic;
import judge.engine.spec.constraint.Budget;
import judge.engine.spec.constraint.Ranges;
import judge.engine.spec.constraint.Rule;
import judge.model.spec.Name;
import judge.model.spec.Operator;
import judge.model.spec.Scope;

/**
 * Chooses some values of a sub-test, or of the file, before their turn: the sizes, so that no other
 * value can hold them down, and the positions that rules speak of, so that the lists before them
 * can follow.
 */
final class EarlyChoices {
  private final InputGenerator generator;
  private final BoundedSpec spec;
  private final Scope scope;
  private final Ranges ranges;
  private final Rule[] rules;
  private final List<NameSource> sizes = new ArrayList<>();
  private final List<NameSource> positions = new ArrayList<>();
  private final Set<String> shared = new HashSet<>();
  private final int[] otherIds;

  EarlyChoices(InputGenerator generator, BoundedSpec spec, Scope scope, Ranges ranges) {
    this.generator = generator;
    this.spec = spec;
    this.scope = scope;
    this.ranges = ranges;
    rules = spec.rules.within(scope);
    List<NameSource> all =
        spec.layout().namesIn(scope).stream()
            .filter(Name::isChosen)
            .map(generator::source)
            .filter(source -> source.options.length == 0)
            .toList();
    all.stream().filter(source -> source.size).forEach(sizes::add);
    List<NameSource> others =
        all.stream().filter(source -> !source.size && source.scope == scope).toList();
    otherIds = others.stream().mapToInt(source -> source.name.id).toArray();
    others.stream().filter(source -> spec.indices.contains(source.name)).forEach(positions::add);
    spec.parts.stream()
        .filter(part -> part.kind() == Part.Kind.SHARED_SIZE)
        .forEach(part -> shared.add(part.name()));
  }

  /**
   * @param slack how far each size moves from the one that the plan asks for
   */
  void choose(boolean fullSize, IntSupplier slack) {
    if (sizes.stream().anyMatch(source -> source.pattern() == ValuePattern.ROOT)) {
      shareSums();
    }
    boolean hasInner = false;
    for (int i = 0; i < sizes.size(); i++) {
      NameSource source = sizes.get(i);
      hasInner |= source.scope != scope;
      if (source.scope == scope) {
        generator.narrow(source, rules);
        boolean fills =
            fullSize
                && !source.picker.isWished()
                && source.pattern() != ValuePattern.GREATEST
                && source.pattern() != ValuePattern.LEAST
                && shared.contains(source.part);
        long high =
            fullSize || generator.aimsHigh(source)
                ? allowed(source, ranges).greatest()
                : ranges.high(source.name);
        long low =
            fills
                ? Arithmetic.clamp(harmless(i), ranges.low(source.name), high)
                : ranges.low(source.name);
        generator.noteAim(source, high);
        boolean balanced = source.pattern() == ValuePattern.ROOT && shared.contains(source.part);
        long wish =
            balanced
                ? Math.max(low, balanced(i, Math.min(high, Arithmetic.add(low, source.reach))))
                : generator.wish(source, low, high);
        int away = slack.getAsInt();
        fix(
            source,
            Arithmetic.clamp(
                wish - away >= low ? wish - away : wish + away, ranges.low(source.name), high));
      }
    }
    if (fullSize && hasInner && otherIds.length > 0) {
      // A number such as k in |s| <= k must leave the sizes within room to grow.
      ranges.take(
          withGreatest(
              sizes.stream().filter(source -> source.pattern() == ValuePattern.GREATEST).toList()),
          otherIds);
    }
    for (NameSource source : positions) {
      generator.narrow(source, rules);
      fix(source, generator.wish(source, ranges.low(source.name), ranges.high(source.name)));
    }
  }

  /** Of several sums under one bound, the first would else take all. */
  private void shareSums() {
    for (Rule rule : rules) {
      List<Name> sums =
          generator.budgets().stream()
              .map(budget -> budget.figure().name())
              .filter(
                  sum ->
                      spec.layout().scopeOf(sum) == scope
                          && rule.checked()
                          && rule.operator().orders()
                          && rule.left().uses(Operator.PLUS)
                          && rule.left().names().contains(sum))
              .toList();
      for (Name sum : sums.subList(0, Math.max(0, sums.size() - 1))) {
        ranges.narrow(
            sum,
            -Arithmetic.ANY,
            Math.max(ranges.low(sum), ranges.high(rule.right()) / sums.size()));
      }
    }
  }

  private AllowedValues allowed(NameSource source, Ranges known) {
    return new AllowedValues(source.name, source.options, rules, known, /* thorough= */ true);
  }

  private void fix(NameSource source, long wish) {
    long value = allowed(source, ranges).nearest(wish);
    ranges.set(source.name, value, value);
    generator.propagate(rules);
  }

  /** The greatest value of a size that takes nothing from the sizes after it. */
  private long harmless(int index) {
    List<NameSource> later = sizes.subList(index + 1, sizes.size());
    Ranges trial = withGreatest(later);
    return later.stream().noneMatch(source -> source.pattern() == ValuePattern.LEAST)
            && fitsTheSums(trial)
        ? trial.high(sizes.get(index).name)
        : 0;
  }

  /**
   * The greatest value that a size and all those after it can have alike: half of a sum, or the
   * root of a product.
   */
  private long balanced(int index, long most) {
    long sure = ranges.low(sizes.get(index).name);
    for (long doubtful = most; sure < doubtful; ) {
      long middle = doubtful - (doubtful - sure) / 2;
      Ranges trial = ranges.copy();
      sizes
          .subList(index, sizes.size())
          .forEach(
              source ->
                  trial.narrow(
                      source.name, Math.min(middle, trial.high(source.name)), Arithmetic.ANY));
      if (trial.propagate(rules) == null && fitsTheSums(trial)) {
        sure = middle;
      } else {
        doubtful = middle - 1;
      }
    }
    return sure;
  }

  private boolean fitsTheSums(Ranges trial) {
    boolean fits = true;
    for (Budget budget : generator.budgets()) {
      long[] allowance = budget.allowance(scope, ranges, generator.gathered(budget));
      fits &=
          allowance == null
              || trial.low(budget.figure().term()) < 0
              || trial.narrow(budget.total(scope), -Arithmetic.ANY, allowance[1]);
    }
    return fits;
  }

  /** The ranges if each of some sizes in turn were as great as it can be. */
  private Ranges withGreatest(List<NameSource> some) {
    Ranges known = ranges.copy();
    for (NameSource source : some) {
      Ranges trial = known.copy();
      long greatest = allowed(source, known).greatest();
      trial.set(source.name, greatest, greatest);
      known = trial.propagate(rules) == null ? trial : known;
    }
    return known;
  }
}
