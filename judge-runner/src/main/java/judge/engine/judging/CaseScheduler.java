package judge.engine.judging;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Future;
import judge.model.problem.Case;
import judge.model.problem.JudgingRules;
import judge.model.result.CaseResult;
import judge.support.concurrency.CancelledException;
import judge.support.concurrency.Interruption;
import judge.support.concurrency.Tasks;
import judge.support.files.JudgeFaultException;

/** Hands out a solution's results in case order, while workers judge the cases that come next. */
final class CaseScheduler implements AutoCloseable {
  private static final int MANY_AHEAD = 50;
  private static final int GATHER_MILLIS = 20;

  private final CaseJudge judge;
  private final Session session;
  private final List<Case> cases;
  private final boolean mayStop;
  private final Map<Case, Integer> positions = new IdentityHashMap<>();
  private final Map<Object, Future<CaseResult>> started = new HashMap<>();
  private int position;
  private int horizon;

  /** With {@code mayStop}, a failure can make later cases needless, so few are started early. */
  CaseScheduler(CaseJudge judge, boolean mayStop) {
    this.judge = judge;
    this.session = judge.session;
    this.cases = judge.problem.cases();
    this.mayStop = mayStop;
    cases.forEach(testCase -> positions.put(testCase, positions.size()));
  }

  /** The result of a case that comes after the last one asked for. Those between are given up. */
  CaseResult result(Case testCase) {
    int wanted = requireNonNull(positions.get(testCase));
    for (; position < Math.min(wanted, horizon); position++) {
      Object key = key(position);
      if (!key.equals(key(wanted)) && started.containsKey(key) && started.get(key).cancel(true)) {
        started.remove(key);
      }
    }
    position = wanted + 1;
    int ahead =
        !mayStop
            ? 256 * session.jobs()
            : session.solutionsInProgress().get() >= session.jobs() ? 1 : 4 * session.jobs();
    int end = Math.min(cases.size(), wanted + ahead);
    if (horizon == 0 && !mayStop && session.jobs() > 1) {
      startFirstGenerated(wanted, end);
    }
    for (horizon = Math.max(horizon, wanted); horizon < end; horizon++) {
      start(horizon);
    }
    Future<CaseResult> next = start(wanted);
    if (!mayStop && horizon - wanted > MANY_AHEAD && !next.isDone()) {
      // Waking for each of many quick cases would take time from the workers.
      Interruption.pause(GATHER_MILLIS);
    }
    CaseResult result = Tasks.await(next);
    // The result may be that of a duplicate, or carry the files that were generated.
    return testCase.recipe() == null ? result.withTestCase(testCase) : result;
  }

  /** The results that came in ahead of their turn, for when judging is interrupted. */
  List<CaseResult> finishedAhead() {
    List<CaseResult> finished = new ArrayList<>();
    for (int i = position; i < horizon; i++) {
      Future<CaseResult> future = started.get(key(i));
      try {
        if (future != null
            && future.isDone()
            && Tasks.await(future).name().equals(cases.get(i).name())) {
          finished.add(Tasks.await(future));
        }
      } catch (CancelledException | JudgeFaultException e) {
        continue;
      }
    }
    return finished;
  }

  /** Its tools may have to be built, which other workers would otherwise sit out at the end. */
  private void startFirstGenerated(int wanted, int end) {
    for (int i = wanted; i < end; i++) {
      if (cases.get(i).recipe() != null) {
        start(wanted);
        start(i);
        return;
      }
    }
  }

  private Future<CaseResult> start(int index) {
    return started.computeIfAbsent(
        key(index), key -> session.workers().submit(() -> judge.judge(cases.get(index))));
  }

  private Object key(int index) {
    return judge.problem.judging().has(JudgingRules.Rule.RUN_DUPLICATES_ONCE)
            && cases.get(index).recipe() == null
        ? session.duplicates().identity(cases.get(index))
        : index;
  }

  @Override
  public void close() {
    // The waiting ones first, or a worker that is freed would start one of them.
    for (int i = horizon - 1; i >= 0; i--) {
      Future<CaseResult> future = started.get(key(i));
      if (future != null) {
        future.cancel(true);
      }
    }
  }
}
