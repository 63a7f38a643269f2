package judge.command.stress;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import judge.engine.judging.Session;
import judge.engine.judging.ToolFailureException;
import judge.engine.search.CachedCase;
import judge.engine.search.GeneratorArguments;
import judge.engine.search.InputSource;
import judge.engine.search.InputTester;
import judge.engine.search.Lane;
import judge.engine.search.Lanes;
import judge.engine.search.Search;
import judge.engine.search.SpecInputs;
import judge.engine.search.TestedInput;
import judge.engine.search.Testers;
import judge.engine.spec.InputSpec;
import judge.engine.spec.shrink.Oracle;
import judge.engine.spec.shrink.Shrinker;
import judge.model.problem.Verdict;
import judge.model.result.Outcome;
import judge.report.terminal.Terminal;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;

/**
 * Makes one failure smaller. Candidates are tried in hosts, but what is kept for the end, or for
 * when Ctrl-C comes, is the smallest one that also failed in ordinary processes.
 */
final class FailureShrinker implements Oracle<TestedInput> {
  private static final int SEEDS_FOR_EACH_SIZE = 16;
  // Confirming progress on the way takes at most one part in this many of the time.
  private static final int CONFIRMATION_SHARE = 8;
  // In haste it stops if so many candidates, in so much time, have not taken a tenth off the input.
  private static final int PATIENCE_CANDIDATES = 40;
  private static final Duration PATIENCE = Duration.ofMillis(200);

  /** A candidate failed in hosts, but not in ordinary processes. */
  private static final class UnconfirmedException extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  /** A hasty shrinker has gained too little for too long. */
  static final class StalledException extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  private final Testers testers;
  private final boolean hasty;
  private final TestedInput original;
  private final Terminal terminal;
  private final InputTester ordinary;
  private final AtomicReference<@Nullable String> fault = new AtomicReference<>();
  private final long started = System.nanoTime();
  private volatile InputTester candidates;
  private TestedInput best;
  private TestedInput confirmed;
  // Most shrinking ends within a second, and needs to be confirmed only then.
  private long nanosConfirming = Duration.ofSeconds(1).toNanos() / CONFIRMATION_SHARE;
  private long tried;
  private Gain lastGain;

  private record Gain(long bytes, long tried, Duration elapsed) {}

  FailureShrinker(Testers testers, TestedInput original, boolean hasty, Terminal terminal) {
    this.testers = testers;
    this.hasty = hasty;
    lastGain = new Gain(original.input().length, 0, Duration.ZERO);
    this.original = original;
    this.terminal = terminal;
    // A case that barely exceeds the time limit would pass on the next machine. A host is of no
    // use for runs that come near that limit.
    boolean slow = original.verdict() == Verdict.TLE;
    ordinary = slow ? testers.lenient() : testers.ordinary();
    candidates = slow || !testers.hosts().isHosting() ? ordinary : testers.fastest();
    best = original;
    confirmed = original;
  }

  /** The smallest input so far that failed in ordinary processes. */
  TestedInput best() {
    return confirmed;
  }

  long tried() {
    return tried;
  }

  Duration elapsed() {
    return Duration.ofNanos(System.nanoTime() - started);
  }

  /** How a tool failed on a valid candidate, which was then skipped. */
  Optional<String> fault() {
    return Optional.ofNullable(fault.get());
  }

  /**
   * Edits the input. Returns false if the budget ran out first.
   *
   * @param spec what every candidate meets; null to leave that to the validator
   */
  boolean edit(@Nullable InputSpec spec, Duration budget) {
    testers.hosts().relaxChecks();
    Session session = testers.session();
    try {
      Duration left = budget.minus(elapsed());
      boolean finished =
          Shrinker.shrink(best.input(), spec, this, session.workers(), session.jobs(), left);
      confirm();
      return finished;
    } catch (UnconfirmedException e) {
      testers.hosts().reportMismatch();
      candidates = ordinary;
      best = confirmed;
      return edit(spec, budget);
    }
  }

