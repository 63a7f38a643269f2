package judge.engine.judging;

import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * Lets cases run side by side, and runs one again alone when the others may have caused its
 * failure.
 */
final class RetryAloneLock {
  private final ReentrantReadWriteLock lock = new ReentrantReadWriteLock(true);
  private final AtomicLong started = new AtomicLong();
  private final AtomicLong ended = new AtomicLong();

  /**
   * Does the work. If other work ran beside it and may explain the result, the retry is done alone.
   */
  <T> T run(Supplier<T> work, Predicate<T> othersMayExplain, UnaryOperator<T> retry) {
    T result;
    boolean crowded;
    lock.readLock().lock();
    try {
      long before = ended.get();
      started.incrementAndGet();
      result = work.get();
      crowded = started.get() - before > 1;
    } finally {
      ended.incrementAndGet();
      lock.readLock().unlock();
    }
    return crowded && othersMayExplain.test(result) ? alone(() -> retry.apply(result)) : result;
  }

  <T> T alone(Supplier<T> work) {
    lock.writeLock().lock();
    try {
      return work.get();
    } finally {
      lock.writeLock().unlock();
    }
  }
}
