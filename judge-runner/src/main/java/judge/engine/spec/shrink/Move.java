package judge.engine.spec.shrink;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A way to a candidate, which is built only when its turn comes.
 *
 * @param kind equal for moves that rest on the same guess, and so are refuted together
 * @param candidate gives null if the move turns out not to apply
 */
record Move(String kind, Supplier<@Nullable String> candidate) {
  /**
   * One move for each run of so many items, from the last to the first. There are none if a run of
   * half the length would also cover all the items.
   */
  static List<Move> overRuns(
      String kind, int items, int run, Function<BitSet, @Nullable String> candidate) {
    List<Move> moves = new ArrayList<>();
    for (int end = items; end > 0 && run < 2 * items; end -= run) {
      int to = end;
      moves.add(
          new Move(
              kind,
              () -> {
                BitSet chosen = new BitSet();
                chosen.set(Math.max(0, to - run), to);
                return candidate.apply(chosen);
              }));
    }
    return moves;
  }
}
