package judge.engine.spec;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Objects;
import java.util.Set;
import judge.support.files.BadInputException;
import org.jspecify.annotations.Nullable;

/**
 * Adds the rules that only generating needs: default bounds, and what properties and sums imply for
 * counts.
 */
final class Guides {
  /** The most values of one name, or letters of one string, that a generated input has. */
  static final long MAX_VALUES = 5_000_000;

  private static final long DEFAULT_TESTS = 10;
  private static final long DEFAULT_SIZE = 100;
  private static final long DEFAULT_VALUE = 1000;

  /** The bounds that the spec does not give, as constraints. */
  final List<String> defaults = new ArrayList<>();

  private final InputSpec spec;
  private final List<Rule> stated;

  Guides(InputSpec spec, boolean generating) {
    this.spec = spec;
    stated = List.copyOf(spec.rules);
    List<Property> properties =
        spec.blocks.stream()
            .flatMap(block -> block.properties.stream())
            .filter(property -> !property.names.isEmpty())
            .toList();
    List<Variable> chosen =
        spec.variables.stream()
            .filter(name -> name.role == Variable.Role.PRINTED || name.role == Variable.Role.HIDDEN)
            .toList();
    properties.forEach(this::findBounds);
    if (!generating) {
      spec.settle();
      return;
    }
    spec.blocks.forEach(block -> block.count.variables().forEach(this::markSizing));
    for (Block block : spec.blocks) {
      block
          .count
          .variables()
          .findFirst()
          .ifPresent(
              first ->
                  add(new Expr.Constant(0), block.count, "a count is not negative", first.place));
    }
    chosen.forEach(this::boundByType);
    chosen.forEach(name -> defaultBound(name, /* upper= */ false));
    List.copyOf(spec.variables).stream()
        .filter(name -> name.role == Variable.Role.SUM || name.role == Variable.Role.COUNT)
        .forEach(this::boundGatherer);
    chosen.forEach(name -> defaultBound(name, /* upper= */ true));
    properties.forEach(this::boundCount);
    chosen.stream().filter(name -> name.role == Variable.Role.PRINTED).forEach(this::capSize);
    spec.settle();
  }

  private void add(Expr least, Expr most, String text, String place) {
    spec.rules.add(Rule.guide(least, most, text, place));
    spec.unsettle();
  }

  private void markSizing(Variable name) {
    if (!name.sizing && name.role != Variable.Role.POSITION) {
      name.sizing = true;
      stated.stream()
          .filter(rule -> rule.sign() == Rule.Sign.EQUAL && rule.variables().contains(name))
          .flatMap(rule -> rule.variables().stream())
          .forEach(this::markSizing);
    }
  }

  private void boundByType(Variable name) {
    if (name.isString()) {
      markSizing(name);
      add(Expr.ONE, name, "a string is not empty", name.place);
    }
    if (!name.options.isEmpty()) {
      LongSummaryStatistics values =
          name.options.stream()
              .mapToLong(word -> name.isString() ? word.length() : Long.parseLong(word))
              .summaryStatistics();
      add(new Expr.Constant(values.getMin()), name, name.name + " in {…}", name.place);
      add(name, new Expr.Constant(values.getMax()), name.name + " in {…}", name.place);
    } else if (name.brackets) {
      spec.rules.add(
          new Rule(
              new Expr.Binary('%', name, new Expr.Constant(2)),
              Rule.Sign.EQUAL,
              new Expr.Constant(0),
              name.name + " is brackets",
              name.place,
              /* checked= */ false));
    }
  }

  private void defaultBound(Variable name, boolean upper) {
    Ranges known = spec.settle();
    long unit = Ranges.power(10, name.places);
    boolean repeats = name.name.contains(" ");
    long span =
        Ranges.multiply(
            unit,
            name.name.endsWith(" tests")
                ? DEFAULT_TESTS
                : name.sizing ? DEFAULT_SIZE : DEFAULT_VALUE);
    boolean huge =
        stated.stream()
            .anyMatch(
                rule ->
                    rule.variables().contains(name)
                        && (upper ? rule.right() : rule.left())
                            .equals(new Expr.Constant(upper ? Ranges.ANY : -Ranges.ANY)));
    if (upper
        ? known.high(name) == Ranges.ANY && !huge
        : (known.low(name) == -Ranges.ANY && !huge)
            || repeats
            || (name.sizing
                && known.low(name) == 0
                && bound(name, name.block, /* upper= */ false, 0) == null)) {
      long value =
          upper
              ? Math.max(span, known.low(name) < span ? span : Ranges.add(known.low(name), span))
              : known.high(name) >= unit
                  ? unit
                  : known.high(name) >= 0 ? 0 : Ranges.add(known.high(name), -span);
      String text = name.label() + (upper ? " <= " : " >= ") + name.show(value);
      add(
          upper ? name : new Expr.Constant(value),
          upper ? new Expr.Constant(value) : name,
          text,
          name.place);
      if (upper || !repeats) {
        defaults.add(text);
      }
    }
  }

