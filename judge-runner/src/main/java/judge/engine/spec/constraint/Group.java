package judge.engine.spec.constraint;

import static java.util.Objects.requireNonNull;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import judge.model.spec.Expr;
import judge.model.spec.Layout;
import judge.model.spec.Name;
import judge.model.spec.Operator;
import judge.model.spec.Origin;
import judge.model.spec.Scope;
import org.jspecify.annotations.Nullable;

/**
 * The values of which a property is said.
 *
 * @param pooled whether the names' values make one list, and not a list of tuples
 * @param scope the block within each of whose repetitions the property holds
 * @param lower the least value that the stated rules allow, if they say; likewise {@code upper}
 * @param size how many values or tuples there are, if that is known before the first
 * @param order for a pair: 1 if the first is never above the second, -1 for the reverse, and else 0
 * @param graph whether the pairs are edges
 * @param numbered whether the values are the first so many numbers, as a permutation's are
 */
@RecordBuilder
public record Group(
    List<Name> names,
    boolean pooled,
    Scope scope,
    @Nullable Expr lower,
    @Nullable Expr upper,
    @Nullable Expr size,
    int order,
    boolean graph,
    boolean numbered)
    implements GroupBuilder.With {

  public static Group of(List<Name> names, boolean pooled, Scope scope) {
    return GroupBuilder.builder()
        .names(names)
        .pooled(pooled || names.size() == 1)
        .scope(scope)
        .build();
  }

  /** The group with what the rules say of its values. */
  Group measured(StatedBounds stated) {
    Layout layout = stated.layout();
    List<@Nullable Expr> passes = new ArrayList<>();
    names
        .subList(0, pooled ? names.size() : 1)
        .forEach(name -> passes.add(layout.passes(layout.scopeOf(name), scope)));
    int direction = 0;
    for (Rule rule : stated.rules()) {
      if (rule.operator().orders() && names.contains(rule.left()) && names.contains(rule.right())) {
        direction = rule.left() == names.get(0) ? 1 : -1;
      }
    }
    return withSize(
            passes.contains(null)
                ? null
                : passes.stream().map(Objects::requireNonNull).reduce(Expr::plus).orElseThrow())
        .withLower(stated.widest(names, scope, /* upper= */ false))
        .withUpper(stated.widest(names, scope, /* upper= */ true))
        .withOrder(direction);
  }

  /** The group with values that count up from its least, or from 1. */
  Group asNumbered() {
    Group from = withNumbered(true).withLower(Objects.requireNonNullElse(lower, Expr.ONE));
    return size == null || numbered
        ? from
        : from.withUpper(
            upper == null ? from.lastNumber() : Operator.MIN.of(upper, from.lastNumber()));
  }

  private Expr lastNumber() {
    return requireNonNull(size).plus(requireNonNull(lower)).plus(graph ? 0 : -1);
  }

  /** The rules that hold a numbered group's values in their range. */
  Stream<Rule> numbering(Origin origin) {
    return names.stream()
        .filter(any -> numbered && size != null)
        .flatMap(
            name ->
                Stream.of(
                    Operator.AT_MOST.of(requireNonNull(lower), name),
                    Operator.AT_MOST.of(name, lastNumber())))
        .map(condition -> Rule.of(condition, origin));
  }

  /** How many different values the stated rules allow. Both bounds must be known. */
  Expr span() {
    return requireNonNull(upper).minus(requireNonNull(lower)).plus(1);
  }

  /** How many entries to make room for. */
  long expected(Ranges ranges) {
    return size == null ? 0 : ranges.low(size);
  }
}
