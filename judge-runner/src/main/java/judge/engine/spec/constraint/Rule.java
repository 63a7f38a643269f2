package judge.engine.spec.constraint;

import java.util.List;
import judge.model.spec.Expr;
import judge.model.spec.Name;
import judge.model.spec.Operator;
import judge.model.spec.Origin;
import org.jspecify.annotations.Nullable;

/**
 * A condition on single values, such as {@code l <= r}. It is checked whenever its last name gets a
 * value.
 *
 * @param checked false if it only guides generating, as an implied or assumed bound does
 * @param passes how often its block is passed; it narrows nothing while that may be 0
 * @param positions if all that it says of lists is about some fixed positions, those
 */
public record Rule(
    Expr.Binary condition,
    Origin origin,
    boolean checked,
    Expr passes,
    List<Expr.Element> positions)
    implements Constraint {
  public static Rule of(Expr.Binary condition, Origin origin) {
    return new Rule(condition, origin, /* checked= */ true, Expr.ONE, List.of());
  }

  public Rule asGuide() {
    return new Rule(condition, origin, /* checked= */ false, passes, positions);
  }

  public Rule withPasses(Expr count) {
    return new Rule(condition, origin, checked, count, positions);
  }

  public Operator operator() {
    return condition.operator();
  }

  public Expr left() {
    return condition.left();
  }

  public Expr right() {
    return condition.right();
  }

  public List<Name> names() {
    return condition.names();
  }

  /** The side opposite to the one that is just this name; null if neither is. */
  public @Nullable Expr opposite(Name name) {
    return left() == name ? right() : right() == name ? left() : null;
  }

  /** Whether the values that it allows may have gaps between them. */
  public boolean leavesGaps() {
    return condition.uses(
        Operator.REMAINDER,
        Operator.UNEQUAL,
        Operator.OR,
        Operator.PRIME,
        Operator.GCD,
        Operator.MIN,
        Operator.MAX,
        Operator.POWER);
  }

  /** Whether it is an equation by which some values fix another. */
  public boolean isEquation() {
    return operator() == Operator.EQUAL && stored().isEmpty() && !condition.uses(Operator.GCD);
  }

  Rule replace(Name old, Expr other) {
    return new Rule(
        (Expr.Binary) condition.replace(old, other), origin, checked, passes, positions);
  }

  @Override
  public List<Name> stored() {
    return condition.indexedNames();
  }
}
