package judge.engine.judging;

import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Lets cases run side by side, and runs one again alone when the load may have caused its TLE. */
final class RetryAloneLock {
  private final ReentrantReadWriteLock lock = new ReentrantReadWriteLock(true);
  private final AtomicLong started = new AtomicLong();
  private final AtomicLong ended = new AtomicLong();

  /** Does the work, and again alone if other work ran beside it and may explain the result. */
  <T> T run(Supplier<T> work, Predicate<T> loadMayExplain) {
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
    if (!crowded || !loadMayExplain.test(result)) {
      return result;
    }
    lock.writeLock().lock();
    try {
      return work.get();
    } finally {
      lock.writeLock().unlock();
    }
  }
}
