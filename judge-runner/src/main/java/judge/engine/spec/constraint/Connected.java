package judge.engine.spec.constraint;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import judge.model.spec.Origin;
import judge.model.spec.Spec;

/**
 * The edges join all the vertices.
 *
 * @param tree whether no edge may close a cycle
 */
record Connected(Group group, Origin origin, boolean tree) implements Property {
  static PropertyKind.Factory of(boolean tree) {
    // A tree's vertices follow from the number of its edges.
    return (group, origin) ->
        new Connected(tree && group.upper() == null ? group.asNumbered() : group, origin, tree);
  }

  @Override
  public Check check(Ranges ranges) {
    long first = ranges.low(requireNonNull(group.lower()));
    long vertices = ranges.high(group.span());
    // No input within the limit on size has the edges to connect more vertices than this.
    int held = vertices <= Spec.MAX_INPUT_BYTES / 4 ? (int) Math.max(1, vertices) : 1;
    DisjointSets parts = new DisjointSets(held);
    return new Check() {
      private long edges;
      private long joins;

      private int vertex(long label) {
        return (int) Arithmetic.clamp(label - first, 0, held - 1);
      }

      @Override
      public boolean allows(long from, long to) {
        return !tree || edges == 0 || parts.find(vertex(from)) != parts.find(vertex(to));
      }

      @Override
      public void add(long from, long to) {
        edges++;
        joins += parts.join(vertex(from), vertex(to)) ? 1 : 0;
      }

      @Override
      public Optional<String> whatIsWrong() {
        return tree && edges > joins
            ? Optional.of("the edges have a loop")
            : joins < vertices - 1 ? Optional.of("the graph is not connected") : Optional.empty();
      }
    };
  }

  @Override
  public void boundCount(Bounds bounds) {
    if (group.size() != null) {
      bounds.atMost(group.span().plus(-1), group.size(), origin);
      if (tree) {
        bounds.atMost(group.size(), group.span().plus(-1), origin);
      }
    }
  }

  @Override
  public void propose(Proposal proposal) {
    proposal.require(Proposal.Trait.CONNECTED);
  }

  @Override
  public boolean isMetByProposal() {
    return true;
  }
}