  /** What bounds a name on one side, in terms of values that stay the same all through a scope. */
  private @Nullable Expr bound(Variable name, Block scope, boolean upper, int depth) {
    Expr best = null;
    for (Rule rule : stated) {
      Expr other =
          (upper ? rule.left() : rule.right()) == name
              ? (upper ? rule.right() : rule.left())
              : null;
      if (other == null || rule.sign() == Rule.Sign.UNEQUAL) {
        continue;
      }
      Expr outer =
          other
                  .variables()
                  .allMatch(
                      one ->
                          one.block.contains(scope)
                              && one.slot < name.slot
                              && one.role == Variable.Role.PRINTED)
              ? other
              : other instanceof Variable next && depth < 3
                  ? bound(next, scope, upper, depth + 1)
                  : null;
      if (outer != null) {
        outer = outer.plus(rule.sign() != Rule.Sign.BELOW ? 0 : upper ? -1 : 1);
        best =
            best == null || best.equals(outer)
                ? outer
                : new Expr.Binary(upper ? 'm' : 'M', best, outer);
      }
    }
    return best;
  }

  /**
   * How often a block is passed in one repetition of a scope; null if that is not known beforehand.
   */
  private static @Nullable Expr passes(Block block, Block scope) {
    List<Block> chain = block.below(scope);
    return chain.stream()
            .allMatch(
                one ->
                    one.kind != Block.Kind.OPTION
                        && one.count.variables().allMatch(name -> name.block.contains(scope)))
        ? chain.stream().map(one -> one.count).reduce(Expr.ONE, Expr::times)
        : null;
  }

  private void findBounds(Property property) {
    Block scope = property.names.get(0).block.test();
    if (property.names.stream().anyMatch(Variable::isString)) {
      if (!property.kinds.equals(Set.of(Property.Kind.DISTINCT))) {
        throw new BadInputException(property.place + ": strings can only be distinct");
      }
      return;
    }
    property.size = passes(property.names.get(0).block, scope);
    for (Variable name : property.names.subList(1, property.pooled ? property.names.size() : 1)) {
      Expr more = passes(name.block, scope);
      property.size =
          property.size == null || more == null ? null : new Expr.Binary('+', property.size, more);
    }
    property.lower = widest(property, scope, /* upper= */ false);
    property.upper = widest(property, scope, /* upper= */ true);
    stated.stream()
        .filter(
            rule ->
                rule.sign().compareTo(Rule.Sign.BELOW) <= 0
                    && property.names.contains(rule.left())
                    && property.names.contains(rule.right()))
        .forEach(rule -> property.order = rule.left() == property.names.get(0) ? 1 : -1);
    boolean numbered =
        property.has(Property.Kind.PERMUTATION)
            || (property.has(Property.Kind.TREE) && property.upper == null);
    if (numbered) {
      Expr lower = Objects.requireNonNullElse(property.lower, Expr.ONE);
      property.lower = lower;
      if (property.size != null) {
        Expr upper = new Expr.Binary('+', property.size, lower).plus(property.isGraph() ? 0 : -1);
        property.upper =
            property.upper == null ? upper : new Expr.Binary('m', property.upper, upper);
        for (Variable name : property.names) {
          spec.rules.add(
              new Rule(
                  lower,
                  Rule.Sign.AT_MOST,
                  name,
                  property.text,
                  property.place,
                  /* checked= */ true));
          spec.rules.add(
              new Rule(
                  name,
                  Rule.Sign.AT_MOST,
                  upper,
                  property.text,
                  property.place,
                  /* checked= */ true));
        }
      }
    }
    if (property.isGraph() && (property.lower == null || property.upper == null)) {
      throw new BadInputException(
          property.place + ": a graph needs the range of its vertices, as in 1 <= u, v <= n");
    } else if (property.isGraph()) {
      requireNonNull(property.upper).variables().forEach(this::markSizing);
    }
  }

  private @Nullable Expr widest(Property property, Block scope, boolean upper) {
    Expr widest = null;
    for (Variable name : property.names) {
      Expr own = bound(name, scope, upper, 0);
      if (own == null) {
        return null;
      }
      widest =
          widest == null || widest.equals(own)
              ? own
              : new Expr.Binary(upper ? 'M' : 'm', widest, own);
    }
    return widest;
  }

  private Expr limit(Variable name, Block scope, boolean upper) {
    Expr own = bound(name, scope, upper, 0);
    Expr known = new Expr.Constant(upper ? spec.settle().high(name) : spec.settle().low(name));
    return own == null ? known : new Expr.Binary(upper ? 'm' : 'M', own, known);
  }

