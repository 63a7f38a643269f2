package judge.engine.judging;

import java.util.List;
import java.util.stream.Collectors;
import judge.engine.compile.CompileErrorException;
import judge.model.problem.LeftOut;
import judge.model.problem.Limits;
import judge.model.problem.Problem;
import judge.model.problem.Solution;
import judge.model.problem.Verdict;
import judge.model.result.CaseResult;
import judge.model.result.CheckResult;
import judge.model.result.Detail;
import judge.model.result.GroupResult;
import judge.model.result.Outcome;
import judge.model.result.SolutionResult;
import judge.support.concurrency.CancelledException;
import judge.support.files.BadInputException;

/** Judges one solution on one problem: builds it, has its cases run, and gives the verdict. */
public final class SolutionJudge {
  /**
   * Later failures get one line each, or a solution that is wrong everywhere would fill the screen.
   */
  public static final int MAX_EXPLAINED = 3;

  /** Hears of results in case order, on the thread that asked for them. */
  public interface Listener {
    Listener NONE = new Listener() {};

    /** The solution has been built. */
    default void started(String language, Limits limits) {}

    /** What to say once about the build, such as its warnings. Follows {@link #started}. */
    default void built(List<Detail> notes) {}

    default void judged(CaseResult result) {}

    /** Whether the results so far are all that is wanted, so that no more cases are run. */
    default boolean hasEnough() {
      return false;
    }
  }

  private SolutionJudge() {}

  /**
   * A time limit that is derived must have been settled by {@link TimeLimitDerivation}. After a
   * signal the result is incomplete, and holds what finished.
   */
  public static SolutionResult judge(
      Session session, Problem problem, Solution solution, JudgingMode mode, Listener listener) {
    requireCases(problem);
    Scoring scoring = new Scoring(session, problem);
    GroupWalk walk = new GroupWalk(problem, scoring, mode.reach(), listener);
    String language = "";
    Limits limits = problem.limits().general();
    CheckResult check;
    GroupResult whole = null;
    CaseJudge judge = null;
    session.solutionsInProgress().incrementAndGet();
    try {
      judge = new CaseJudge(session, problem, solution, mode);
      scoring.prepare();
      language = judge.program().language().name();
      limits = judge.limits();
      listener.started(language, limits);
      listener.built(judge.program().notes());
      whole = walk.run(judge);
      check = CheckResult.of(whole.verdict(), whyIncomplete(problem), List.of());
    } catch (CompileErrorException e) {
      check =
          CheckResult.of(
              Verdict.CE,
              e.headline(),
              session
                  .outputStore()
                  .detail(Detail.Kind.OTHER, "compiler", "compiler", e.text(), e.errors()));
    } catch (ToolFailureException e) {
      check = e.check();
    } catch (CancelledException e) {
      Outcome outcome = Outcome.interrupted(walk.cases());
      return new SolutionResult(
          problem,
          solution,
          language,
          limits,
          CheckResult.of(outcome.verdict(), "interrupted", List.of()),
          null,
          walk.cases(),
          walk.groups(),
          outcome,
          null);
    } finally {
      session.solutionsInProgress().decrementAndGet();
    }
    SolutionResult result =
        new SolutionResult(
            problem,
            solution,
            language,
            limits,
            check,
            whole == null ? null : whole.score(),
            walk.cases(),
            walk.groups(),
            whole == null ? Outcome.of(check.verdict()) : Outcome.of(problem, whole, walk.cases()),
            null);
    return judge != null && mode.has(JudgingMode.Option.REPLAY_FAILURES)
        ? Replays.explain(judge, result)
        : result;
  }

  private static String whyIncomplete(Problem problem) {
    return problem.leftOut().isEmpty()
        ? ""
        : problem.leftOut().stream()
            .map(LeftOut::reason)
            .distinct()
            .collect(
                Collectors.joining(
                    "; ", "incomplete: ", "; mend that, or choose cases with --case"));
  }

  /**
   * Builds the programs that judge a problem's solutions, which {@link #judge} otherwise does.
   *
   * @throws ToolFailureException if one does not compile
   */
  public static void buildTools(Session session, Problem problem) {
    Checkers.build(session, problem);
    new Scoring(session, problem).prepare();
  }

  /** Zero cases is never a pass. */
  public static void requireCases(Problem problem) {
    if (problem.cases().isEmpty()) {
      throw new BadInputException(
          problem.location(),
          "has no cases: "
              + problem.leftOut().stream()
                  .findFirst()
                  .map(LeftOut::reason)
                  .orElseGet(
                      () ->
                          "add NAME.in"
                              + (problem.tools().interactor() == null ? " with NAME.ans" : "")
                              + ", or use '"
                              + NextCommand.on(problem, "add")
                              + "'"));
    }
  }
}
