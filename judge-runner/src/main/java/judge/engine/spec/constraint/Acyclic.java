package judge.engine.spec.constraint;

import java.util.Arrays;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import judge.model.spec.Expr;
import judge.model.spec.Origin;
import judge.model.spec.Spec;

/** The edges, each from its first vertex to its second, have no cycle. */
record Acyclic(Group group, Origin origin) implements Property {
  @Override
  public Check check(Ranges ranges) {
    LongList ends = new LongList();
    return new Check() {
      @Override
      public void add(long from, long to) {
        ends.add(from);
        ends.add(to);
      }

      @Override
      public Optional<String> whatIsWrong() {
        return hasCycle(compact(ends.from(0)))
            ? Optional.of("the edges have a cycle")
            : Optional.empty();
      }
    };
  }

  /** Numbers the vertices from 0, in a range that is in proportion to the edges. */
  private static int[] compact(long[] ends) {
    LongSummaryStatistics labels = LongStream.of(ends).summaryStatistics();
    boolean dense =
        ends.length == 0 || Arithmetic.span(labels.getMin(), labels.getMax()) <= 4L * ends.length;
    long[] sorted = dense ? ends : LongStream.of(ends).sorted().toArray();
    int[] vertices = new int[ends.length];
    Arrays.setAll(
        vertices,
        i -> dense ? (int) (ends[i] - labels.getMin()) : Arrays.binarySearch(sorted, ends[i]));
    return vertices;
  }

  /** Takes away vertices that no edge enters, until only cycles are left. */
  private static boolean hasCycle(int[] ends) {
    int[] entering = new int[IntStream.of(ends).max().orElse(0) + 1];
    // The edges that leave a vertex are linked by the index of their far end, where 0 is none.
    int[] firstEdge = new int[entering.length];
    int[] nextEdge = new int[ends.length / 2];
    for (int end = 1; end < ends.length; end += 2) {
      entering[ends[end]]++;
      nextEdge[end / 2] = firstEdge[ends[end - 1]];
      firstEdge[ends[end - 1]] = end;
    }
    int[] free = new int[entering.length];
    int found = 0;
    for (int vertex = 0; vertex < entering.length; vertex++) {
      free[found] = vertex;
      found += entering[vertex] == 0 ? 1 : 0;
    }
    for (int at = 0; at < found; at++) {
      for (int end = firstEdge[free[at]]; end != 0; end = nextEdge[end / 2]) {
        if (--entering[ends[end]] == 0) {
          free[found++] = ends[end];
        }
      }
    }
    return found < entering.length;
  }

  /** One vertex can have no edge, and two can have any number. */
  @Override
  public void boundCount(Bounds bounds) {
    if (group.size() != null) {
      bounds.atMost(
          group.size(),
          group.span().plus(-1).times(Expr.of(bounds.reaching ? Spec.MAX_INPUT_BYTES : Bounds.CAP)),
          origin);
    }
  }

  @Override
  public void propose(Proposal proposal) {
    proposal.require(Proposal.Trait.ACYCLIC);
  }

  @Override
  public boolean isMetByProposal() {
    return true;
  }
}
