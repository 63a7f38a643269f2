package judge.engine.spec.constraint;

import java.util.List;
import judge.model.spec.Expr;
import judge.model.spec.Name;
import judge.model.spec.Origin;

/** The value of an earlier list at the position that a list of the same length has reached. */
record SamePosition(Name name, Expr.Element element, Origin origin) implements Figure {
  @Override
  public Name source() {
    return element.name();
  }

  @Override
  public List<Name> stored() {
    return List.of(source());
  }

  @Override
  public long[] results(long gathered, Ranges ranges) {
    return ranges.knows(element) ? new long[] {ranges.low(element)} : new long[0];
  }
}
