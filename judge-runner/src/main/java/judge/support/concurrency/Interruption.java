package judge.support.concurrency;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import judge.support.files.Scratch;

/**
 * Turns Ctrl-C and SIGTERM into an orderly end. Every run notices the request, kills its processes
 * and throws {@link CancelledException}; the JVM waits for the command to unwind, then exits with
 * 130 or 143.
 */
public final class Interruption {
  private static final CountDownLatch REQUESTED = new CountDownLatch(1);
  private static final CountDownLatch UNWOUND = new CountDownLatch(1);

  private Interruption() {}

  /** Makes the JVM's exit wait, for ten seconds at most, until {@link #unwound} is called. */
  public static void install() {
    Thread command = Thread.currentThread();
    Runtime.getRuntime()
        .addShutdownHook(
            new Thread(
                () -> {
                  REQUESTED.countDown();
                  // A command that waits for a key or a file is not running anything, and must be
                  // woken.
                  if (!await(UNWOUND, 1000)) {
                    command.interrupt();
                    await(UNWOUND, Scratch.anyOpen() ? 9000 : 0);
                  }
                }));
  }

  public static void unwound() {
    UNWOUND.countDown();
  }

  public static boolean requested() {
    return REQUESTED.getCount() == 0;
  }

  /** Whether a signal has come, or this thread's work was cancelled. */
  public static boolean isCancelled() {
    return requested() || Tasks.cancelled();
  }

  /** Throws {@link CancelledException} if the work {@link #isCancelled}. */
  public static void check() {
    if (isCancelled()) {
      throw new CancelledException();
    }
  }

  /** Sleeps, unless {@link #check} would throw. */
  public static void pause(long millis) {
    await(REQUESTED, millis);
    check();
  }

  private static boolean await(CountDownLatch latch, long millis) {
    try {
      return latch.await(millis, TimeUnit.MILLISECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return false;
    }
  }
}
