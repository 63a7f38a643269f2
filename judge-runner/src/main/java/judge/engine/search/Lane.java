package judge.engine.search;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongFunction;
import java.util.function.Predicate;
import judge.support.concurrency.CancelledException;
import org.jspecify.annotations.Nullable;

/** One source of inputs with one check, and its share of a search's time. */
public final class Lane {
  /**
   * @param weight its part of the time, which grows and shrinks with what it pays
   * @param after how much work the other lanes do before it starts, if they are ready
   */
  public record Share(double weight, Kind kind, Duration after) {
    public static final Share ALL = new Share(1, Kind.FIXED, Duration.ZERO);

    /** What its weight depends on. */
    public enum Kind {
      /** It gets that part at least, whatever pays. */
      FIXED,
      OWN_PAY,
      /** It follows up what the others find, so it gains whenever any lane pays. */
      ANY_PAY
    }

    boolean fixed() {
      return kind == Kind.FIXED;
    }
  }

  /** What came of the input with one index. It has neither a run nor a fault if it was skipped. */
  record Attempt(
      long index,
      @Nullable Long hash,
      @Nullable TestedInput tested,
      boolean lead,
      boolean paid,
      @Nullable RuntimeException fault) {}

  // These first inputs are validated whether or not they fail.
  private static final int ALWAYS_VALIDATED = 4;

  final String name;
  final Check check;
  final Share share;
  private final LongFunction<Optional<Candidate>> source;
  private final @Nullable Predicate<TestedInput> feedback;

  // Workers run ahead, but attempts are counted in order.
  private final Map<Long, Attempt> ahead = new HashMap<>();
  private DistinctCounter distinct = new DistinctCounter();
  private long next;
  private long counted;
  private long tried;
  private long tested;
  private long skipped;
  private int doubts;
  private boolean reachesBounds;
  private @Nullable Attempt stop;

  /**
   * @param name what its inputs are called, as in "small inputs"
   * @param source gives the input with each index
   * @param feedback learns from each run, and says whether it paid. A lane that learns also skips
   *     the inputs that it has had; null for neither
   */
  public Lane(
      String name,
      LongFunction<Optional<Candidate>> source,
      Check check,
      Share share,
      @Nullable Predicate<TestedInput> feedback) {
    this.name = name;
    this.source = source;
    this.check = check;
    this.share = share;
    this.feedback = feedback;
  }

  /** Marks it as one whose inputs are meant to reach the spec's bounds. */
  Lane atBounds() {
    reachesBounds = true;
    return this;
  }

  public boolean reachesBounds() {
    return reachesBounds;
  }

  /** Makes and checks one input. It needs no lock. */
  Attempt attempt(long index, Predicate<TestedInput> wanted) {
    Long hash = null;
    try {
      Optional<Candidate> candidate = source.apply(index);
      hash = candidate.map(one -> DistinctCounter.hash(one.input())).orElse(null);
      if (hash == null || (feedback != null && hasHad(hash))) {
        return new Attempt(index, null, null, /* lead= */ false, /* paid= */ false, null);
      }
      TestedInput run = check.test(candidate.orElseThrow(), index < ALWAYS_VALIDATED).orElse(null);
      boolean paid = run != null && feedback != null && !run.failed() && feedback.test(run);
      return new Attempt(
          index, hash, run, run != null && check.isLead(run) && wanted.test(run), paid, null);
    } catch (CancelledException e) {
      throw e;
    } catch (RuntimeException e) {
      return new Attempt(index, hash, null, /* lead= */ false, /* paid= */ false, e);
    }
  }

  private synchronized boolean hasHad(long hash) {
    return distinct.has(hash);
  }

  synchronized long take() {
    while (ahead.containsKey(next)) {
      next++;
    }
    return next++;
  }

  synchronized long taken() {
    return next;
  }

  /** How many of those gave no input, or one that it has had. */
  synchronized long skipped() {
    return skipped;
  }

  synchronized void finish(Attempt attempt) {
    if ((attempt.lead || attempt.fault != null) && (stop == null || attempt.index < stop.index)) {
      stop = attempt;
    }
    skipped += attempt.hash == null && attempt.fault == null ? 1 : 0;
    ahead.put(attempt.index, attempt);
    count();
  }

  private void count() {
    while (ahead.containsKey(counted) && (stop == null || counted <= stop.index)) {
      Attempt done = requireNonNull(ahead.remove(counted++));
      if (done.hash != null) {
        distinct.add(done.hash);
        tried++;
      }
      tested += done.tested == null ? 0 : 1;
    }
  }

  /** The first attempt that gave a lead or met a fault, if one has. */
  synchronized Optional<Attempt> stop() {
    return Optional.ofNullable(stop);
  }

  /** Whether it has one, and no earlier input is still being tried. */
  synchronized boolean isStopped() {
    return stop != null && counted > stop.index;
  }

  boolean isInDoubt() {
    return check.doubts() != doubts;
  }

  /**
   * Goes on from the first input that was cut off, or starts again if earlier runs prove nothing.
   */
  synchronized void resume() {
    if (isInDoubt()) {
      doubts = check.doubts();
      distinct = new DistinctCounter();
      counted = 0;
      tried = 0;
      tested = 0;
      skipped = 0;
      ahead.clear();
    }
    // A later lead that the first one hid is tried again.
    ahead.values().removeIf(one -> one != stop && (one.lead || one.fault != null));
    stop = null;
    count();
    next = counted;
  }

  public String name() {
    return name;
  }

  public Check check() {
    return check;
  }

  /** How many inputs its source has given, up to the first that is not done. */
  public synchronized long tried() {
    return tried;
  }

  /** How many of those were checked. */
  public synchronized long tested() {
    return tested;
  }

  public synchronized long distinct() {
    return Math.min(tried, distinct.count());
  }

  /** Whether {@link #distinct} was counted, and not estimated. */
  public synchronized boolean isExact() {
    return distinct.isExact();
  }
}
