package judge.engine.spec;

/** A set of numbers that takes no object for each. */
final class LongSet {
  // No value of an input is Long.MIN_VALUE, so flipping the sign bit leaves 0 for an empty place.
  private long[] table = new long[16];
  private int size;

  /** A key for a pair, or for a tuple and its next value. */
  static long pair(long first, long second) {
    long mixed = (first ^ first >>> 31) * 0x9e3779b97f4a7c15L;
    return (mixed ^ mixed >>> 29) * 0xbf58476d1ce4e5b9L + second;
  }

  boolean contains(long value) {
    return table[find(value ^ Long.MIN_VALUE)] != 0;
  }

  /** Returns false if it was there already. */
  boolean add(long value) {
    int at = find(value ^ Long.MIN_VALUE);
    if (table[at] != 0) {
      return false;
    }
    table[at] = value ^ Long.MIN_VALUE;
    if (++size * 2 > table.length) {
      long[] old = table;
      table = new long[2 * old.length];
      for (long key : old) {
        if (key != 0) {
          table[find(key)] = key;
        }
      }
    }
    return true;
  }

  private int find(long key) {
    int at = (int) (pair(key, 0) >>> Long.numberOfLeadingZeros(table.length - 1));
    while (table[at] != 0 && table[at] != key) {
      at = (at + 1) & (table.length - 1);
    }
    return at;
  }
}
