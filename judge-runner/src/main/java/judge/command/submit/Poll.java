package judge.command.submit;

import java.time.Duration;
import java.util.Optional;
import java.util.function.LongConsumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import judge.support.concurrency.Interruption;

/** Asks again, less and less often, until there is an answer or the time is up. */
final class Poll {
  private static final long FIRST_PAUSE_MS = 500;
  private static final long MAX_PAUSE_MS = 10_000;

  private final Duration timeout;
  private final LongSupplier clockMs;
  private final LongConsumer sleepMs;
  private String lastFailure = "";

  Poll(Duration timeout) {
    this(timeout, () -> System.nanoTime() / 1_000_000, Interruption::pause);
  }

  Poll(Duration timeout, LongSupplier clockMs, LongConsumer sleepMs) {
    this.timeout = timeout;
    this.clockMs = clockMs;
    this.sleepMs = sleepMs;
  }

  /** A temporary failure counts as no answer; any other is thrown. */
  <T> Optional<T> until(Supplier<Optional<T>> request) {
    long deadline = clockMs.getAsLong() + timeout.toMillis();
    for (long pause = FIRST_PAUSE_MS; ; pause = Math.min(pause * 3 / 2, MAX_PAUSE_MS)) {
      try {
        Optional<T> answer = request.get();
        lastFailure = "";
        if (answer.isPresent()) {
          return answer;
        }
      } catch (SiteFailureException e) {
        if (!e.isTemporary()) {
          throw e;
        }
        lastFailure = " (" + e.getMessage() + ")";
        pause = Math.max(pause, e.retryAfter().toMillis());
      }
      long left = deadline - clockMs.getAsLong();
      if (left <= 0) {
        return Optional.empty();
      }
      sleepMs.accept(Math.min(pause, left));
    }
  }

  /** Why the last request failed, in brackets; empty if it did not. */
  String lastFailure() {
    return lastFailure;
  }
}
