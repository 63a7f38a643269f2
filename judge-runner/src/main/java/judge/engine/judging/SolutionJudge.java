package judge.engine.judging;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import judge.engine.build.CompileErrorException;
import judge.model.problem.Case;
import judge.model.problem.CaseGroup;
import judge.model.problem.Grading;
import judge.model.problem.JudgingRules;
import judge.model.problem.Limits;
import judge.model.problem.Problem;
import judge.model.problem.Solution;
import judge.model.problem.TestItem;
import judge.model.problem.Verdict;
import judge.model.result.CaseResult;
import judge.model.result.CheckResult;
import judge.model.result.GroupResult;
import judge.model.result.SolutionResult;
import judge.support.concurrency.CancelledException;
import judge.support.files.BadInputException;

/** Judges one solution on one problem, walking its groups in order. */
public final class SolutionJudge {
  /** Hears of results in case order, on the thread that asked for them. */
  public interface Listener {
    Listener NONE = new Listener() {};

    /** The solution has been built. */
    default void started(String language, Limits limits) {}

    default void judged(CaseResult result) {}
  }

  private final Problem problem;
  private final JudgingMode options;
  private final Listener listener;
  private final Grader grader;
  private final List<CaseResult> cases = new ArrayList<>();
  private final List<GroupResult> groups = new ArrayList<>();
  private boolean failed;

  private SolutionJudge(Session session, Problem problem, JudgingMode options, Listener listener) {
    this.problem = problem;
    this.options = options;
    this.listener = listener;
    this.grader = new Grader(session, problem);
  }

  /**
   * A package's time limit must have been settled by {@link TimeLimitDerivation}. After a signal
   * the result is incomplete, and holds what finished.
   */
  public static SolutionResult judge(
      Session session, Problem problem, Solution solution, JudgingMode options, Listener listener) {
    requireCases(problem);
    session.solutionsInProgress().incrementAndGet();
    try {
      return new SolutionJudge(session, problem, options, listener).judge(session, solution);
    } finally {
      session.solutionsInProgress().decrementAndGet();
    }
  }

  /** Zero cases is never a pass. */
  public static void requireCases(Problem problem) {
    if (problem.cases().isEmpty()) {
      throw new BadInputException(
          problem.location(), "has no cases: add NAME.in with NAME.ans, or use 'judge add'");
    }
  }

  private SolutionResult judge(Session session, Solution solution) {
    String language = "";
    Limits limits = problem.limits().general();
    CheckResult check;
    Double score = null;
    boolean complete = true;
    try {
      CaseJudge judge = new CaseJudge(session, problem, solution, options);
      grader.prepare();
      language = judge.program().language().name();
      limits = judge.limits();
      listener.started(language, limits);
      Grader.Grade grade = walkAll(judge);
      check = CheckResult.of(grade.verdict(), "", List.of());
      score =
          !problem.scoring()
              ? null
              : grade.verdict() == Verdict.AC
                      || !problem.judging().has(JudgingRules.Rule.REJECTED_SCORES_ZERO)
                  ? grade.score()
                  : 0;
    } catch (CompileErrorException e) {
      check =
          CheckResult.of(
              Verdict.CE,
              e.headline(),
              session.failedOutputs().detail("compiler", "compiler", e.text()));
    } catch (ToolFailureException e) {
      check = e.check();
    } catch (CancelledException e) {
      complete = false;
      check =
          CheckResult.of(
              cases.stream()
                  .map(CaseResult::verdict)
                  .filter(verdict -> verdict != Verdict.AC)
                  .findFirst()
                  .orElse(Verdict.JE),
              "interrupted",
              List.of());
    }
    return new SolutionResult(
        problem,
        solution,
        language,
        limits,
        check,
        score,
        List.copyOf(cases),
        List.copyOf(groups),
        complete,
        null);
  }

  private Grader.Grade walkAll(CaseJudge judge) {
    boolean mayStop =
        options.reach() == JudgingMode.Reach.FIRST_FAILURE
            || (options.reach() != JudgingMode.Reach.ALL_CASES
                && problem.root().anyGrading(Grading::maySkipCases));
    try (CaseScheduler results = new CaseScheduler(judge, mayStop)) {
      try {
        return walk(problem.root(), results);
      } catch (CancelledException e) {
        results.finishedAhead().forEach(this::record);
        throw e;
      }
    }
  }

  private Grader.Grade walk(CaseGroup group, CaseScheduler results) {
    Grading grading = group.grading();
    List<Grader.Grade> grades = new ArrayList<>();
    Optional<GroupResult> unmet =
        groups.stream()
            .filter(
                other -> grading.requires().contains(other.name()) && other.verdict() != Verdict.AC)
            .findFirst();
    boolean counting = unmet.isEmpty();
    unmet.ifPresent(other -> grades.add(new Grader.Grade(other.name(), other.verdict(), 0)));
    for (TestItem part : group.parts()) {
      if (options.reach() == JudgingMode.Reach.FIRST_FAILURE
          ? failed || !counting
          : !counting && options.reach() != JudgingMode.Reach.ALL_CASES) {
        break;
      }
      Grader.Grade grade =
          part instanceof CaseGroup inner
              ? walk(inner, results)
              : record(grader.scored(results.result((Case) part), grading.points()));
      if (counting) {
        grades.add(grade);
      }
      counting &= grade.verdict() == Verdict.AC || grading.onReject() == Grading.OnReject.CONTINUE;
    }
    Grader.Grade grade = grader.grade(group, grades);
    if (!group.name().isEmpty()) {
      double highest = grading.points().highest();
      groups.add(
          new GroupResult(
              group.name(),
              grade.verdict(),
              problem.scoring() ? grade.score() : null,
              problem.scoring() && Double.isFinite(highest) ? highest : null));
    }
    return grade;
  }

  private Grader.Grade record(CaseResult result) {
    cases.add(result);
    failed |= result.verdict() != Verdict.AC;
    listener.judged(result);
    return new Grader.Grade(
        result.name(), result.verdict(), Objects.requireNonNullElse(result.score(), 0.0));
  }
}
