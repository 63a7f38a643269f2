package judge.engine.search;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.function.LongFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;
import judge.engine.judging.Session;
import judge.support.concurrency.CancelledException;
import judge.support.concurrency.Interruption;
import org.jspecify.annotations.Nullable;

/**
 * Tries generated inputs until one fails. Workers run ahead, but results are taken in order, so the
 * failure that is found does not depend on how many there are.
 */
public final class CounterexampleSearch {
  /** The arguments of the input with each index, how many inputs to try, and for how long. */
  public record Scope(LongFunction<GeneratorArguments> arguments, long count, Duration time) {}

  /**
   * @param exact whether {@code distinct} was counted, and not estimated
   */
  public record Progress(long tried, long distinct, boolean exact, Duration elapsed) {}

  // These first inputs are validated whether or not they fail.
  private static final int ALWAYS_VALIDATED = 4;
  private static final long PROGRESS_MILLIS = 100;

  private final Testers testers;
  private final RandomTester tester;
  private final Scope scope;
  private final Predicate<TestedInput> wanted;
  private Pass pass;

  public CounterexampleSearch(
      Testers testers, RandomTester tester, Scope scope, Predicate<TestedInput> wanted) {
    this.testers = testers;
    this.tester = tester;
    this.scope = scope;
    this.wanted = wanted;
    pass = new Pass();
  }

  public Progress progress() {
    return pass.progress();
  }

  /**
   * The first failure of the kind wanted. Once a host is caught differing from an ordinary process,
   * the inputs that passed prove nothing, so the search starts again without that host.
   */
  public Optional<TestedInput> find(Consumer<Progress> listener) {
    Optional<TestedInput> found = pass.run(listener);
    while (pass.isInDoubt()) {
      Optional<TestedInput> earlier = found;
      pass = new Pass();
      found = pass.run(listener).or(() -> earlier);
    }
    return found;
  }

  /** One search from the first input on. */
  private final class Pass {
    private final long started = System.nanoTime();
    private final int mismatches = testers.hosts().mismatches();
    private final DistinctCounter distinct = new DistinctCounter();
    // The hashes of inputs that were done before an earlier one was.
    private final Map<Long, Long> ahead = new HashMap<>();
    private long next;
    private long tried;
    private int workers;
    // The index after the last input that still matters, and what happened on that input.
    private long end = scope.count();
    private @Nullable TestedInput failure;
    private @Nullable RuntimeException fault;

    boolean isInDoubt() {
      return testers.hosts().mismatches() != mismatches;
    }

    Optional<TestedInput> run(Consumer<Progress> listener) {
      Session session = testers.session();
      workers = session.jobs();
      List<Future<Object>> running =
          Stream.generate(() -> session.workers().submit(Executors.callable(this::work)))
              .limit(session.jobs())
              .toList();
      try {
        while (!awaitEnd()) {
          listener.accept(progress());
        }
        return result();
      } finally {
        running.forEach(worker -> worker.cancel(true));
      }
    }

    private synchronized boolean awaitEnd() {
      try {
        if (tried < end && workers > 0) {
          wait(PROGRESS_MILLIS);
        }
      } catch (InterruptedException e) {
        throw new CancelledException();
      }
      Interruption.check();
      return tried >= end || workers == 0;
    }

    private synchronized Optional<TestedInput> result() {
      if (fault != null) {
        throw fault;
      }
      return Optional.ofNullable(failure);
    }

    private void work() {
      try {
        for (long index = take(); index >= 0; index = take()) {
          try {
            RandomTester.Outcome outcome =
                tester.run(scope.arguments().apply(index), index < ALWAYS_VALIDATED);
            TestedInput failed = outcome.failure();
            finish(
                index, outcome.hash(), failed != null && wanted.test(failed) ? failed : null, null);
          } catch (RuntimeException e) {
            finish(index, 0, null, e);
          }
        }
      } finally {
        leave();
      }
    }

    /** The next input's index, or -1 if there is no more to do. */
    private synchronized long take() {
      boolean late = next > 0 && elapsed().compareTo(scope.time()) >= 0;
      return next >= end || late || isInDoubt() ? -1 : next++;
    }

    private synchronized void finish(
        long index, long hash, @Nullable TestedInput failed, @Nullable RuntimeException thrown) {
      if (index < end && (failed != null || thrown != null)) {
        end = index + 1;
        failure = failed;
        fault = thrown;
      }
      if (!(thrown instanceof CancelledException)) {
        ahead.put(index, hash);
      }
      while (tried < end && ahead.containsKey(tried)) {
        distinct.add(requireNonNull(ahead.remove(tried++)));
      }
      if (tried >= end) {
        notifyAll();
      }
    }

    private synchronized void leave() {
      workers--;
      notifyAll();
    }

    public synchronized Progress progress() {
      return new Progress(tried, Math.min(tried, distinct.count()), distinct.isExact(), elapsed());
    }

    private Duration elapsed() {
      return Duration.ofNanos(System.nanoTime() - started);
    }
  }
}
