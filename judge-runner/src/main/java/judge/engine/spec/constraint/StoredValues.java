package judge.engine.spec.constraint;

import java.util.List;
import java.util.stream.Stream;
import judge.model.spec.Expr;
import judge.model.spec.Name;
import judge.model.spec.Scope;

/** The values that one name has had, by their positions in the blocks that repeat it. */
public final class StoredValues {
  // What a search gives in place of an index.
  static final int ABSENT = -1;
  static final int CURRENT = -2;
  static final int LATER = -3;

  /** This and all below stand for the positions of the row that is being planned. */
  private static final int PLANNED = -4;

  /**
   * The last holds the values. Each other holds, for each row, where its items start in the next.
   */
  private final LongList[] levels;

  private final LongList values;
  private final Name leafPosition;
  private final long least;
  private final long most;
  private boolean awaited;

  // While the next row is being planned, the range of each of its positions.
  private long[] floor = {};
  private long[] ceiling = {};

  /** The range is that of the values still to come. */
  public StoredValues(List<Scope> repeats, long least, long most) {
    int depth = repeats.size();
    leafPosition = repeats.get(depth - 1).position;
    levels = Stream.generate(LongList::new).limit(depth).toArray(LongList[]::new);
    values = levels[depth - 1];
    this.least = least;
    this.most = most;
  }

  /**
   * Notes that the block at a level starts a repetition, and forgets whatever came from there on.
   */
  public void begin(int level, long position) {
    awaited = level == levels.length - 1;

    cut(level, (int) (rowStart(level) + position - 1));
    if (!awaited) {
      levels[level].add(levels[level + 1].size());
    }
  }

  private int rowStart(int level) {
    return level == 0 ? 0 : (int) levels[level - 1].get(levels[level - 1].size() - 1);
  }

  private void cut(int level, int length) {
    if (length < levels[level].size()) {
      if (level + 1 < levels.length) {
        cut(level + 1, (int) levels[level].get(length));
      }
      levels[level].truncate(length);
    }
  }

  public void add(long value) {
    values.add(value);
    awaited = false;
  }

  /** The values in the latest repetition of the block that has so many levels down to it. */
  long[] latest(int depth) {
    int start = rowStart(depth);
    for (int level = depth; level + 1 < levels.length; level++) {
      start =
          start < levels[level].size() ? (int) levels[level].get(start) : levels[level + 1].size();
    }
    return values.from(start);
  }

  /** Whether a value is awaited, and at another place in its row than the last index says. */
  boolean isElsewhere(List<Expr> indices, Ranges ranges) {
    return awaited
        && ranges.low(indices.get(indices.size() - 1)) != ranges.low(leafPosition)
        && ranges.low == ranges.high;
  }

  int find(List<Expr> indices, Ranges ranges) {
    int start = 0;
    int end = levels[0].size();
    boolean latest = awaited || floor.length > 0;
    for (int level = 0; ; level++) {
      long index = ranges.low(indices.get(level));
      boolean last = level + 1 == levels.length;
      if (index < 1) {
        return ABSENT;
      } else if (index != ranges.high || index > end - start) {
        boolean known = latest && last && index == ranges.high;
        if (known && floor.length > 0) {
          return index > floor.length
              ? ABSENT
              : index == ranges.low(leafPosition) ? CURRENT : PLANNED - (int) (index - 1);
        }
        for (int deeper = level + 1; deeper < levels.length; deeper++) {
          if (ranges.low(indices.get(deeper)) < 1) {
            return ABSENT;
          }
        }
        return known && index == end - start + 1 ? CURRENT : LATER;
      }
      int at = start + (int) index - 1;
      if (last) {
        return at;
      }
      boolean lastRow = at + 1 == levels[level].size();
      latest &= lastRow;
      start = (int) levels[level].get(at);
      end = lastRow ? levels[level + 1].size() : (int) levels[level].get(at + 1);
    }
  }

  long low(int place) {
    return place >= 0 ? values.get(place) : place == LATER ? least : floor[PLANNED - place];
  }

  long high(int place) {
    return place >= 0 ? values.get(place) : place == LATER ? most : ceiling[PLANNED - place];
  }

  /**
   * Narrows a position of the row that is being planned. Any other has its value, or gets it later.
   */
  void narrow(int place, long low, long high) {
    if (place <= PLANNED) {
      floor[PLANNED - place] = Math.max(low(place), low);
      ceiling[PLANNED - place] = Math.min(high(place), high);
    }
  }

  /**
   * Has the positions of the next row stand for ranges, which rules then narrow. Empty arrays end
   * that.
   */
  public void foresee(long[] lows, long[] highs) {
    cut(levels.length - 1, rowStart(levels.length - 1));
    floor = lows;
    ceiling = highs;
  }
}
