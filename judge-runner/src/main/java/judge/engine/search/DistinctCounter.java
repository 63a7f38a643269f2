package judge.engine.search;

import java.util.HashSet;
import java.util.Set;
import java.util.SplittableRandom;

/**
 * Counts distinct inputs in bounded memory. The count is exact up to a limit. Past that, only the
 * hashes that start with some zero bits are kept, and each stands for the many that were not.
 */
final class DistinctCounter {
  private static final int MAX_KEPT = 200_000;

  private final Set<Long> kept = new HashSet<>();
  private int zeros;

  /** FNV-1a, mixed once more so that its leading bits depend on the last byte too. */
  static long hash(byte[] input) {
    long hash = 0xcbf29ce484222325L;
    for (byte value : input) {
      hash = (hash ^ (value & 0xff)) * 0x100000001b3L;
    }
    return new SplittableRandom(hash).nextLong();
  }

  void add(long hash) {
    if (Long.numberOfLeadingZeros(hash) >= zeros && kept.add(hash) && kept.size() > MAX_KEPT) {
      zeros++;
      kept.removeIf(other -> Long.numberOfLeadingZeros(other) < zeros);
    }
  }

  boolean isExact() {
    return zeros == 0;
  }

  long count() {
    return (long) kept.size() << zeros;
  }

  /** It may say no for a hash that was added, once the count is no longer exact. */
  boolean has(long hash) {
    return kept.contains(hash);
  }
}
