package judge.engine.search;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import judge.model.problem.Verdict;
import org.jspecify.annotations.Nullable;

/** What the runs of a search have shown, short of a failure. Safe for many threads. */
public final class Tally {
  private int largestSize;
  private long refused;
  private long compared;
  private long uncompared;
  private long referenceFailures;
  private @Nullable TestedInput slowest;

  synchronized void ran(TestedInput tested) {
    largestSize = Math.max(largestSize, requireNonNull(tested.candidate()).arguments().size());
    compared += tested.verdict() == Verdict.AC ? 1 : 0;
    uncompared += tested.verdict() == Verdict.NJ ? 1 : 0;
    if (!tested.failed() && (slowest == null || tested.time().compareTo(slowest.time()) > 0)) {
      slowest = tested;
    }
  }

  synchronized void refuse() {
    refused++;
  }

  /** Returns whether it is the first. */
  synchronized boolean referenceFailed() {
    return ++referenceFailures == 1;
  }

  /** The greatest size of an input that was run; 0 if none was. */
  public synchronized int largestSize() {
    return largestSize;
  }

  /** How many inputs of a spec a validator refused. */
  public synchronized long refused() {
    return refused;
  }

  /** How many outputs were seen to be right. */
  public synchronized long compared() {
    return compared;
  }

  public synchronized long uncompared() {
    return uncompared;
  }

  public synchronized long referenceFailures() {
    return referenceFailures;
  }

  /** Of the runs that ended well, some of which were given more than the time limit. */
  public synchronized Optional<TestedInput> slowest() {
    return Optional.ofNullable(slowest);
  }
}
