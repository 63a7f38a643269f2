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
import judge.model.problem.Verdict;
import judge.model.result.CaseResult;
import judge.model.result.CheckResult;
import judge.model.result.SolutionResult;
import judge.model.result.Usage;
import judge.model.timing.RunSeries;
import judge.model.timing.SolutionTiming;
import judge.support.concurrency.Tasks;
import org.jspecify.annotations.Nullable;

/** A solution that is being timed: judged once, which is its warm-up, and then on every run. */
final class TimedSolution {
  private static final JudgingMode WARM_UP =
      new JudgingMode(
          JudgingMode.Reach.AS_THE_PROBLEM_SAYS,
          /* transcript= */ true,
          /* trustEqualBytes= */ false);

  // The warm-up asks the checker. Later, an output that is the answer itself needs no second look.
  private static final JudgingMode TIMED =
      new JudgingMode(
          JudgingMode.Reach.FIRST_FAILURE, /* transcript= */ true, /* trustEqualBytes= */ true);

  final RunLog log;
  final @Nullable CaseJudge judge;
  private final SolutionResult warmUp;
  private final Map<String, CaseResult> results = new LinkedHashMap<>();

  /** A case that passed in the warm-up and failed in a timed run. */
  private @Nullable CaseResult failure;

  /**
   * @param growing whether the cases grow in size, so that those before a limit are worth timing
   */
  TimedSolution(Session session, SolutionResult warmUp, boolean growing) {
    this.warmUp = warmUp;
    warmUp.cases().forEach(result -> results.put(result.name(), result));
    boolean outgrewLimit = growing && SolutionTiming.OVER_A_LIMIT.contains(warmUp.verdict());
    boolean timed = warmUp.complete() && (warmUp.verdict() == Verdict.AC || outgrewLimit);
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
    boolean laterCasesCount =
        problem.scoring() || problem.root().anyGrading(grading -> !grading.firstFailureDecides());
    JudgingMode mode = laterCasesCount ? WARM_UP : WARM_UP.with(JudgingMode.Reach.FIRST_FAILURE);
    SolutionResult result = SolutionJudge.judge(session, problem, solution, mode, listener);
    if (result.complete()) {
      // After a failure the one worker may still be ending the next case, which it began early.
      Tasks.await(session.workers().submit(() -> true));
    }
    return result;
  }

  /** Its verdict, with the typical run as each case's usage. An untimed case has none. */
  SolutionResult result(Map<String, RunSeries> series) {
    return new SolutionResult(
        warmUp.problem(),
        warmUp.solution(),
        warmUp.language(),
        warmUp.limits(),
        failure == null ? warmUp.check() : CheckResult.of(failure.verdict(), "", List.of()),
        failure == null ? warmUp.score() : null,
        results.values().stream().map(one -> with(one, series.get(one.name()))).toList(),
        failure == null ? warmUp.groups() : List.of(),
        warmUp.complete(),
        null);
  }

  private Optional<Usage> time(String name) {
    Case testCase = requireNonNull(results.get(name)).testCase();
    CaseResult result = requireNonNull(judge).judge(testCase);
    if (!failed(result)) {
      return Optional.of(requireNonNull(result.usage()));
    }
    CheckResult check = result.check();
    String message = check.message() + " (an earlier run of this case passed)";
    failure =
        new CaseResult(
            testCase,
            new CheckResult(check.verdict(), message, check.details(), check.line(), null),
            null,
            result.output(),
            null);
    results.put(name, failure);
    return Optional.empty();
  }

  private static CaseResult with(CaseResult result, @Nullable RunSeries series) {
    return new CaseResult(
        result.testCase(),
        result.check(),
        series == null ? null : series.typical(),
        result.output(),
        result.score());
  }

  private static boolean failed(CaseResult result) {
    return result.verdict() != Verdict.AC;
  }
}
