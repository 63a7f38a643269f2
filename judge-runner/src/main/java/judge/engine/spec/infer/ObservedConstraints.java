package judge.engine.spec.infer;

import static java.util.Objects.requireNonNull;
import static judge.engine.spec.infer.GuessedLayout.ORIGIN;

import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Stream;
import judge.engine.spec.constraint.Group;
import judge.engine.spec.constraint.PropertyKind;
import judge.engine.spec.constraint.SpecBuilder;
import judge.model.spec.Expr;
import judge.model.spec.Item;
import judge.model.spec.Layout;
import judge.model.spec.Name;
import judge.model.spec.Operator;
import judge.model.spec.Scope;
import judge.model.spec.ValueType;

/**
 * Adds to a guessed layout what held in all of its samples. Counts may fall to 1, and other values
 * stay in the ranges seen.
 */
final class ObservedConstraints {
  private static final int MAX_WORDS = 8;
  private static final int MIN_REPEATS = 4;
  private static final int MAX_PAIRED_NAMES = 14;

  final GuessedLayout guess;

  /** How much order it found. */
  int properties;

  private final Set<Name> counts = new HashSet<>();

  ObservedConstraints(GuessedLayout guess) {
    this.guess = guess;
    Layout layout = guess.layout();
    layout.scopes().forEach(scope -> counts.addAll(scope.count.names()));
    counts.addAll(guess.lengths.values());
    List<Name> numbers =
        guess.seen.keySet().stream()
            .filter(name -> guess.isInteger(name) && !seen(name).isEmpty())
            .toList();
    List<Name> paired = numbers.stream().limit(MAX_PAIRED_NAMES).toList();
    eachPair(paired, this::compare);
    layout.scopes().stream()
        .filter(scope -> scope.kind == Scope.Kind.LIST)
        .forEach(this::describeLength);
    numbers.forEach(this::describeNumbers);
    guess.seen.keySet().stream()
        .filter(name -> layout.type(name).isString())
        .forEach(this::describeStrings);
    eachPair(
        paired,
        (first, second) -> {
          if (scope(first) == scope(second) && !guess.isSingle(second)) {
            Stream.of("distinct", "simple", "connected", "tree", "acyclic")
                .forEach(kind -> properties += keep(kind, first, second) ? 1 : 0);
          }
        });
    for (Item.Choice choice : layout.choices()) {
      eachPair(
          choice.options(),
          (first, second) -> {
            guess.keep(more -> more.nested(first.scope(), second.scope(), ORIGIN));
            guess.keep(more -> more.nested(second.scope(), first.scope(), ORIGIN));
          });
    }
  }

  private static <T> void eachPair(List<T> all, BiConsumer<T, T> action) {
    for (int first = 0; first < all.size(); first++) {
      for (int second = first + 1; second < all.size(); second++) {
        action.accept(all.get(first), all.get(second));
      }
    }
  }

  private List<InputText.Token> seen(Name name) {
    return requireNonNull(guess.seen.get(name));
  }

  private Scope scope(Name name) {
    return guess.layout().scopeOf(name);
  }

  private boolean holds(Expr left, Operator operator, Expr right) {
    return guess.holds(more -> more.rule(operator.of(left, right), ORIGIN));
  }

  private boolean keep(Expr left, Operator operator, Expr right) {
    return guess.keep(more -> more.rule(operator.of(left, right), ORIGIN));
  }

  private boolean keep(String kind, Name... names) {
    Group group =
        Group.of(List.of(names), /* pooled= */ false, guess.layout().test(scope(names[0])));
    return guess.keep(more -> more.property(PropertyKind.named(kind).orElseThrow(), group, ORIGIN));
  }

  private void compare(Name first, Name second) {
    Layout layout = guess.layout();
    if (counts.contains(first) && counts.contains(second) && holds(first, Operator.EQUAL, second)) {
      // A generator may always make q equal to n, but a statement that names both demands that only
      // of a grid.
      if (guess.lengths.containsValue(first)
          || guess.lengths.containsValue(second)
          || layout.scopes().stream().anyMatch(scope -> layout.loops(scope).size() > 1)) {
        keep(first, Operator.EQUAL, second);
      }
      return;
    } else if (!guess.isSingle(first)
        && scope(first) != scope(second)
        && guess.spec.samePosition(first, scope(second)) == null) {
      return;
    }
    if (!order(first, second) && !order(second, first) && !guess.isSingle(first)) {
      properties += keep(first, Operator.UNEQUAL, second) ? 1 : 0;
    }
    if (guess.isSingle(first) && !guess.isSingle(second)) {
      guess.keep(
          more ->
              more.rule(
                  Operator.EQUAL.of(
                      more.sum("the sum", second, 0, layout.test(scope(second)), ORIGIN), first),
                  ORIGIN));
    }
  }

