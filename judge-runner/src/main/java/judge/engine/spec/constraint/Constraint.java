package judge.engine.spec.constraint;

import java.util.List;
import judge.model.spec.Name;
import judge.model.spec.Origin;

/**
 * What an input must meet beside its layout: a rule on single values, a property of many, or a
 * figure that rules speak of.
 */
public sealed interface Constraint permits Rule, Property, Figure {
  Origin origin();

  /** Adds the bounds on values that follow from it, so that none is assumed in their place. */
  default void boundValues(Bounds bounds) {}

  /** The names whose values it reads by position. */
  default List<Name> stored() {
    return List.of();
  }
}
