package judge.engine.spec.constraint;

import judge.model.spec.Name;

/** What the properties of a group ask of its values, which are then made together. */
public interface Proposal {
  /** What a list or a graph can be asked to be. */
  enum Trait {
    DISTINCT,
    ASCENDING,
    DESCENDING,
    SIMPLE,
    CONNECTED,
    ACYCLIC
  }

  void require(Trait trait);

  /** Asks for just these values, in an order that the traits or the plan decide. */
  void use(long[] values);

  /** The values that came before the group's. */
  Ranges ranges();

  /** Values by the plan's pattern, in ascending order. */
  long[] draw(int count, long low, long high, boolean distinct);

  /** The least value from this one on that the rules allow a name. */
  long allowedFrom(Name name, long value);
}