  /**
   * Values that were always far below a count are not bounded by it. One that they come close to is
   * a size.
   */
  private boolean order(Name low, Name high) {
    boolean bounds = guess.isSingle(high) && !guess.isSingle(low);
    if ((guess.isSingle(low) && !guess.isSingle(high) && holds(low.plus(1), Operator.BELOW, high))
        || !holds(low, Operator.AT_MOST, high)
        || (bounds
            && holds(
                low.plus(1).plus(Operator.DIVIDE.of(high, Expr.of(10))), Operator.BELOW, high))) {
      return false;
    }
    if (bounds
        || (counts.contains(low) && guess.isSingle(high) && !holds(low, Operator.BELOW, high))) {
      counts.add(high);
    }
    properties += bounds ? 1 : 0;
    boolean chance = counts.contains(high) && holds(low.plus(1), Operator.BELOW, high);
    return (!chance && keep(low, Operator.BELOW, high)) || keep(low, Operator.AT_MOST, high);
  }

  /** A line that nothing counts grows no longer than any was, and keeps a length that all had. */
  private void describeLength(Scope list) {
    if (list.count instanceof Name length && length.role == Name.Role.HIDDEN) {
      Expr widest =
          Expr.of(
              guess.samples.stream()
                  .flatMap(text -> text.filled.stream())
                  .mapToInt(InputText.Line::width)
                  .max()
                  .orElseThrow());
      if (!keep(length, Operator.EQUAL, widest)) {
        keep(length, Operator.AT_MOST, widest);
      }
    }
  }

  private void describeNumbers(Name name) {
    LongSummaryStatistics seen =
        seen(name).stream().mapToLong(InputText.Token::value).summaryStatistics();
    guess.spec.rule(
        Operator.AT_MOST.of(
            Expr.of(counts.contains(name) ? Math.min(1, seen.getMin()) : seen.getMin()), name),
        ORIGIN);
    guess.spec.rule(Operator.AT_MOST.of(name, Expr.of(seen.getMax())), ORIGIN);
    if (seen(name).stream().mapToLong(InputText.Token::value).distinct().limit(MIN_REPEATS).count()
        == MIN_REPEATS) {
      Stream.of(Expr.ZERO, Expr.ONE)
          .forEach(parity -> keep(Operator.REMAINDER.of(name, Expr.of(2)), Operator.EQUAL, parity));
      if (seen.getMin() > 0) {
        // Only a power of two divides a greater one.
        keep(Operator.REMAINDER.of(Expr.of(1L << 62), name), Operator.EQUAL, Expr.ZERO);
      }
    }
    if (seen.getMin() < 0 && seen.getMax() > 0) {
      keep(name, Operator.UNEQUAL, Expr.ZERO);
    }
    if (!guess.isSingle(name) && !counts.contains(name)) {
      Stream.of("distinct", "sorted", "permutation")
          .forEach(kind -> properties += keep(kind, name) ? 1 : 0);
      Name position = guess.layout().loop(scope(name)).position;
      if (seen.getMax() > 2 && !keep(name, Operator.BELOW, position)) {
        keep(name, Operator.AT_MOST, position);
      }
    }
  }

  private void describeStrings(Name name) {
    ValueType type = guess.layout().type(name);
    List<String> words =
        seen(name).stream().map(InputText.Token::text).distinct().limit(MAX_WORDS + 1).toList();
    boolean measured = guess.lengths.containsKey(name);
    if (!measured
        && words.size() <= MAX_WORDS
        && seen(name).size() >= MIN_REPEATS * words.size()
        && guess.keep(more -> more.type(name, type.withOptions(words)))) {
      return;
    }
    IntSummaryStatistics lengths =
        seen(name).stream().mapToInt(InputText.Token::length).summaryStatistics();
    if (!measured) {
      keep(
          name,
          lengths.getMin() == lengths.getMax() && lengths.getMax() <= 10
              ? Operator.EQUAL
              : Operator.AT_MOST,
          Expr.of(lengths.getMax()));
    }
    String letters = guess.letters(name);
    if (!guess.keep(more -> more.type(name, type.withBrackets(true).withLetters("()")))
        && guess.keep(more -> more.type(name, type.withLetters(letters)))
        && letters.length() <= 2 * MAX_WORDS) {
      // A letter that was always there, though rare, is a start or a goal.
      for (char letter : letters.toCharArray()) {
        BiFunction<Integer, Operator, Consumer<SpecBuilder>> count =
            (number, operator) ->
                more ->
                    more.rule(
                        operator.of(Expr.of(number), more.letterCount(name, letter, ORIGIN)),
                        ORIGIN);
        if (!guess.keep(count.apply(1, Operator.EQUAL))
            && !guess.holds(count.apply(3, Operator.AT_MOST))) {
          guess.keep(count.apply(1, Operator.AT_MOST));
        }
      }
    }
    if (!guess.isSingle(name)) {
      keep("distinct", name);
    }
  }
}
