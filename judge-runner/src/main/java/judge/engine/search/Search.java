package judge.engine.search;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.IntSupplier;
import java.util.function.Predicate;
import java.util.stream.Stream;
import judge.support.concurrency.CancelledException;
import judge.support.concurrency.Interruption;
import judge.support.concurrency.Tasks;
import org.jspecify.annotations.Nullable;

/**
 * Tries the inputs of some lanes until one fails. With one lane, results are taken in order, so the
 * failure that is found does not depend on the number of workers.
 */
public final class Search {
  /**
   * When to stop looking.
   *
   * @param cutsOff whether the runs that are under way when the time is up are given up
   */
  public record Budget(long count, Duration time, boolean cutsOff) {}

  /** A failure that has been confirmed, and the lane that led to it. */
  public record Find(TestedInput failure, Lane lane) {}

  private static final long PROGRESS_MILLIS = 100;
  private static final long IDLE_MILLIS = 10;
  private static final long REPEATS_FOR_AN_INPUT = 200;

  private final List<Lane> lanes;
  private final Budget budget;
  private final Predicate<TestedInput> wanted;
  private final int jobs;
  private final IntSupplier builds;
  private volatile long started = System.nanoTime();
  private final Schedule schedule;
  private int running;
  private boolean paused;

  /**
   * @param builds how many builds are under way, each of which takes the place of a worker
   */
  public Search(
      List<Lane> lanes,
      Budget budget,
      Predicate<TestedInput> wanted,
      int jobs,
      IntSupplier builds) {
    this.lanes = lanes;
    this.budget = budget;
    this.wanted = wanted;
    this.jobs = jobs;
    this.builds = builds;
    schedule = new Schedule(lanes, started);
  }

  public List<Lane> lanes() {
    return lanes;
  }

  public long tried() {
    return lanes.stream().mapToLong(Lane::tried).sum();
  }

  public Duration elapsed() {
    return Duration.ofNanos(System.nanoTime() - started);
  }

  /**
   * The first failure of the kind wanted. Once a host is caught differing from an ordinary process,
   * the inputs that passed in it prove nothing, so their lanes start again. So does the time,
   * unless the budget cuts runs off.
   */
  public Optional<Find> find(Runnable onProgress) {
    Optional<Find> found = Optional.empty();
    while (true) {
      runWorkers(onProgress);
      List<Lane> stopped = lanes.stream().filter(lane -> lane.stop().isPresent()).toList();
      Optional<Find> earlier = found;
      found =
          stopped.stream().flatMap(lane -> confirm(lane).stream()).findFirst().or(() -> earlier);
      boolean inDoubt = lanes.stream().anyMatch(Lane::isInDoubt);
      // One lane starts again even so, to find the first failure that the host may have hidden.
      if (found.isPresent()
          ? !inDoubt || lanes.size() > 1
          : !inDoubt && (stopped.isEmpty() || isLate())) {
        return found;
      }
      started = inDoubt && !budget.cutsOff ? System.nanoTime() : started;
      lanes.forEach(Lane::resume);
    }
  }

  private Optional<Find> confirm(Lane lane) {
    Lane.Attempt stop = lane.stop().orElseThrow();
    if (stop.fault() != null) {
      throw stop.fault();
    }
    return lane.check
        .confirm(requireNonNull(stop.tested()))
        .filter(wanted)
        .map(failure -> new Find(failure, lane));
  }

  /** Returns when a lane has stopped or the budget is spent, with nothing left running. */
  private void runWorkers(Runnable onProgress) {
    paused = false;
    try (Tasks workers = new Tasks(jobs)) {
      List<Future<Object>> all =
          Stream.generate(() -> workers.submit(Executors.callable(this::work)))
              .limit(jobs)
              .toList();
      while (!awaitPause()) {
        all.stream().filter(Future::isDone).forEach(Tasks::await);
        onProgress.run();
      }
    }
  }

  private synchronized boolean awaitPause() {
    if (!isOver()) {
      sleep(PROGRESS_MILLIS);
    }
    Interruption.check();
    paused = isOver();
    return paused;
  }

  private boolean isOver() {
    return lanes.stream()
            .anyMatch(
                lane ->
                    (lanes.size() == 1 ? lane.isStopped() : lane.stop().isPresent())
                        || lane.isInDoubt())
        || (running == 0 && isSpent())
        || (budget.cutsOff && isLate());
  }

  /** However short the time, one input is tried. */
  private boolean isLate() {
    return elapsed().compareTo(budget.time) >= 0
        && lanes.stream()
            .anyMatch(lane -> lane.taken() > 0 && (!budget.cutsOff || lane.tried() > 0));
  }

  /** Repeats count only a little, so that the search ends even if a spec has few inputs. */
  private boolean isSpent() {
    long taken = 0;
    long skipped = 0;
    for (Lane lane : lanes) {
      taken += lane.taken();
      skipped += lane.skipped();
    }
    return taken - skipped + skipped / REPEATS_FOR_AN_INPUT >= budget.count || isLate();
  }

  private record Job(Lane lane, long index) {}

  private void work() {
    for (Job job = take(); job != null; job = take()) {
      Lane.Attempt attempt = null;
      try {
        attempt = job.lane.attempt(job.index, wanted);
      } finally {
        finish(job.lane, attempt);
      }
    }
  }

  /** Null if there is no more to do. */
  private synchronized @Nullable Job take() {
    while (!paused
        && !isSpent()
        && lanes.stream().noneMatch(lane -> lane.stop().isPresent() || lane.isInDoubt())) {
      List<Lane> ready = lanes.stream().filter(lane -> lane.check.isReady()).toList();
      int workers = Math.max(1, jobs - builds.getAsInt());
      if (!ready.isEmpty() && running < workers) {
        Lane lane = schedule.start(ready, workers, System.nanoTime());
        running++;
        return new Job(lane, lane.take());
      }
      sleep(IDLE_MILLIS);
    }
    notifyAll();
    return null;
  }

  /**
   * @param attempt null if it was cut off
   */
  private synchronized void finish(Lane lane, Lane.@Nullable Attempt attempt) {
    running--;
    schedule.end(lane, attempt != null && attempt.paid(), System.nanoTime());
    if (attempt != null && !paused) {
      lane.finish(attempt);
    }
  }

  @SuppressWarnings("WaitNotInLoop") // Each caller has the loop.
  private void sleep(long millis) {
    try {
      wait(millis);
    } catch (InterruptedException e) {
      throw new CancelledException();
    }
  }
}
