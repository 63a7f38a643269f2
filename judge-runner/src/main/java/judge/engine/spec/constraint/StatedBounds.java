package judge.engine.spec.constraint;

import java.util.List;
import judge.model.spec.Expr;
import judge.model.spec.Layout;
import judge.model.spec.Name;
import judge.model.spec.Operator;
import judge.model.spec.Scope;
import org.jspecify.annotations.Nullable;

/**
 * Finds what the written rules bound a name by, in terms of values that stay the same all through a
 * block.
 */
record StatedBounds(Layout layout, List<Rule> rules) {
  private static final int MAX_LINKS = 3;

  @Nullable Expr of(Name name, Scope scope, boolean upper) {
    return of(name, scope, upper, 0);
  }

  private @Nullable Expr of(Name name, Scope scope, boolean upper, int links) {
    Expr best = null;
    for (Rule rule : rules) {
      Expr other = upper ? rule.right() : rule.left();
      if ((upper ? rule.left() : rule.right()) != name
          || !(rule.operator().orders() || rule.operator() == Operator.EQUAL)) {
        continue;
      }
      boolean known =
          other.names().stream()
              .allMatch(
                  one ->
                      layout.isFixedIn(one, scope)
                          && layout.order(one) < layout.order(name)
                          && one.role == Name.Role.PRINTED);
      Expr outer =
          known
              ? other
              : other instanceof Name next && links < MAX_LINKS
                  ? of(next, scope, upper, links + 1)
                  : null;
      if (outer != null) {
        outer = outer.plus(rule.operator() != Operator.BELOW ? 0 : upper ? -1 : 1);
        best =
            best == null || best.equals(outer)
                ? outer
                : (upper ? Operator.MIN : Operator.MAX).of(best, outer);
      }
    }
    return best;
  }

  /** The bound that holds for all of some names. */
  @Nullable Expr widest(List<Name> names, Scope scope, boolean upper) {
    Expr widest = null;
    for (Name name : names) {
      Expr own = of(name, scope, upper);
      if (own == null) {
        return null;
      }
      widest =
          widest == null || widest.equals(own)
              ? own
              : (upper ? Operator.MAX : Operator.MIN).of(widest, own);
    }
    return widest;
  }
}
