package judge.engine.process;

/**
 * A run's elapsed time, without the time for which the judge was stopped, as by Ctrl-Z. A running
 * judge reads the clock every few milliseconds, so a long gap between readings is such a stop.
 */
public final class RunClock {
  private static final long MAX_GAP_NANOS = 750_000_000;

  private long lastReading = System.nanoTime();
  private long elapsed;

  public synchronized long nanos() {
    long now = System.nanoTime();
    if (now - lastReading <= MAX_GAP_NANOS) {
      elapsed += now - lastReading;
    }
    lastReading = now;
    return elapsed;
  }
}
