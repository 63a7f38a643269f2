package judge.judging;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import judge.build.BuildFailure;
import judge.check.Ruling;
import judge.files.BadInput;
import judge.problem.Case;
import judge.problem.Grading;
import judge.problem.Group;
import judge.problem.Limits;
import judge.problem.Part;
import judge.problem.Problem;
import judge.problem.Verdict;
import judge.process.Interrupted;

/** Judges one solution on one problem, walking its groups in order. */
public final class Judging {
  /** Hears of results in case order, on the thread that asked for them. */
  public interface Listener {
    Listener NONE = new Listener() {};

    /** The solution has been built. */
    default void started(String language, Limits limits) {}

    default void judged(CaseResult result) {}
  }

  private final Problem problem;
  private final Options options;
  private final Listener listener;
  private final Grader grader;
  private final List<CaseResult> cases = new ArrayList<>();
  private final List<GroupResult> groups = new ArrayList<>();
  private boolean failed;

  private Judging(Session session, Problem problem, Options options, Listener listener) {
    this.problem = problem;
    this.options = options;
    this.listener = listener;
    this.grader = new Grader(session, problem);
  }

  /**
   * A package's time limit must have been settled by {@link TimeLimit}. After a signal the result
   * is incomplete, and holds what finished.
   */
  public static SolutionResult judge(
      Session session, Problem problem, Solution solution, Options options, Listener listener) {
    requireCases(problem);
    session.walkers().incrementAndGet();
    try {
      return new Judging(session, problem, options, listener).judge(session, solution);
    } finally {
      session.walkers().decrementAndGet();
    }
  }

  /** Zero cases is never a pass. */
  public static void requireCases(Problem problem) {
    if (problem.cases().isEmpty()) {
      throw new BadInput(
          problem.location(), "has no cases: add NAME.in with NAME.ans, or use 'judge add'");
    }
  }

  private SolutionResult judge(Session session, Solution solution) {
    String language = "";
    Limits limits = problem.limits().general();
    Ruling ruling;
    Double score = null;
    boolean complete = true;
    try {
      CaseJudge judge = new CaseJudge(session, problem, solution, options);
      grader.prepare();
      language = judge.program().language().name();
      limits = judge.limits();
      listener.started(language, limits);
      Grader.Grade grade = walkAll(judge);
      ruling = Ruling.of(grade.verdict(), "", List.of());
      score =
          !problem.scoring()
              ? null
              : grade.verdict() == Verdict.AC || !requireNonNull(problem.rules()).legacy()
                  ? grade.score()
                  : 0;
    } catch (BuildFailure e) {
      ruling =
          Ruling.of(
              Verdict.CE, e.headline(), session.keeper().detail("compiler", "compiler", e.text()));
    } catch (ToolFailure e) {
      ruling = e.ruling();
    } catch (Interrupted e) {
      complete = false;
      ruling =
          Ruling.of(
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
        ruling,
        score,
        List.copyOf(cases),
        List.copyOf(groups),
        complete,
        null);
  }

  private Grader.Grade walkAll(CaseJudge judge) {
    boolean mayStop =
        options.reach() == Options.Reach.FIRST_FAILURE
            || (options.reach() != Options.Reach.ALL_CASES && problem.rules() != null);
    try (Lookahead results = new Lookahead(judge, mayStop)) {
      try {
        return walk(problem.root(), results);
      } catch (Interrupted e) {
        results.finishedAhead().forEach(this::record);
        throw e;
      }
    }
  }

  private Grader.Grade walk(Group group, Lookahead results) {
    Grading grading = group.grading();
    List<Grader.Grade> grades = new ArrayList<>();
    Optional<GroupResult> unmet =
        groups.stream()
            .filter(
                other -> grading.requires().contains(other.name()) && other.verdict() != Verdict.AC)
            .findFirst();
    boolean counting = unmet.isEmpty();
    unmet.ifPresent(other -> grades.add(new Grader.Grade(other.name(), other.verdict(), 0)));
    for (Part part : group.parts()) {
      if (options.reach() == Options.Reach.FIRST_FAILURE
          ? failed || !counting
          : !counting && options.reach() != Options.Reach.ALL_CASES) {
        break;
      }
      Grader.Grade grade =
          part instanceof Group inner
              ? walk(inner, results)
              : record(grader.scored(results.result((Case) part), grading.points()));
      if (counting) {
        grades.add(grade);
      }
      counting &= grade.verdict() == Verdict.AC || !grading.stopOnReject();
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