  /** Tries the generator at smaller sizes, smallest first. Returns false if time ran out. */
  boolean regenerate(Lanes lanes, InputSource generator, GeneratorArguments from, Duration budget) {
    long count = SEEDS_FOR_EACH_SIZE * (from.size() - 1L);
    Lane lane =
        lanes.inOrder(
            generator,
            index ->
                new GeneratorArguments(
                    from.seed() + 1 + index, 1 + (int) (index / SEEDS_FOR_EACH_SIZE)),
            Lane.Share.ALL);
    Search search =
        new Search(
            List.of(lane),
            new Search.Budget(count, budget, /* cutsOff= */ false),
            found -> found.input().length < original.input().length && found.failsAs(original),
            testers.session().jobs(),
            () -> 0);
    try {
      confirmed =
          search
              .find(
                  () -> terminal.progress("trying smaller sizes: " + lane.tried() + " of " + count))
              .map(Search.Find::failure)
              .orElse(confirmed);
    } catch (ToolFailureException e) {
      fault.set(e.getMessage());
      return true;
    } finally {
      best = confirmed;
      tried += lane.tried();
    }
    return best != original || lane.tried() == count;
  }

  /**
   * Simplifies the plan of a spec's input. Returns whether the patterns that it still has matter.
   */
  boolean replan(SpecInputs inputs, Duration budget) {
    PlanShrinker plans =
        new PlanShrinker(
            best,
            inputs,
            input -> {
              tried++;
              terminal.progress("shrinking: " + Units.count(tried, "candidate"));
              return Optional.ofNullable(test(ordinary, input).failure());
            },
            budget);
    try {
      if (!original.isOverLimit()) {
        plans.lowerSizes();
      }
      return (original.isOverLimit() || plans.best().input().length > FailureHandler.LARGE_BYTES)
          && plans.dropPatterns();
    } finally {
      best = plans.best();
      confirmed = best;
    }
  }

  @Override
  public Outcome<TestedInput> test(byte[] candidate) {
    return test(candidates, candidate);
  }

  private Outcome<TestedInput> test(InputTester tester, byte[] candidate) {
    try {
      if (tester.whyAValidatorRefuses(candidate).isPresent()) {
        return new Outcome<>(false, null);
      }
      // A crash or a limit needs no answer, and the reference may be too slow to give one.
      TestedInput tested =
          original.draft().answer() == null
              ? tester.testUnanswered(candidate)
              : tester.test(candidate);
      return new Outcome<>(true, tested.failsAs(original) ? tested : null);
    } catch (ToolFailureException e) {
      // With no validator, a reference that fails is the sign of an invalid input.
      if (tester.hasValidator() && !e.isOverLimit() && fault.get() == null) {
        Path kept = CachedCase.of(testers.session(), candidate, null).input();
        fault.compareAndSet(null, e.getMessage() + "\non the input in " + kept);
      }
      return new Outcome<>(tester.hasValidator(), null);
    }
  }

  @Override
  public void tried(Outcome<TestedInput> outcome) {
    tried++;
    best = Objects.requireNonNullElse(outcome.failure(), best);
    if (candidates == ordinary) {
      confirmed = best;
    } else if (nanosConfirming * CONFIRMATION_SHARE <= elapsed().toNanos()) {
      confirm();
    }
    if (best.input().length <= 0.9 * lastGain.bytes) {
      lastGain = new Gain(best.input().length, tried, elapsed());
    } else if (hasty
        && tried - lastGain.tried > PATIENCE_CANDIDATES
        && elapsed().minus(lastGain.elapsed).compareTo(PATIENCE) > 0) {
      confirm();
      throw new StalledException();
    }
    terminal.progress(
        "shrinking: "
            + Units.size(best.input().length)
            + " after "
            + Units.count(tried, "candidate")
            + "; Ctrl-C keeps "
            + (best == confirmed ? "it" : Units.size(confirmed.input().length)));
  }

  private void confirm() {
    if (best != confirmed) {
      long start = System.nanoTime();
      TestedInput repeated = test(ordinary, best.input()).failure();
      nanosConfirming += System.nanoTime() - start;
      if (repeated == null) {
        throw new UnconfirmedException();
      }
      best = repeated;
      confirmed = repeated;
    }
  }
}