  /** There must be enough values, pairs or edges to go round. */
  private void boundCount(Property property) {
    if (property.size == null) {
      return;
    }
    Block scope = property.names.get(0).block.test();
    List<Expr> choices =
        property.names.stream()
            .map(
                name ->
                    name.options.isEmpty()
                        ? limit(name, scope, /* upper= */ true)
                            .minus(limit(name, scope, /* upper= */ false))
                            .plus(1)
                        : new Expr.Constant(name.options.size()))
            .toList();
    Expr values =
        property.lower == null || property.upper == null
            ? choices.stream().reduce((a, b) -> new Expr.Binary('M', a, b)).orElseThrow()
            : property.upper.minus(property.lower).plus(1);
    if (property.has(Property.Kind.DISTINCT)) {
      add(
          property.size,
          !property.pooled
              ? choices.stream().reduce(Expr.ONE, Expr::times)
              : property.names.size() == 1 ? choices.get(0) : values,
          property.text,
          property.place);
    }
    if (property.has(Property.Kind.CONNECTED)) {
      add(values.plus(-1), property.size, property.text, property.place);
    }
    if (property.has(Property.Kind.TREE)) {
      add(property.size, values.plus(-1), property.text, property.place);
    }
    if (property.has(Property.Kind.SIMPLE)
        || (!property.pooled && property.order != 0 && property.has(Property.Kind.DISTINCT))) {
      add(
          property.size,
          new Expr.Binary(
              '/', values.times(values.plus(property.isGraph() ? -1 : 1)), new Expr.Constant(2)),
          property.text,
          property.place);
    } else if (property.has(Property.Kind.ACYCLIC)) {
      add(
          property.size,
          values.plus(-1).times(new Expr.Constant(MAX_VALUES)),
          property.text,
          property.place);
    }
  }

  /** A sum lies between the least and the most that its terms can add up to. */
  private void boundGatherer(Variable gatherer) {
    Variable last =
        Collections.max(
            gatherer.term.variables().toList(), Comparator.comparingInt(name -> name.slot));
    String text =
        spec.rules.stream()
            .filter(rule -> rule.variables().contains(gatherer))
            .map(Rule::text)
            .findFirst()
            .orElse("");
    Expr passes = passes(last.block, gatherer.block);
    long least = spec.settle().low(gatherer.term);
    if (gatherer.role == Variable.Role.COUNT) {
      boolean allowed =
          requireNonNull(last.letters).isEmpty()
              || last.letters.contains(requireNonNull(gatherer.letters));
      add(new Expr.Constant(0), gatherer, text, gatherer.place);
      Expr together =
          last.gatherers.stream()
              .filter(other -> other.role == Variable.Role.COUNT)
              .map(Expr.class::cast)
              .reduce((a, b) -> new Expr.Binary('+', a, b))
              .orElseThrow();
      if (passes != null || !allowed) {
        add(
            allowed ? together : gatherer,
            allowed
                ? requireNonNull(passes)
                    .times(
                        last.block == gatherer.block
                            ? last
                            : limit(last, gatherer.block, /* upper= */ true))
                : new Expr.Constant(0),
            text,
            gatherer.place);
      }
      return;
    } else if (least >= 0) {
      add(gatherer.term, gatherer, text, gatherer.place);
    }
    Expr fewest = Expr.ONE;
    for (Block block : last.block.below(gatherer.block)) {
      fewest =
          fewest.times(
              block.kind == Block.Kind.OPTION
                  ? new Expr.Constant(0)
                  : block.count.variables().allMatch(name -> name.block.contains(gatherer.block))
                      ? block.count
                      : new Expr.Constant(spec.settle().low(block.count)));
    }
    if (least >= 0 || passes != null) {
      add(fewest.times(new Expr.Constant(least)), gatherer, text, gatherer.place);
    }
    if (passes != null) {
      add(
          gatherer,
          passes.times(
              gatherer.term == last
                  ? limit(last, gatherer.block, /* upper= */ true)
                  : new Expr.Constant(spec.settle().high(gatherer.term))),
          text,
          gatherer.place);
    }
  }

  /**
   * Where the bounds together allow billions of values, the total is held to what can be judged.
   */
  private void capSize(Variable name) {
    Expr term = name.isString() ? name : Expr.ONE;
    List<Block> chain = name.block.below(spec.file);
    if (spec.settle()
            .high(
                chain.stream()
                    .map(block -> (Expr) new Expr.Constant(spec.settle().high(block.count)))
                    .reduce(term, Expr::times))
        <= MAX_VALUES) {
      return;
    }
    String text =
        "at most "
            + MAX_VALUES
            + (name.isString() ? " letters of " : " values of ")
            + name.name
            + " in a generated input";
    Variable total = Gatherers.after(name, text, Variable.Role.SUM, spec.file, term, name.place);
    add(total, new Expr.Constant(MAX_VALUES), text, name.place);
    Expr outer =
        chain.stream()
            .map(
                block ->
                    block.kind == Block.Kind.OPTION
                            || !block.count.variables().allMatch(one -> one.block == spec.file)
                        ? new Expr.Constant(spec.settle().low(block.count))
                        : block.count)
            .reduce(Expr.ONE, Expr::times);
    add(
        outer.times(name.isString() ? limit(name, spec.file, /* upper= */ false) : Expr.ONE),
        total,
        text,
        name.place);
  }
}
