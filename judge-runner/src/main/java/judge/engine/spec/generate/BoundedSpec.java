package judge.engine.spec.generate;

import static java.util.Objects.requireNonNull;
import static judge.engine.spec.constraint.Arithmetic.ANY;
import static judge.engine.spec.constraint.Arithmetic.add;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.Set;
import java.util.stream.LongStream;
import judge.engine.spec.constraint.Arithmetic;
import judge.engine.spec.constraint.Bounds;
import judge.engine.spec.constraint.Figure;
import judge.engine.spec.constraint.Group;
import judge.engine.spec.constraint.Property;
import judge.engine.spec.constraint.Rule;
import judge.engine.spec.constraint.RuleIndex;
import judge.engine.spec.constraint.SpecTree;
import judge.engine.spec.constraint.Sum;
import judge.model.spec.Expr;
import judge.model.spec.Layout;
import judge.model.spec.Name;
import judge.model.spec.Operator;
import judge.model.spec.Origin;
import judge.model.spec.Scope;
import judge.model.spec.ValueType;

/**
 * A spec with all that generating needs: every name has bounds, whether stated, implied or assumed.
 */
final class BoundedSpec {
  private static final long DEFAULT_TESTS = 10;
  private static final long DEFAULT_SIZE = 100;
  private static final long DEFAULT_VALUE = 1000;

  final Bounds bounds;
  final SpecTree tree;
  final RuleIndex rules;
  final List<Part> parts;
  final boolean capped;

  /** The bounds that the spec does not give, as constraints. */
  final Set<String> defaults = new LinkedHashSet<>();

  /** Whether one of those is the upper bound of a size. */
  boolean assumesSize;

  /** The names that stand in subscripts. */
  final Set<Name> indices = new HashSet<>();

  final List<Slot> slots;
  private final List<Group> graphs;
  private final long[] widths;
  private final Set<Scope> summed = new HashSet<>();

  /**
   * @param capped whether each name is held to {@link Bounds#CAP} values
   * @throws BadInputException if the bounds leave no input
   */
  BoundedSpec(SpecTree written, boolean reaching, boolean capped) {
    this.capped = capped;
    bounds = new Bounds(written, reaching);
    Layout layout = written.layout();
    List<Property> properties = written.all(Property.class);
    List<Name> chosen = layout.names().stream().filter(Name::isChosen).toList();
    graphs = properties.stream().map(Property::group).filter(Group::graph).toList();
    graphs.forEach(graph -> requireNonNull(graph.upper()).names().forEach(bounds::markSize));
    for (Scope scope : layout.scopes()) {
      scope.count.names().forEach(bounds::markSize);
      scope.count.names().stream()
          .limit(1)
          .forEach(
              first ->
                  bounds.atMost(
                      Expr.ZERO, scope.count, new Origin("a count is not negative", first.place)));
    }
    for (Sum sum : written.all(Sum.class)) {
      // A statement bounds a sum over its tests because the work grows with those numbers.
      sum.term().names().stream()
          .filter(
              name ->
                  reaching
                      && name.isChosen()
                      && layout.scopeOf(name).kind == Scope.Kind.TESTS
                      && layout.type(name).equals(ValueType.INTEGER))
          .filter(name -> bounds.known().low(name) >= 0 || bounds.known().low(name) == -ANY)
          .forEach(bounds::markSize);
    }
    chosen.forEach(name -> boundByType(name, layout.type(name)));
    properties.forEach(property -> property.boundValues(bounds));
    chosen.forEach(name -> assume(name, /* upper= */ false));
    written.all(Figure.class).stream()
        .sorted(Comparator.comparingInt(figure -> layout.order(figure.name())))
        .forEach(figure -> figure.boundValues(bounds));
    chosen.forEach(name -> assume(name, /* upper= */ true));
    properties.forEach(property -> property.boundCount(bounds));
    layout.printed().stream().filter(any -> capped).forEach(bounds::cap);
    tree = bounds.tree();
    rules = bounds.known();
    parts = Part.of(this);
    slots = Slot.of(this);
    widths = new long[layout().size()];
    Arrays.fill(widths, 1);
    for (Sum sum : tree.all(Sum.class)) {
      layout.scopes().stream()
          .filter(scope -> !Collections.disjoint(scope.count.names(), sum.term().names()))
          .forEach(summed::add);
    }
    layout.printed().stream()
        .filter(name -> !layout.type(name).isString())
        .forEach(
            name ->
                widths[layout.scopeOf(name).position.id] +=
                    Long.toString(rules.high(name)).length());
    bounds
        .stated()
        .forEach(
            rule ->
                rule.condition()
                    .parts(Expr.Element.class)
                    .forEach(
                        element ->
                            element.indices().forEach(index -> indices.addAll(index.names()))));
  }

