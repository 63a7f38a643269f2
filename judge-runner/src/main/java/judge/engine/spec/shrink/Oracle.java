package judge.engine.spec.shrink;

import org.jspecify.annotations.Nullable;

/**
 * Tries candidates for the shrinker.
 *
 * @param <F> what is known of a failure
 */
public interface Oracle<F> {
  /**
   * What came of a candidate.
   *
   * @param failure null unless it is valid and fails as the original does
   */
  record Outcome<F>(boolean valid, @Nullable F failure) {}

  /** Called from many threads, which are interrupted when a result is no longer wanted. */
  Outcome<F> test(byte[] candidate);

  /** Hears of each candidate whose outcome counted, in order. A failure is the new best. */
  void tried(Outcome<F> outcome);
}
