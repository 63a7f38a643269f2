package judge.support.concurrency;

import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/** Threads for work that runs programs, and waiting for that work. */
public final class Tasks implements AutoCloseable {
  // Commons Exec clears a thread's interrupt, so cancelled work is also known by this.
  private static final ThreadLocal<BooleanSupplier> CANCELLED =
      ThreadLocal.withInitial(() -> () -> false);

  private final ExecutorService pool;

  public Tasks(int threads) {
    pool =
        Executors.newFixedThreadPool(
            threads,
            task -> {
              Thread thread = new Thread(task, "judge-worker");
              thread.setDaemon(true);
              return thread;
            });
  }

  /** Cancelling the future with an interrupt kills what the work is running. */
  public <T> Future<T> submit(Callable<T> work) {
    FutureTask<T> task =
        new FutureTask<>(work) {
          @Override
          public void run() {
            BooleanSupplier outer = CANCELLED.get();
            CANCELLED.set(() -> isCancelled() || pool.isShutdown() || outer.getAsBoolean());
            try {
              super.run();
            } finally {
              CANCELLED.set(outer);
            }
          }
        };
    try {
      pool.execute(task);
    } catch (RejectedExecutionException e) {
      task.cancel(false);
    }
    return task;
  }

  /** Whether the work that this thread is doing is no longer wanted. */
  static boolean cancelled() {
    return Thread.currentThread().isInterrupted() || CANCELLED.get().getAsBoolean();
  }

  /** The work's result, or what it threw. */
  public static <T> T await(Future<T> future) {
    try {
      return future.get();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancelledException();
    } catch (CancellationException e) {
      throw new CancelledException();
    } catch (ExecutionException e) {
      if (e.getCause() instanceof RuntimeException thrown) {
        throw thrown;
      }
      throw new IllegalStateException(e.getCause());
    }
  }

  /** Cancels what is left, and returns when its processes are dead. */
  @Override
  public void close() {
    for (Runnable waiting : pool.shutdownNow()) {
      ((Future<?>) waiting).cancel(false);
    }
    boolean interrupted = Thread.interrupted();
    try {
      pool.awaitTermination(8, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      interrupted = true;
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }
}