  Layout layout() {
    return tree.layout();
  }

  /** About how many bytes the numbers that stand directly in a block take. */
  long width(Scope scope) {
    return widths[scope.position.id];
  }

  /** Whether a sum is taken of what counts a block. */
  boolean sharesASum(Scope scope) {
    return summed.contains(scope);
  }

  Optional<Group> graphOf(Name name) {
    return graphs.stream().filter(graph -> graph.names().contains(name)).findFirst();
  }

  /** What a plan calls the part that decides a name's values, or a string's length. */
  String partName(Name name) {
    return graphOf(name)
        .map(graph -> "(" + graph.names().get(0).text + ", " + graph.names().get(1).text + ")")
        .orElse(layout().type(name).options().isEmpty() ? layout().label(name) : name.text);
  }

  private void boundByType(Name name, ValueType type) {
    if (type.isString()) {
      bounds.markSize(name);
      bounds.atMost(Expr.ONE, name, new Origin("a string is not empty", name.place));
    }
    if (!type.options().isEmpty()) {
      LongSummaryStatistics values = LongStream.of(type.optionValues()).summaryStatistics();
      Origin origin = new Origin(name.text + " in {…}", name.place);
      bounds.atMost(Expr.of(values.getMin()), name, origin);
      bounds.atMost(name, Expr.of(values.getMax()), origin);
    } else if (type.brackets()) {
      bounds.add(
          Operator.EQUAL.of(Operator.REMAINDER.of(name, Expr.of(2)), Expr.ZERO),
          new Origin(name.text + " is brackets", name.place));
    }
  }

  private void assume(Name name, boolean upper) {
    Layout layout = bounds.layout();
    long low = bounds.known().low(name);
    long high = bounds.known().high(name);
    long unit = Arithmetic.power(10, layout.type(name).places());
    Optional<Scope> uncounted =
        layout.scopes().stream()
            .filter(scope -> scope.until != null && scope.count == name)
            .findFirst();
    long usual =
        uncounted.filter(scope -> scope.kind == Scope.Kind.TESTS).isPresent()
            ? DEFAULT_TESTS
            : bounds.isSize(name) ? DEFAULT_SIZE : DEFAULT_VALUE;
    long span = Arithmetic.multiply(unit, usual);
    // A bound of 2^63 looks like none.
    boolean huge =
        bounds.stated().stream()
            .anyMatch(
                rule ->
                    (upper ? rule.right() : rule.left()).equals(Expr.of(upper ? ANY : -ANY))
                        && rule.names().contains(name));
    if (upper
        ? high == ANY && !huge
        : (low == -ANY && !huge)
            || uncounted.isPresent()
            || (bounds.isSize(name) && low == 0 && !bounds.statesLower(name))) {
      long value =
          upper
              ? low < span ? span : add(low, span)
              : high >= unit ? unit : high >= 0 ? 0 : add(high, -span);
      for (Rule rule : bounds.stated()) {
        // An assumed bound makes room for what is said of one position.
        if (rule.operator() == Operator.EQUAL
            && rule.left() instanceof Expr.Element element
            && element.name() == name
            && rule.right() instanceof Expr.Constant said) {
          value = upper ? Math.max(value, said.value()) : Math.min(value, said.value());
        }
      }
      String text = layout.label(name) + (upper ? " <= " : " >= ") + layout.type(name).show(value);
      bounds.atMost(
          upper ? name : Expr.of(value),
          upper ? Expr.of(value) : name,
          new Origin(text, name.place));
      assumesSize |= upper && bounds.isSize(name) && uncounted.isEmpty();
      defaults.addAll(upper || uncounted.isEmpty() ? List.of(text) : List.of());
    }
  }
}
