package judge.engine.cache;

import java.util.Map;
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
    while (true) {
      FutureTask<V> task = tasks.computeIfAbsent(key, any -> new FutureTask<>(work));
      task.run();
      try {
        return Tasks.await(task);
      } catch (CancelledException e) {
        // The thread that did the work gave it up, but this one may still want it.
        if (task.isDone()) {
          tasks.remove(key, task);
        }
        Interruption.check();
      }
    }
  }
}
