package judge.timing;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import judge.check.Ruling;
import judge.judging.CaseJudge;
import judge.judging.CaseResult;
import judge.judging.Judging;
import judge.judging.Options;
import judge.judging.Session;
import judge.judging.Solution;
import judge.judging.SolutionResult;
import judge.problem.Case;
import judge.problem.Problem;
import judge.problem.Verdict;
import judge.process.Tasks;
import judge.process.Usage;
import org.jspecify.annotations.Nullable;

/** A solution that is being timed: judged once, which is its warm-up, and then on every run. */
final class Entrant {
  private static final Options WARM_UP = new Options(Options.Reach.FIRST_FAILURE, true, false);
  // The warm-up asks the checker. Later, an output that is the answer itself needs no second look.
  private static final Options TIMED = new Options(Options.Reach.FIRST_FAILURE, true, true);

  final Lane lane;
  final @Nullable CaseJudge judge;
  private final SolutionResult warmUp;
  private final Map<String, CaseResult> results = new LinkedHashMap<>();
  private @Nullable CaseResult failure;

  /**
   * @param growing whether the cases grow in size, so that those before a limit are worth timing
   */
  Entrant(Session session, SolutionResult warmUp, boolean growing) {
    this.warmUp = warmUp;
    warmUp.cases().forEach(result -> results.put(result.name(), result));
    failure = warmUp.cases().stream().filter(Entrant::failed).findFirst().orElse(null);
    boolean fit =
        failure == null
            ? warmUp.verdict() == Verdict.AC
            : growing && Timed.OVER_A_LIMIT.contains(failure.verdict());
    List<String> passed =
        warmUp.cases().stream()
            .takeWhile(result -> fit && warmUp.complete() && !failed(result))
            .map(CaseResult::name)
            .toList();
    judge =
        passed.isEmpty()
            ? null
            : new CaseJudge(session, warmUp.problem(), warmUp.solution(), TIMED);
    lane = new Lane(warmUp.solution().label(), passed, this::time);
  }

  static SolutionResult warmUp(
      Session session, Problem problem, Solution solution, Judging.Listener listener) {
    SolutionResult result = Judging.judge(session, problem, solution, WARM_UP, listener);
    if (result.complete()) {
      // After a failure the one worker may still be ending the next case, which it began early.
      Tasks.await(session.workers().submit(() -> true));
    }
    return result;
  }

  /** Its verdict, with the typical run as each case's usage. An untimed case has none. */
  SolutionResult result(Map<String, Series> series) {
    return new SolutionResult(
        warmUp.problem(),
        warmUp.solution(),
        warmUp.language(),
        warmUp.limits(),
        failure == null ? warmUp.ruling() : Ruling.of(failure.verdict(), "", List.of()),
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
    Ruling ruling = result.ruling();
    String message = ruling.message() + " (an earlier run of this case passed)";
    failure =
        new CaseResult(
            testCase,
            new Ruling(ruling.verdict(), message, ruling.details(), ruling.line(), null),
            null,
            result.output(),
            null);
    results.put(name, failure);
    return Optional.empty();
  }

  private static CaseResult with(CaseResult result, @Nullable Series series) {
    return new CaseResult(
        result.testCase(),
        result.ruling(),
        series == null ? null : series.typical(),
        result.output(),
        result.score());
  }

  private static boolean failed(CaseResult result) {
    return result.verdict() != Verdict.AC;
  }
}
