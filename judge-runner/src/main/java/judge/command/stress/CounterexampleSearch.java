package judge.command.stress;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.function.LongFunction;
import java.util.function.Predicate;
import java.util.stream.LongStream;
import judge.engine.judging.Session;
import judge.engine.judging.ToolFailureException;
import judge.engine.tools.DraftCase;
import judge.model.problem.Verdict;
import judge.model.result.CaseResult;
import judge.support.concurrency.Tasks;
import org.jspecify.annotations.Nullable;

/**
 * Tries generated inputs until one fails. Workers run ahead, but results are taken in order, so the
 * failure that is found does not depend on how many there are.
 */
final class CounterexampleSearch {
  /** Which inputs to try, and for how long at most. */
  record Plan(LongFunction<GeneratorArguments> draws, long count, Duration time) {}

  // These are validated whether or not they fail, and never batched.
  private static final int FIRST_FEW = 4;
  private static final int BATCH = 64;
  private static final int MAX_REMEMBERED = 1000;

  private record Tried(int hash, @Nullable Failure failure) {}

  private final Trial trial;
  private final Session session;
  private final Supply supply;
  private final Plan plan;
  private final Map<Long, Future<List<DraftCase>>> batches = new HashMap<>();
  private final Set<Integer> seen = new HashSet<>();
  private final long started = System.nanoTime();
  private long tried;

  CounterexampleSearch(Trial trial, Supply supply, Plan plan) {
    this.trial = trial;
    this.session = trial.session();
    this.supply = supply;
    this.plan = plan;
  }

  long tried() {
    return tried;
  }

  Duration elapsed() {
    return Duration.ofNanos(System.nanoTime() - started);
  }

  /** Whether the generator gave one and the same input, although it was asked several times. */
  boolean monotonous() {
    return tried > FIRST_FEW && seen.size() == 1;
  }

  /** The first failure of the kind wanted. */
  Optional<Failure> find(Predicate<Failure> wanted, Runnable progress) {
    Deque<Future<Tried>> running = new ArrayDeque<>();
    try {
      while (tried < plan.count() && (tried == 0 || elapsed().compareTo(plan.time()) < 0)) {
        long next = tried + running.size();
        if (next < plan.count()
            && running.size() < 4 * session.jobs()
            && (next < FIRST_FEW || batch(next).isDone() || running.isEmpty())) {
          DraftCase prepared = prepared(next);
          running.add(session.workers().submit(() -> attempt(next, prepared)));
          continue;
        }
        Tried done = Tasks.await(running.element());
        running.remove();
        tried++;
        if (seen.size() < MAX_REMEMBERED) {
          seen.add(done.hash());
        }
        if (done.failure() != null && wanted.test(done.failure())) {
          return Optional.of(done.failure());
        }
        progress.run();
      }
      return Optional.empty();
    } finally {
      batches.values().forEach(batch -> batch.cancel(true));
      running.descendingIterator().forEachRemaining(later -> later.cancel(true));
    }
  }

  /** What a batch made of this input, if anything. Later batches are set going meanwhile. */
  private @Nullable DraftCase prepared(long place) {
    if (place < FIRST_FEW) {
      return null;
    }
    List<DraftCase> drafts = Tasks.await(batch(place));
    int offset = (int) ((place - FIRST_FEW) % BATCH);
    if (offset == BATCH / 2) {
      batches.remove((place - FIRST_FEW) / BATCH - 1);
      for (int ahead = 1; ahead <= 1 + session.jobs() / 4; ahead++) {
        batch(place + ahead * BATCH);
      }
    }
    return offset < drafts.size() ? drafts.get(offset) : null;
  }

  private Future<List<DraftCase>> batch(long place) {
    return batches.computeIfAbsent(
        (place - FIRST_FEW) / BATCH,
        number -> {
          long first = FIRST_FEW + number * BATCH;
          List<GeneratorArguments> draws =
              LongStream.range(first, Math.min(plan.count(), first + BATCH))
                  .mapToObj(plan.draws())
                  .toList();
          return supply.batches()
              ? session.workers().submit(() -> supply.prepare(draws))
              : CompletableFuture.completedFuture(List.of());
        });
  }

  private Tried attempt(long place, @Nullable DraftCase prepared) {
    GeneratorArguments draw = plan.draws().apply(place);
    DraftCase draft = prepared == null ? supply.generate(draw) : prepared;
    if (place < FIRST_FEW) {
      requireValid(draft, draw);
    }
    Failure failure;
    try {
      failure = failure(draft, draw);
    } catch (ToolFailureException e) {
      // A tool is not to blame for what it does with an invalid input.
      requireValid(draft, draw);
      throw onInput(String.valueOf(e.getMessage()), draft, draw);
    }
    if (failure != null && place >= FIRST_FEW) {
      requireValid(draft, draw);
    }
    return new Tried(Arrays.hashCode(draft.input()), failure);
  }

  private @Nullable Failure failure(DraftCase draft, GeneratorArguments draw) {
    CaseResult result = draft.answer() == null ? null : trial.run(draft);
    if (result != null && result.verdict() == Verdict.AC) {
      return null;
    }
    // No failure rests on a batch's answer: the reference gets a process of its own.
    DraftCase answered = trial.answered(draft);
    if (result == null || !Arrays.equals(answered.answer(), draft.answer())) {
      result = trial.run(answered);
    }
    if (result.verdict() == Verdict.AC) {
      return null;
    }
    trial.blameTools(answered, result);
    return new Failure(answered, result, draw);
  }

  private void requireValid(DraftCase draft, GeneratorArguments draw) {
    Optional<String> objection = trial.validators().objection(draft);
    if (objection.isPresent()) {
      throw onInput(
          supply.generator() + " made an input that the validator refuses: " + objection.get(),
          draft,
          draw);
    }
  }

  private ToolFailureException onInput(String message, DraftCase draft, GeneratorArguments draw) {
    return new ToolFailureException(
        message + "\nthe input (" + draw + ") is in " + CachedCase.of(session, draft).input(), "");
  }
}
