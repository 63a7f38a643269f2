package judge.engine.search;

import java.time.Duration;
import java.util.OptionalInt;
import java.util.concurrent.atomic.AtomicInteger;

/** The size from which a search has found its reference too slow. Safe for many threads. */
public final class SlowReference {
  private static final int NEVER = Integer.MAX_VALUE;

  private final AtomicInteger from = new AtomicInteger(NEVER);

  private volatile boolean keepsUp;

  /**
   * @param both how long the reference and the solution took together on an input of full size
   */
  void noteLargest(Duration both, Duration solution) {
    keepsUp = both.compareTo(solution.multipliedBy(3).plusMillis(300)) < 0;
  }

  boolean keepsUp() {
    return keepsUp && from.get() == NEVER;
  }

  boolean skips(int size) {
    return size >= from.get();
  }

  /**
   * Returns false if that leaves no size to compare. Sizes just below would be nearly as slow, so
   * they go too.
   */
  boolean noteTooSlow(int size) {
    from.accumulateAndGet(Math.max(2, size - size / 4), Math::min);
    return size > 1;
  }

  /** Nine in ten inputs stay at sizes whose outputs can be compared. */
  public GeneratorArguments preferCompared(GeneratorArguments arguments) {
    int limit = from.get();
    return arguments.size() < limit || arguments.seed() % 10 == 0
        ? arguments
        : new GeneratorArguments(arguments.seed(), 1 + arguments.size() % (limit - 1));
  }

  /** The size from which it is not run, if there is one. */
  public OptionalInt from() {
    return from.get() == NEVER ? OptionalInt.empty() : OptionalInt.of(from.get());
  }
}
