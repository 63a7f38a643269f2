package judge.engine.search;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import judge.engine.compile.CompileErrorException;
import judge.engine.judging.Session;
import judge.model.problem.BuildOptions;
import judge.model.problem.Limits;
import judge.model.problem.Problem;
import judge.model.problem.Solution;
import judge.support.concurrency.Tasks;
import org.jspecify.annotations.Nullable;

/**
 * The programs of one search. They are built side by side, and the search starts with the solution
 * alone if the reference is still to come. Safe for many threads.
 */
public final class SearchBuilds implements AutoCloseable {
  private static final Duration GRACE = Duration.ofMillis(600);
  // A debug build gets several times this, which one run must not take from the rest for nothing.
  private static final Duration MAX_DEBUG_TIME = Duration.ofMillis(400);

  private final Session session;
  private final long started;
  private final Target target;
  private final Consumer<String> notes;
  private final Tasks threads = new Tasks(2);
  private final List<Testers> opened = new CopyOnWriteArrayList<>();
  private final Testers first;
  private final Future<Testers> complete;
  private @Nullable Future<Optional<Testers>> debug;

  /**
   * Returns when the solution is built.
   *
   * @param vetReference builds and tries the reference, and gives the problem to go on with
   * @throws CompileErrorException if the solution does not compile
   */
  public SearchBuilds(
      Session session,
      Target target,
      boolean isolated,
      UnaryOperator<Problem> vetReference,
      Consumer<String> notes) {
    this.session = session;
    this.target = target;
    this.notes = notes;
    try {
      if (OutputCheck.of(target.problem(), target.solution()) == OutputCheck.REFERENCE) {
        complete =
            threads.submit(
                () -> open(target.with(vetReference.apply(target.problem())), isolated, notes));
        first = open(target.unchecked(), /* isolated= */ true, note -> {});
      } else {
        first = open(target, isolated, notes);
        complete = CompletableFuture.completedFuture(first);
      }
    } catch (RuntimeException e) {
      close();
      throw e;
    }
    started = System.nanoTime();
  }

  private Testers open(Target built, boolean isolated, Consumer<String> heard) {
    Testers testers = new Testers(session, built, isolated, heard);
    opened.add(testers);
    return testers;
  }

  public Target target() {
    return target;
  }

  public boolean isComplete() {
    return complete.isDone();
  }

  /** A reference that is nearly built is waited for, since large inputs would only slow it down. */
  boolean isWorthStarting() {
    return isComplete() || System.nanoTime() - started > GRACE.toNanos();
  }

  /** Waits for the reference and the checkers. */
  public Testers complete() {
    return Tasks.await(complete);
  }

  /** The programs that were there at the start. */
  public Testers first() {
    return first;
  }

  /** The problem, without a reference that has turned out not to be trusted. */
  public Problem problem() {
    return isComplete() ? complete().target().problem() : target.problem();
  }

  /** The most that there is without waiting. */
  public Testers ready() {
    return isComplete() ? complete() : first;
  }

  /** How many builds are under way. */
  public synchronized int pending() {
    return (isComplete() ? 0 : 1) + (debug == null || debug.isDone() ? 0 : 1);
  }

  public boolean canDebug() {
    return first.ordinary().hasSanitizers()
        && !target.solution().options().has(BuildOptions.Mode.DEBUG);
  }

  /** The build with sanitizers, if it is there. The first call starts it. */
  synchronized Optional<Testers> debug() {
    if (debug == null) {
      debug = threads.submit(this::buildDebug);
    }
    return debug.isDone() ? Tasks.await(debug) : Optional.empty();
  }

  /** It still reads and writes as on the judge. */
  private Optional<Testers> buildDebug() {
    Solution solution = target.solution();
    Duration time = Collections.min(List.of(first.ordinary().timeLimit(), MAX_DEBUG_TIME));
    try {
      return Optional.of(
          open(
              new Target(
                  target.unchecked().problem().withLimits(Limits.Changes.ofTime(time)),
                  solution.withOptions(
                      solution
                          .options()
                          .with(BuildOptions.Mode.DEBUG)
                          .with(BuildOptions.Mode.KEEP_ONLINE_JUDGE)
                          .with(BuildOptions.Mode.NO_LOCAL)
                          .with(BuildOptions.Mode.NO_WAIT_FOR_AIDS)),
                  target.rules(),
                  target.referenceTime()),
              /* isolated= */ true,
              note -> {}));
    } catch (CompileErrorException e) {
      notes.accept(
          "judge: the debug build does not compile, so undefined behaviour is not looked for");
      return Optional.empty();
    }
  }

  /** Gives up the debug build if it is under way, so that it takes no time from what follows. */
  public synchronized void stopDebugBuild() {
    if (debug != null && debug.cancel(true)) {
      debug = null;
    }
  }

  @Override
  public void close() {
    threads.close();
    opened.forEach(Testers::close);
  }
}
