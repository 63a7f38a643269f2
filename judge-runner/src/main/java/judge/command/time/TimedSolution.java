package judge.command.time;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import judge.engine.judging.CaseJudge;
import judge.engine.judging.JudgingMode;
import judge.engine.judging.Session;
import judge.engine.judging.SolutionJudge;
import judge.model.problem.Case;
import judge.model.problem.Problem;
import judge.model.problem.Solution;
import judge.model.result.CaseResult;
import judge.model.result.CheckResult;
import judge.model.result.GroupResult;
import judge.model.result.Outcome;
import judge.model.result.SolutionResult;
import judge.model.result.Usage;
import judge.model.timing.RunSeries;
import judge.model.timing.SolutionTiming;
import judge.support.concurrency.Tasks;
import org.jspecify.annotations.Nullable;

/** A solution that is being timed: judged once, which is its warm-up, and then on every run. */
final class TimedSolution {
  private static final JudgingMode WARM_UP =
      JudgingMode.of(JudgingMode.Reach.FIRST_FAILURE, JudgingMode.Option.TRANSCRIPT);

  // The checker ran in the warm-up, so a later output that equals the answer may skip it.
  private static final JudgingMode TIMED = WARM_UP.with(JudgingMode.Option.TRUST_EQUAL_BYTES);

  final RunLog log;
  final @Nullable CaseJudge judge;
  private final SolutionResult warmUp;
  private final boolean growing;
  private final Map<String, CaseResult> results = new LinkedHashMap<>();

  /** A case that passed in the warm-up and failed in a timed run. */
  private @Nullable CaseResult failure;

  /**
   * @param growing whether the cases grow in size, so that those before a limit are worth timing
   */
  TimedSolution(Session session, SolutionResult warmUp, boolean growing) {
    this.warmUp = warmUp;
    this.growing = growing;
    warmUp.cases().forEach(result -> results.put(result.name(), result));
    boolean outgrewLimit = growing && SolutionTiming.OVER_A_LIMIT.contains(warmUp.verdict());
    Outcome outcome = warmUp.outcome();
    boolean timed =
        !outcome.isInterrupted()
            && (!outcome.verdict().failed()
                || outcome.kind() == Outcome.Kind.PARTIAL
                || outgrewLimit);
    List<String> passed =
        warmUp.cases().stream()
            .filter(result -> timed && !failed(result))
            .map(CaseResult::name)
            .toList();
    judge =
        passed.isEmpty()
            ? null
            : new CaseJudge(session, warmUp.problem(), warmUp.solution(), TIMED);
    log = new RunLog(warmUp.solution().label(), passed, this::time);
  }

  /** Gives the verdict and score that {@code run} would. */
  static SolutionResult warmUp(
      Session session, Problem problem, Solution solution, SolutionJudge.Listener listener) {
    // A case that passes is worth timing even if it no longer counts towards the score.
    JudgingMode mode =
        problem.scoring() ? WARM_UP.with(JudgingMode.Reach.AS_THE_PROBLEM_SAYS) : WARM_UP;
    SolutionResult result = SolutionJudge.judge(session, problem, solution, mode, listener);
    if (!result.outcome().isInterrupted()) {
      // After a failure the one worker may still be ending the next case, which it began early.
      Tasks.await(session.workers().submit(() -> true));
    }
    return result;
  }

  /** Its verdict, with the typical run as each case's usage. An untimed case has none. */
  SolutionResult result(Map<String, RunSeries> series) {
    List<CaseResult> cases =
        results.values().stream().map(one -> with(one, series.get(one.name()))).toList();
    return failure == null
        ? warmUp.withCases(cases)
        : new SolutionResult(
            warmUp.problem(),
            warmUp.solution(),
            warmUp.language(),
            warmUp.limits(),
            CheckResult.of(failure.verdict(), "", List.of()),
            null,
            cases,
            List.of(),
            Outcome.of(warmUp.problem(), GroupResult.of("", failure.verdict()), List.of(failure)),
            null);
  }

  private Optional<Usage> time(String name) {
    Case testCase = requireNonNull(results.get(name)).testCase();
    CaseResult result = requireNonNull(judge).judge(testCase);
    if (!failed(result)) {
      return Optional.of(requireNonNull(result.usage()));
    }
    failure =
        result.withCheck(
            result.check().withMessage(result.message() + " (an earlier run of this case passed)"));
    results.put(name, failure);
    log.outgrown = growing && SolutionTiming.OVER_A_LIMIT.contains(result.verdict());
    return Optional.empty();
  }

  private static CaseResult with(CaseResult result, @Nullable RunSeries series) {
    return result.withUsage(series == null ? null : series.typical());
  }

  private static boolean failed(CaseResult result) {
    return result.verdict().failed();
  }
}
