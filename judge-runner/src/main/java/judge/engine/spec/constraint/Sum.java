package judge.engine.spec.constraint;

import java.util.List;
import judge.model.spec.Expr;
import judge.model.spec.Layout;
import judge.model.spec.Name;
import judge.model.spec.Operator;
import judge.model.spec.Origin;
import judge.model.spec.Scope;

/** The sum of a term over the values of its last name. With a condition for its term, it counts. */
public record Sum(Name name, Expr term, Name source, Origin origin) implements Figure {
  @Override
  public long gather(long sofar, Ranges ranges, String string) {
    // The first value has no neighbour before it, and adds nothing.
    return ranges.knows(term) ? Arithmetic.add(sofar, ranges.low) : sofar;
  }

  @Override
  public List<Name> stored() {
    return term.indexedNames();
  }

  /** A sum lies between the least and the most that its terms can add up to. */
  @Override
  public void boundValues(Bounds bounds) {
    Layout layout = bounds.layout();
    Scope scope = layout.scopeOf(name);
    Expr passes = layout.passes(layout.scopeOf(source), scope);
    long least = bounds.known().low(term);
    for (Sum twin : bounds.tree().all(Sum.class)) {
      if (bounds.reaching
          && twin.name.id < name.id
          && twin.term.equals(term)
          && layout.scopeOf(twin.name) == scope) {
        bounds.add(Operator.EQUAL.of(twin.name, name), origin);
      }
    }
    if (least >= 0) {
      bounds.atMost(term, name, origin);
    }
    if (least >= 0 || passes != null) {
      Expr each =
          bounds.reaching && term == source
              ? bounds.limit(source, scope, /* upper= */ false)
              : Expr.of(least);
      bounds.atMost(
          bounds.fewestPasses(layout.scopeOf(source), scope, Expr.ZERO).times(each), name, origin);
    }
    if (passes != null) {
      bounds.atMost(
          name,
          passes.times(
              term == source
                  ? bounds.limit(source, scope, /* upper= */ true)
                  : Expr.of(bounds.known().high(term))),
          origin);
    }
  }

  @Override
  public Steering steering(Bounds bounds) {
    return new Budget(this, bounds.known());
  }
}
