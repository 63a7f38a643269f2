package judge.engine.spec.infer;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import judge.model.spec.Block;
import judge.model.spec.Expr;
import judge.model.spec.Item;
import judge.model.spec.Name;
import judge.model.spec.Operator;
import judge.model.spec.Scope;
import org.jspecify.annotations.Nullable;

/**
 * The lines, and runs of lines, that may come next in a layout. Each costs more the less often
 * statements have it.
 */
final class LineGuesses {
  static final int MAX_FIELDS = 6;
  private static final int MAX_COUNTING_VALUES = 12;
  private static final int MAX_BOARD = 15;
  private static final double ANNOUNCED = 1.14;

  /** Some lines of a layout. @param free whether nothing says how many words each line has */
  record Guess(List<Item> items, double cost, boolean free) {}

  /**
   * A number of lines or values. @param by the index of the value that it follows from; -1 for a
   * constant
   */
  private record Size(Expr expr, double cost, int by) {}

  private final List<LineMatcher> probes;
  private final List<Size> sizes = new ArrayList<>();
  private final Set<Name> counting = new HashSet<>();
  private final Set<Integer> widths = new TreeSet<>();
  private final int firstId;
  private final double budget;
  private final boolean firstOfMany;
  private int latestCount = -1;

  /** Lines of several kinds are nearly always the last. */
  private boolean afterQueries;

  /**
   * A number alone on the line before, after some list. It would hardly be the number of rows by
   * chance.
   */
  private @Nullable Item announced;

  private int ids;

  /**
   * @param probes each has taken the items so far
   * @param budget the most that a guess may cost
   * @param firstOfMany whether the probes stand in the first of several tests
   */
  LineGuesses(
      List<Item> before,
      int firstId,
      List<LineMatcher> probes,
      double budget,
      boolean firstOfMany) {
    this.budget = budget;
    this.firstOfMany = firstOfMany;
    this.probes = probes;
    this.firstId = firstId;
    List<Name> values = new ArrayList<>();
    for (Item item : before) {
      if (item instanceof Name name
          && name.role == Name.Role.PRINTED
          && values.size() < MAX_COUNTING_VALUES) {
        values.add(name);
      } else if (item instanceof Block block) {
        counting.addAll(block.scope().count.names());
        afterQueries |= block.names().stream().anyMatch(name -> name.role == Name.Role.HIDDEN);
        block
            .scope()
            .count
            .names()
            .forEach(name -> latestCount = Math.max(latestCount, values.indexOf(name)));
      }
    }
    if (!counting.isEmpty()
        && before.size() > 2
        && !(before.get(before.size() - 3) instanceof Name)) {
      Item last = before.get(before.size() - 2);
      // It is rather the first row, if a value that counts nothing yet counts it with the others.
      boolean row =
          last instanceof Name number
              && values.stream()
                  .anyMatch(
                      other ->
                          !counting.contains(other)
                              && probes.stream()
                                  .allMatch(
                                      probe -> probe.value(other) == probe.value(number) + 1));
      announced = row ? null : last;
    }
    for (int by = 0; by < values.size(); by++) {
      Name n = values.get(by);
      Name next = values.get(Math.min(by + 1, values.size() - 1));
      sizes.addAll(
          List.of(
              new Size(n, 0, by),
              new Size(n.minus(Expr.ONE), 0.25 + 0.05 * by, by),
              new Size(n.plus(1), 0.6, by),
              new Size(Expr.of(2).times(n), 0.6, by),
              new Size(Expr.of(3).times(n), 1, by),
              new Size(Expr.of(2).times(n).minus(Expr.ONE), 1.1, by),
              new Size(Expr.of(2).times(n).plus(1), 1.2, by),
              new Size(Operator.POWER.of(Expr.of(2), n), 0.9, by),
              new Size(Operator.POWER.of(Expr.of(2), n).minus(Expr.ONE), 1.2, by),
              new Size(n.times(next), 1, by),
              new Size(n.plus(next), 1.1, by)));
    }
    // An odd multiple adds nothing where a likelier size has the same values.
    Set<List<Long>> seen = new HashSet<>();
    sizes.sort(Comparator.comparingDouble(Size::cost));
    sizes.removeIf(
        size ->
            !seen.add(probes.stream().map(probe -> probe.value(size.expr)).toList())
                && size.cost >= (firstOfMany ? 1.05 : 0.6));
    probes.forEach(
        probe -> probe.rest().stream().limit(1).forEach(line -> widths.add(line.width())));
  }

  private Name name(Name.Role role) {
    return new Name(ids++, "", role, "");
  }

  private List<Item> fields(int count) {
    return Stream.<Item>generate(() -> name(Name.Role.PRINTED))
        .limit(count)
        .collect(Collectors.toCollection(ArrayList::new));
  }

  private Block list(Expr length) {
    return new Block(new Scope(ids++, Scope.Kind.LIST, length, null), fields(1));
  }

  private static List<Item> line(List<Item> start, Item... more) {
    List<Item> line = new ArrayList<>(start);
    line.addAll(List.of(more));
    line.add(Item.Break.LINE_END);
    return line;
  }

  /** The first id that no guess has used. */
  int nextId() {
    return firstId + 2 * MAX_FIELDS;
  }

