package judge.command.stress;

import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import judge.command.stress.shrink.Oracle;
import judge.command.stress.shrink.Shrinker;
import judge.engine.build.Tool;
import judge.engine.judging.Session;
import judge.engine.judging.ToolFailureException;
import judge.engine.tools.DraftCase;
import judge.model.problem.Verdict;
import judge.model.result.CaseResult;
import judge.report.terminal.Terminal;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;

/** Makes one failure smaller, keeping the best so far for when time runs out or Ctrl-C comes. */
final class Reduction implements Oracle<Failure> {
  private static final int SEEDS_FOR_EACH_SIZE = 16;

  private final Trial trial;
  private final Failure original;
  private final Terminal terminal;
  private final AtomicReference<@Nullable String> fault = new AtomicReference<>();
  private Failure best;
  private long tried;

  Reduction(Trial trial, Failure original, Terminal terminal) {
    // A case that barely passes the time limit would pass on the next machine.
    this.trial =
        original.verdict() == Verdict.TLE
            ? trial.allowing(trial.judge().limits().time().multipliedBy(5).dividedBy(4))
            : trial;
    this.original = original;
    this.terminal = terminal;
    this.best = original;
  }

  Failure best() {
    return best;
  }

  long tried() {
    return tried;
  }

  /** How a tool failed on a valid candidate, which was then passed over. */
  Optional<String> fault() {
    return Optional.ofNullable(fault.get());
  }

  /** Edits the input. Returns false if the budget ran out first. */
  boolean edit(Duration budget) {
    Session session = trial.session();
    return Shrinker.shrink(best.draft().input(), this, session.workers(), session.jobs(), budget);
  }

  /** Tries the generator at sizes below this one, smallest first. False if time ran out. */
  boolean regenerate(Tool generator, long seed, int size, Duration budget) {
    long count = size <= 1 ? 0 : SEEDS_FOR_EACH_SIZE * (size - 1L);
    CounterexampleSearch hunt =
        new CounterexampleSearch(
            trial,
            new Supply(trial, generator, original.draft().rules()),
            new CounterexampleSearch.Plan(
                place ->
                    new GeneratorArguments(seed + place, 1 + (int) (place / SEEDS_FOR_EACH_SIZE)),
                count,
                budget));
    try {
      best =
          hunt.find(
                  found -> found.verdict() == best.verdict() && found.length() < best.length(),
                  () -> terminal.progress("trying smaller sizes: " + hunt.tried() + " of " + count))
              .orElse(best);
    } catch (ToolFailureException e) {
      fault.set(e.getMessage());
      return true;
    } finally {
      tried += hunt.tried();
    }
    return best != original || hunt.tried() == count;
  }

  @Override
  public Outcome<Failure> test(byte[] candidate) {
    DraftCase draft = new DraftCase(candidate, null, original.draft().rules());
    try {
      if (trial.validators().objection(draft).isPresent()) {
        return new Outcome<>(false, null);
      }
      draft = trial.answered(draft);
      CaseResult result = trial.run(draft);
      if (result.verdict() == original.verdict() || result.verdict() == Verdict.JE) {
        trial.blameTools(draft, result);
        return new Outcome<>(true, new Failure(draft, result, null));
      }
    } catch (ToolFailureException e) {
      fault.compareAndSet(
          null,
          e.getMessage() + "\non the input in " + CachedCase.of(trial.session(), draft).input());
    }
    return new Outcome<>(true, null);
  }

  @Override
  public void tried(Outcome<Failure> outcome) {
    tried++;
    best = Objects.requireNonNullElse(outcome.failure(), best);
    terminal.progress(
        "shrinking: "
            + Units.size(best.length())
            + " after "
            + Units.count(tried, "candidate")
            + "; Ctrl-C keeps it");
  }
}
