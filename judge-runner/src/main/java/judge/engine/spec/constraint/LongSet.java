package judge.engine.spec.constraint;

/** A set of numbers that takes no object for each. */
public final class LongSet {
  // No value of an input is Long.MIN_VALUE, so flipping the sign bit leaves 0 for an empty place.
  private long[] table;
  private int size;

  /** A count that an input claims may be wrong, so only so much room is made ahead. */
  public LongSet(long expected) {
    table = new long[4 * Integer.highestOneBit((int) Arithmetic.clamp(expected, 4, 1 << 20))];
  }

  /** A key for a pair, or for a tuple and its next value. */
  public static long pair(long first, long second) {
    long mixed = (first ^ first >>> 31) * 0x9e3779b97f4a7c15L;
    return (mixed ^ mixed >>> 29) * 0xbf58476d1ce4e5b9L + second;
  }

  boolean contains(long value) {
    return table[find(value ^ Long.MIN_VALUE)] != 0;
  }

  /** Returns false if it was there already. */
  public boolean add(long value) {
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

  /** What stands for a string in a set or a comparison. */
  public static long hash(String string) {
    long hash = 0;
    for (int i = 0; i < string.length(); i++) {
      hash = pair(hash, string.charAt(i));
    }
    return hash;
  }
}
