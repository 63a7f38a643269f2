package judge.engine.spec.generate;

import java.util.Set;
import java.util.SplittableRandom;
import judge.engine.spec.constraint.Arithmetic;
import judge.engine.spec.constraint.LongSet;
import judge.engine.spec.constraint.Proposal;

/** Makes the edges of a graph, or pairs that all differ. */
final class GraphMaker {
  private GraphMaker() {}

  /**
   * The two ends of each edge in turn, from 0. None if there are too few vertices.
   *
   * @param order as that of a {@link Group}
   * @param mostLabels the most vertices that are worth shuffling
   */
  static long[] edges(
      Set<Proposal.Trait> traits,
      int order,
      int size,
      long vertices,
      ValuePattern pattern,
      long mostLabels,
      SplittableRandom random) {
    long pairs = Arithmetic.multiply(vertices, vertices - 1) / 2;
    boolean acyclic = traits.contains(Proposal.Trait.ACYCLIC);
    boolean simple =
        traits.contains(Proposal.Trait.SIMPLE)
            || (traits.contains(Proposal.Trait.DISTINCT) && size <= pairs);
    boolean loopless = simple || acyclic;
    if (loopless && size > (simple ? pairs : Arithmetic.multiply(size, vertices - 1))) {
      return new long[0];
    }
    GraphShape shape = GraphShape.like(pattern).orElse(GraphShape.RANDOM);
    long inTree =
        traits.contains(Proposal.Trait.CONNECTED) || pattern != ValuePattern.RANDOM
            ? vertices - 1
            : 0;
    long[] ends = new long[2 * size];
    LongSet seen = new LongSet(simple ? size : 0);
    for (int edge = 0; edge < size; ) {
      long to = edge < inTree ? edge + 1L : random.nextLong(vertices);
      long from = edge < inTree ? shape.parent(to, vertices, random) : random.nextLong(vertices);
      if (!(loopless && from == to)
          && (!simple
              || size <= inTree
              || seen.add(LongSet.pair(Math.min(from, to), Math.max(from, to))))) {
        ends[2 * edge] = Math.min(from, to);
        ends[2 * edge++ + 1] = Math.max(from, to);
      }
    }
    // A path or a star hurts most from the first vertex, where solutions start.
    boolean mixed = shape != GraphShape.PATH && shape != GraphShape.STAR;
    long[] labels =
        mixed && order == 0 && vertices <= mostLabels
            ? ListMaker.shuffle(ListMaker.counting(0, (int) vertices), 1, random)
            : null;
    for (int i = 0; i < ends.length; i += 2) {
      boolean turned =
          order < 0
              || (order == 0 && !acyclic && (mixed || i / 2 >= inTree) && random.nextBoolean());
      long from = ends[turned ? i + 1 : i];
      long to = ends[turned ? i : i + 1];
      ends[i] = labels == null ? from : labels[(int) from];
      ends[i + 1] = labels == null ? to : labels[(int) to];
    }
    return mixed ? ListMaker.shuffle(ends, 2, random) : ends;
  }
}
