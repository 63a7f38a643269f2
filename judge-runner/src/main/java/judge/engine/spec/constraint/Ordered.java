package judge.engine.spec.constraint;

import judge.model.spec.Origin;

/**
 * Each value stands in the same order to the one before it.
 *
 * @param strict whether neighbours must differ
 */
record Ordered(Group group, Origin origin, boolean ascending, boolean strict) implements Property {
  static PropertyKind.Factory of(boolean ascending, boolean strict) {
    return (group, origin) -> new Ordered(group, origin, ascending, strict);
  }

  @Override
  public Check check(Ranges ranges) {
    return new Check() {
      private long previous = Long.MIN_VALUE;

      @Override
      public boolean allows(long value, long none) {
        long rank = ascending ? value : -value;
        return strict ? rank > previous : rank >= previous;
      }

      @Override
      public void add(long value, long none) {
        previous = ascending ? value : -value;
      }
    };
  }

  @Override
  public void boundCount(Bounds bounds) {
    if (strict) {
      new Distinct(group, origin).boundCount(bounds);
    }
  }

  @Override
  public void propose(Proposal proposal) {
    proposal.require(ascending ? Proposal.Trait.ASCENDING : Proposal.Trait.DESCENDING);
    if (strict) {
      proposal.require(Proposal.Trait.DISTINCT);
    }
  }
}
