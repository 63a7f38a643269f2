package judge.engine.spec.generate;

import java.util.List;
import java.util.SplittableRandom;
import judge.support.concurrency.Interruption;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;

/**
 * How a row, a sub-test or a whole input is tried again with the same sizes, and how much work may
 * go into that.
 */
final class Retries {
  private static final int MAX_RETRIES = 40;
  private static final int FIRST_WITH_SLACK = 9;

  // A failure costs as much as this many bytes, however early it comes.
  static final int OVERHEAD = 100;

  // Picking a value costs as much as this many.
  static final int PICK = 4;

  /** From the second retry on: the pattern of lists, and that of single numbers. */
  private static final List<List<ValuePattern>> PATTERNS =
      List.of(
          List.of(ValuePattern.RANDOM, ValuePattern.RANDOM),
          List.of(ValuePattern.RANDOM, ValuePattern.GREATEST),
          List.of(ValuePattern.ASCENDING, ValuePattern.GREATEST),
          List.of(ValuePattern.LEAST, ValuePattern.GREATEST),
          List.of(ValuePattern.GREATEST, ValuePattern.LEAST),
          List.of(ValuePattern.DESCENDING, ValuePattern.GREATEST),
          List.of(ValuePattern.ALTERNATING, ValuePattern.RANDOM));

  final SplittableRandom random;
  private long allowance = 2 * Units.MIB;
  private int timesOver = 14;
  private long discarded;
  private long longest;

  Retries(SplittableRandom random) {
    this.random = random;
  }

  /** For one of many attempts, of which none should take long. */
  static Retries few(SplittableRandom random) {
    Retries few = new Retries(random);
    few.allowance = 16 * Units.KIB;
    few.timesOver = 1;
    return few;
  }

  /** The parts of an input may spend only half, so that some is left for the whole. */
  boolean allows(int retry, boolean whole) {
    return retry <= MAX_RETRIES && discarded <= (allowance + timesOver * longest) * (whole ? 2 : 1);
  }

  void discard(long bytes, long length) {
    Interruption.check();
    discarded += bytes;
    longest = Math.max(longest, length);
  }

  /** Null to keep the plan's. */
  @Nullable ValuePattern pattern(int retry, boolean list) {
    return retry < 2
        ? null
        : PATTERNS
            .get(
                retry - 2 < PATTERNS.size()
                    ? retry - 2
                    : random.nextBoolean() ? 0 : random.nextInt(PATTERNS.size()))
            .get(list ? 0 : 1);
  }

  /**
   * How far a size moves from the one that was asked for, which may just be odd where an even one
   * is needed.
   */
  int slack(int retry) {
    return retry < FIRST_WITH_SLACK ? 0 : retry % 2 == 1 ? 1 : random.nextInt(retry / 3);
  }
}
