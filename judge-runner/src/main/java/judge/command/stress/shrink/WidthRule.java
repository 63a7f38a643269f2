package judge.command.stress.shrink;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import judge.command.stress.shrink.Layout.Variable;
import judge.command.stress.shrink.Text.Line;

/**
 * How many tokens the lines of one step have in every sample.
 *
 * @param excess by tag, how many more tokens a line has than {@code predicted} says. Lines that
 *     start with one of a few tags, as queries do, may differ in width. Other lines have the empty
 *     tag
 * @param listStart the column at which a list starts; {@link #NO_LIST} for a line of fixed fields
 * @param counts the header's numbers that give the width
 */
record WidthRule(
    ToLongFunction<Row> predicted, Map<String, Long> excess, int listStart, List<Variable> counts) {
  static final int NO_LIST = Integer.MAX_VALUE;
  private static final int MAX_FIELDS = 6;
  private static final int MAX_TAGS = 6;
  private static final int MAX_TOKENS_IN_AN_ITEM = 3;

  /** A line, and its place among the lines of its step. */
  record Row(Instance instance, int index, Line line) {}

  static List<Row> rows(List<Instance> instances, int step) {
    List<Row> rows = new ArrayList<>();
    for (Instance instance : instances) {
      List<Line> lines = instance.sections().get(step);
      for (int i = 0; i < lines.size(); i++) {
        rows.add(new Row(instance, i, lines.get(i)));
      }
    }
    return rows;
  }

  /** The simplest rule that holds for all the rows, of which there must be one at least. */
  static Optional<WidthRule> learn(List<Row> rows, List<Variable> variables) {
    List<Supplier<Optional<WidthRule>>> rules = new ArrayList<>();
    if (rows.stream().allMatch(row -> row.line().width() <= MAX_TOKENS_IN_AN_ITEM)) {
      // So narrow a line equals some count only by chance, unless its width varies.
      rules.add(() -> fixed(rows));
    }
    for (int size = 1; size <= MAX_TOKENS_IN_AN_ITEM; size++) {
      long itemSize = size;
      for (Variable count : variables) {
        rules.add(
            () ->
                fit(rows, row -> itemSize * row.instance().value(count), 0, List.of(count))
                    .filter(WidthRule::isTight));
      }
      for (int column = 0; column < MAX_TOKENS_IN_AN_ITEM; column++) {
        int own = column;
        rules.add(
            () ->
                fit(rows, row -> own + 1 + itemSize * number(row.line(), own), own + 1, List.of())
                    .filter(WidthRule::isTight));
      }
    }
    rules.add(() -> fixed(rows));
    rules.add(() -> tagged(rows));
    rules.add(() -> fit(rows, Row::index, 0, List.of()));
    for (Variable count : variables) {
      rules.add(
          () -> fit(rows, row -> row.instance().value(count) - row.index(), 0, List.of(count)));
    }
    return rules.stream().map(Supplier::get).flatMap(Optional::stream).findFirst();
  }

  /** For a list whose length nothing states. */
  static WidthRule free() {
    return new WidthRule(row -> row.line().width(), Map.of("", 0L), 0, List.of());
  }

  private static Optional<WidthRule> fixed(List<Row> rows) {
    boolean list = rows.get(0).line().width() > MAX_FIELDS;
    return fit(rows, row -> 0, list ? 0 : NO_LIST, List.of())
        .map(rule -> list ? rule : tagged(rows).orElse(rule));
  }

  private static Optional<WidthRule> fit(
      List<Row> rows, ToLongFunction<Row> predicted, int listStart, List<Variable> counts) {
    long excess = rows.get(0).line().width() - predicted.applyAsLong(rows.get(0));
    WidthRule rule = new WidthRule(predicted, Map.of("", excess), listStart, counts);
    return rows.stream().allMatch(rule::holds) ? Optional.of(rule) : Optional.empty();
  }

  private static Optional<WidthRule> tagged(List<Row> rows) {
    Map<String, Long> widths = new HashMap<>();
    for (Row row : rows) {
      long width = row.line().width();
      if (width == 0
          || widths.computeIfAbsent(row.line().first().text(), any -> width) != width
          || widths.size() > MAX_TAGS) {
        return Optional.empty();
      }
    }
    boolean queries =
        rows.stream().anyMatch(row -> row.index() > 0) || Set.copyOf(widths.values()).size() > 1;
    return queries && widths.size() > 1
        ? Optional.of(new WidthRule(row -> 0, widths, NO_LIST, List.of()))
        : Optional.empty();
  }

  private static long number(Line line, int column) {
    return column < line.width() && line.tokens().get(column).value() >= 0
        ? line.tokens().get(column).value()
        : Integer.MIN_VALUE;
  }

  private boolean isTight() {
    return Math.abs(excess.getOrDefault("", 0L)) <= 1;
  }

  boolean isTagged() {
    return !excess.containsKey("");
  }

  /** The line's tag, or the empty text if lines have none. */
  String tag(Line line) {
    return isTagged() && line.width() > 0 ? line.first().text() : "";
  }

  boolean holds(Row row) {
    Long expected = excess.get(tag(row.line()));
    return expected != null && row.line().width() - predicted.applyAsLong(row) == expected;
  }
}
