package judge.engine.cache;

import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.FutureTask;
import judge.support.concurrency.CancelledException;
import judge.support.concurrency.Interruption;
import judge.support.concurrency.Tasks;

/** Does each piece of work once, however many threads ask, and remembers its result or failure. */
public final class Memo<K, V> {
  private final Map<K, FutureTask<V>> tasks = new ConcurrentHashMap<>();

  /** The first caller does the work on its own thread, while later ones wait. */
  public V get(K key, Callable<V> work) {
    return get(key, work, /* keepsFailure= */ true);
  }

  /** As {@link #get}, but after a failure the next caller does the work again. */
  public V getUnlessFailed(K key, Callable<V> work) {
    return get(key, work, /* keepsFailure= */ false);
  }

  private V get(K key, Callable<V> work, boolean keepsFailure) {
    while (true) {
      FutureTask<V> own = new FutureTask<>(work);
      FutureTask<V> task = Objects.requireNonNullElse(tasks.putIfAbsent(key, own), own);
      task.run();
      try {
        return Tasks.await(task);
      } catch (RuntimeException e) {
        // Work that was given up is no result, and this thread may still want it.
        boolean cancelled = e instanceof CancelledException;
        if (task.isDone() && (cancelled || !keepsFailure)) {
          tasks.remove(key, task);
        }
        if (!cancelled && (keepsFailure || task == own)) {
          throw e;
        }
        Interruption.check();
      }
    }
  }

  public void forget(K key) {
    tasks.remove(key);
  }
}