  List<Guess> all() {
    List<Guess> guesses = new ArrayList<>();
    List<Size> lengths =
        sizes.stream()
            .filter(
                size ->
                    probes.stream()
                        .allMatch(
                            probe ->
                                probe.value(size.expr) == 0
                                    || widths.contains((int) probe.value(size.expr))))
            .toList();
    lines(null, null, lengths, guesses);
    List<Size> counts = new ArrayList<>(sizes);
    // A board or a table of fixed size fills the rest of every sample.
    int rest = probes.get(0).rest().size();
    boolean fewNumbers =
        rest <= MAX_FIELDS
            && probes.get(0).rest().stream()
                .allMatch(
                    line ->
                        line.width() < 3
                            && line.first().isNumber()
                            && line.first().length() != rest);
    if (rest > 2
        && !fewNumbers
        && !firstOfMany
        && probes.stream().allMatch(probe -> probe.rest().size() == rest)) {
      counts.add(
          new Size(
              Expr.of(rest), rest > MAX_BOARD ? 4 : probes.size() > 1 && rest > 3 ? 1.3 : 2.3, -1));
    }
    for (Size count : counts) {
      if (probes.stream()
              .allMatch(
                  probe ->
                      probe.value(count.expr) >= 0
                          && probe.value(count.expr) <= probe.rest().size() + 1)
          && 1 + count.cost < budget) {
        lines(count, new Scope(firstId, Scope.Kind.TIMES, count.expr, null), lengths, guesses);
      }
    }
    return guesses;
  }

  /** Adds the guesses of one line, or of as many as a count says. */
  private void lines(
      @Nullable Size count, @Nullable Scope rows, List<Size> lengths, List<Guess> guesses) {
    // Values mostly count things in the order in which they stand, and rows seldom come in odd
    // multiples.
    double base =
        count == null
            ? 1
            : 1.05
                + (count.cost < 0.6 || count.by < 0 ? count.cost : count.cost + 0.9)
                + (count.by >= 0 && count.by <= latestCount
                    ? (count.by < latestCount ? 0.1 : 0.02)
                    : 0);
    BiConsumer<Supplier<List<Item>>, Double> add =
        (maker, cost) -> {
          if (base + cost - ANNOUNCED > budget) {
            return;
          }
          ids = firstId + 1;
          List<Item> items = maker.get();
          boolean free = items.get(0) instanceof Name name && name.role == Name.Role.HIDDEN;
          guesses.add(
              new Guess(
                  rows == null ? items : List.of(new Block(rows, items)),
                  base
                      + cost
                      + (afterQueries ? 1 : 0)
                      - (count != null && count.expr == announced ? ANNOUNCED : 0),
                  free));
        };
    int by = count == null ? 0 : count.by;
    if (count != null && probes.stream().allMatch(probe -> probe.value(count.expr) == 0)) {
      // Only a later test can show what these rows hold.
      IntStream.rangeClosed(1, firstOfMany ? 4 : 0)
          .forEach(width -> add.accept(() -> line(fields(width)), 0.1 * width));
      return;
    }
    for (int width : widths) {
      if (width <= MAX_FIELDS) {
        // In "n m" it is m that counts edges, and n that counts a grid's rows.
        // So many single values are more likely a list, if a count fits.
        double listed =
            count == null && width > 2 && lengths.stream().anyMatch(length -> length.cost == 0)
                ? 0.3
                : 0;
        add.accept(
            () -> line(fields(width)),
            listed + 0.1 * width + (width > 1 || latestCount >= 0 ? -0.001 : 0.001) * by);
      } else if (widths.size() == 1) {
        add.accept(() -> line(List.of(), list(Expr.of(width))), 1.2);
      }
    }
    lists(count, rows, lengths, add);
    add.accept(
        () -> {
          Name length = name(Name.Role.HIDDEN);
          return line(List.of(length), list(length));
        },
        rows == null ? 3 : count != null && count.cost > 0 ? 1.7 : 0.9);
  }

  private void lists(
      @Nullable Size count,
      @Nullable Scope rows,
      List<Size> lengths,
      BiConsumer<Supplier<List<Item>>, Double> add) {
    int by = count == null ? 0 : count.by;
    for (Size length : lengths) {
      double again =
          length.expr.names().stream().anyMatch(counting::contains)
                  || (count != null && length.by == by)
              ? 0.02
              : 0;
      add.accept(
          () -> line(List.of(), list(length.expr)),
          0.15 + length.cost + again + 0.001 * (length.by + by));
    }
    for (Size length : sizes) {
      if (rows != null
          && length.cost == 0
          && probes.stream()
              .allMatch(probe -> widths.contains((int) probe.value(length.expr) + 1))) {
        add.accept(() -> line(fields(1), list(length.expr)), 0.4);
      }
    }
    for (int width = 1; width <= 3; width++) {
      for (int counter = 0; counter < width; counter++) {
        int fields = width;
        int which = counter;
        double cost = 0.2 + 0.1 * width + (counter < width - 1 ? 0.3 : 0);
        if (widths.stream().anyMatch(other -> other >= fields)) {
          add.accept(() -> withOwnList(fields, which, /* below= */ false), cost);
        }
        if (rows != null && widths.contains(width)) {
          add.accept(() -> withOwnList(fields, which, /* below= */ true), 1 + cost);
        }
      }
    }
    if (rows != null && count != null && count.by >= 0 && count.cost < 0.6) {
      for (Expr length : List.of(rows.position, count.expr.minus(rows.position).plus(1))) {
        add.accept(() -> line(List.of(), list(length)), 0.9);
      }
    }
  }

  /** Values of which one counts a list, on the same line or on the next. */
  private List<Item> withOwnList(int count, int counter, boolean below) {
    List<Item> fields = fields(count);
    return line(below ? line(fields) : fields, list((Name) fields.get(counter)));
  }
}
