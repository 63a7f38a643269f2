package judge.command.stress.shrink;

import java.util.BitSet;
import java.util.List;
import judge.command.stress.shrink.Text.Token;
import org.jspecify.annotations.Nullable;

/**
 * Series that lose their items together, as the rows of a grid lose a column.
 *
 * @param kind equal for dimensions that rest on the same guess
 * @param count the number that goes down with each item, if there is one
 * @param series each has {@code size} items, or one fewer, as a tree's list of parents has
 */
record Dimension(String kind, @Nullable Token count, int size, List<Series> series) {
  static Dimension of(String kind, @Nullable Token count, Series series) {
    return new Dimension(kind, count, series.size(), List.of(series));
  }

  /** The moves that each take out one run of so many items. */
  List<Move> moves(Text text, int run) {
    return Move.overRuns(
        kind,
        size,
        run,
        items -> {
          Edit edit = new Edit(text);
          drop(edit, items, List.of());
          return count != null && count.value() < items.cardinality() ? null : edit.result();
        });
  }

  /** Takes the items out of every series but those spared, and lowers the count. */
  void drop(Edit edit, BitSet items, List<Series> spared) {
    // A series that is one short has no item for the first, so the next that stays loses its own.
    BitSet shifted = items.get(1, Math.max(1, size));
    if (items.get(0) && shifted.nextClearBit(0) < size - 1) {
      shifted.set(shifted.nextClearBit(0));
    }
    for (Series one : series) {
      if (!spared.contains(one)) {
        one.drop(edit, one.size() == size ? items : shifted);
      }
    }
    if (count != null) {
      edit.set(count, count.value() - items.cardinality());
    }
  }
}
