package judge.engine.spec.shrink;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import judge.engine.spec.infer.InputText;
import judge.engine.spec.shrink.Oracle.Outcome;
import judge.support.concurrency.CancelledException;
import judge.support.concurrency.Interruption;
import judge.support.concurrency.Tasks;
import org.jspecify.annotations.Nullable;

/**
 * Holds the smallest failing text, and tries moves on it. Workers run ahead, but outcomes are taken
 * in the moves' order and the first failure wins, so the number of workers changes only the speed.
 */
final class Attempts<F> {
  /** The time budget is spent. */
  static final class OutOfTimeException extends RuntimeException {}

  private record Try<F>(int index, ByteBuffer key, String candidate, Future<Outcome<F>> outcome) {}

  private final Oracle<F> oracle;
  private final Tasks workers;
  private final int ahead;
  private final long deadline;

  // The candidates that did not fail, by digest, and whether each was valid.
  private final Map<ByteBuffer, Boolean> spent = new HashMap<>();

  // For each kind of move in this sweep, how many in a row were invalid.
  private final Map<String, Integer> refusals = new HashMap<>();
  private Predicate<byte[]> allowed = any -> true;
  private int maxRefusals = Integer.MAX_VALUE;
  private InputText best;

  Attempts(String start, Oracle<F> oracle, Tasks workers, int jobs, Duration budget) {
    this.best = new InputText(start);
    this.oracle = oracle;
    this.workers = workers;
    this.ahead = 2 * jobs;
    this.deadline = System.nanoTime() + budget.toNanos();
  }

  InputText best() {
    return best;
  }

  /** Takes every other candidate for invalid, without asking the oracle. */
  void tryOnly(Predicate<byte[]> filter) {
    allowed = filter;
  }

  /** Until the next sweep, a kind of move is given up once so many in a row were invalid. */
  void giveUpAfter(int invalidInARow) {
    maxRefusals = invalidInARow;
    refusals.clear();
  }

  /** Sweeps with runs that cover so many items, then with runs half as long, down to one. */
  void halving(int items, BiFunction<InputText, Integer, List<Move>> moves) {
    for (int run = Integer.highestOneBit(Math.max(0, 2 * items - 1)); run > 0; run /= 2) {
      int length = run;
      sweep(text -> moves.apply(text, length));
    }
  }

  /** Goes through the moves once. After a success, the new text's moves go on from that place. */
  void sweep(Function<InputText, List<Move>> moves) {
    refusals.clear();
    int place = 0;
    while (place >= 0) {
      place = firstFailing(moves.apply(best), place);
    }
  }

  /** Takes the first of the moves that fails, and says whether one did. */
  boolean attempt(List<Move> moves) {
    return firstFailing(moves, 0) >= 0;
  }

  private int firstFailing(List<Move> moves, int from) {
    IntPredicate hopeful = i -> refusals.getOrDefault(moves.get(i).kind(), 0) < maxRefusals;
    Deque<Try<F>> running = new ArrayDeque<>();
    try {
      for (int next = from; next < moves.size() || !running.isEmpty(); ) {
        if (next < moves.size() && running.size() < ahead) {
          start(next, hopeful.test(next) ? moves.get(next).candidate().get() : null, running);
          next++;
          continue;
        }
        Try<F> first = running.element();
        if (hopeful.test(first.index()) && settle(first, moves.get(first.index()).kind())) {
          return first.index();
        }
        running.remove().outcome().cancel(true);
      }
      return -1;
    } finally {
      // The waiting ones first, or a worker that is freed would start one of them.
      running.descendingIterator().forEachRemaining(later -> later.outcome().cancel(true));
    }
  }

  private void start(int index, @Nullable String candidate, Deque<Try<F>> running) {
    Interruption.check();
    if (System.nanoTime() - deadline > 0) {
      throw new OutOfTimeException();
    } else if (candidate != null && best.yieldsTo(candidate)) {
      byte[] bytes = candidate.getBytes(ISO_8859_1);
      ByteBuffer key = digest(bytes);
      if (!spent.containsKey(key) && !allowed.test(bytes)) {
        spent.put(key, false);
      }
      Boolean valid = spent.get(key);
      running.add(
          new Try<>(
              index,
              key,
              candidate,
              valid == null
                  ? workers.submit(() -> oracle.test(bytes))
                  : CompletableFuture.completedFuture(new Outcome<>(valid, null))));
    }
  }

  /** Takes a candidate's outcome, and says whether it failed. */
  private boolean settle(Try<F> next, String kind) {
    Boolean known = spent.get(next.key());
    Outcome<F> outcome = known == null ? await(next.outcome()) : new Outcome<>(known, null);
    if (known == null) {
      oracle.tried(outcome);
    }
    refusals.put(kind, outcome.valid() ? 0 : refusals.getOrDefault(kind, 0) + 1);
    if (outcome.failure() == null) {
      spent.put(next.key(), outcome.valid());
      return false;
    }
    best = new InputText(next.candidate());
    return true;
  }

  private Outcome<F> await(Future<Outcome<F>> outcome) {
    try {
      return outcome.get(deadline - System.nanoTime(), TimeUnit.NANOSECONDS);
    } catch (TimeoutException e) {
      throw new OutOfTimeException();
    } catch (InterruptedException e) {
      throw new CancelledException();
    } catch (ExecutionException | CancellationException e) {
      return Tasks.await(outcome);
    }
  }

  private static ByteBuffer digest(byte[] bytes) {
    try {
      return ByteBuffer.wrap(MessageDigest.getInstance("SHA-256").digest(bytes));
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }
}
