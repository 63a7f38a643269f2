package judge.engine.spec.constraint;

import judge.model.spec.Expr;
import judge.model.spec.Operator;
import judge.model.spec.Origin;

/** No edge is a loop, and no two join the same vertices. */
record SimpleGraph(Group group, Origin origin) implements Property {
  @Override
  public Check check(Ranges ranges) {
    LongSet seen = new LongSet(group.expected(ranges));
    return new Check() {
      @Override
      public boolean allows(long from, long to) {
        return from != to && !seen.contains(LongSet.pair(Math.min(from, to), Math.max(from, to)));
      }

      @Override
      public void add(long from, long to) {
        seen.add(LongSet.pair(Math.min(from, to), Math.max(from, to)));
      }
    };
  }

  @Override
  public void boundCount(Bounds bounds) {
    if (group.size() != null) {
      bounds.atMost(
          group.size(),
          Operator.DIVIDE.of(group.span().times(group.span().plus(-1)), Expr.of(2)),
          origin);
    }
  }

  @Override
  public void propose(Proposal proposal) {
    proposal.require(Proposal.Trait.SIMPLE);
  }

  @Override
  public boolean isMetByProposal() {
    return true;
  }
}
