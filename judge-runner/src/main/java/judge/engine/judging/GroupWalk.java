package judge.engine.judging;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import judge.model.problem.Case;
import judge.model.problem.CaseGroup;
import judge.model.problem.Grading;
import judge.model.problem.JudgingRules;
import judge.model.problem.Problem;
import judge.model.problem.TestItem;
import judge.model.problem.Verdict;
import judge.model.result.CaseResult;
import judge.model.result.GroupResult;
import judge.support.concurrency.CancelledException;
import org.jspecify.annotations.Nullable;

/** Goes through a problem's groups in order, and decides which cases a failure leaves unrun. */
final class GroupWalk {
  private final Problem problem;
  private final Scoring scoring;
  private final JudgingMode.Reach reach;
  private final SolutionJudge.Listener listener;
  private final List<CaseResult> cases = new ArrayList<>();
  private final List<GroupResult> groups = new ArrayList<>();
  private @Nullable CaseJudge explaining;
  private int failures;
  private final SubtaskScores subtasks;
  private boolean scored;
  private boolean stopped;

  GroupWalk(
      Problem problem, Scoring scoring, JudgingMode.Reach reach, SolutionJudge.Listener listener) {
    this.problem = problem;
    this.scoring = scoring;
    this.reach = reach;
    this.listener = listener;
    subtasks = new SubtaskScores(problem.subtasks());
  }

  List<CaseResult> cases() {
    return List.copyOf(cases);
  }

  List<GroupResult> groups() {
    return problem.subtasks().isEmpty() ? List.copyOf(groups) : subtasks.groups();
  }

  /** The grade of the outermost group. */
  Scoring.Grade run(CaseJudge judge) {
    explaining = judge.mode.has(JudgingMode.Option.FIND_SUB_TEST) ? judge : null;
    boolean mayStop =
        reach == JudgingMode.Reach.FIRST_FAILURE
            || (reach != JudgingMode.Reach.ALL_CASES
                && problem.root().anyGrading(Grading::maySkipCases));
    try (CaseScheduler results = new CaseScheduler(judge, mayStop)) {
      try {
        boolean failureEndsScoring =
            !problem.scoring() || problem.judging().has(JudgingRules.Rule.REJECTED_SCORES_ZERO);
        return walk(problem.root(), failureEndsScoring, results);
      } catch (CancelledException e) {
        results.finishedAhead().forEach(this::record);
        throw e;
      }
    }
  }

  /**
   * @param decisive whether the group's failure settles the solution's verdict and score
   */
  private Scoring.Grade walk(CaseGroup group, boolean decisive, CaseScheduler results) {
    Grading grading = group.grading();
    List<Scoring.Grade> grades = new ArrayList<>();
    Optional<GroupResult> unmet =
        groups.stream()
            .filter(
                other -> grading.requires().contains(other.name()) && other.verdict() != Verdict.AC)
            .findFirst();
    boolean counting = unmet.isEmpty();
    unmet.ifPresent(other -> grades.add(new Scoring.Grade(other.name(), other.verdict(), 0)));
    for (TestItem part : group.parts()) {
      if (stopped || (!counting && reach != JudgingMode.Reach.ALL_CASES)) {
        break;
      }
      if (reach == JudgingMode.Reach.FIRST_FAILURE && subtasks.isNeedless(part.name())) {
        continue;
      }
      boolean partDecides = decisive && grading.failureDecides(part.name());
      Scoring.Grade grade =
          part instanceof CaseGroup inner
              ? walk(inner, partDecides, results)
              : record(scoring.scored(explained(results.result((Case) part)), grading));
      if (counting) {
        grades.add(grade);
      }
      boolean failed = grade.verdict().failed();
      counting &= !failed || grading.onReject() == Grading.OnReject.CONTINUE;
      // Where a checker hands out points of its own, a later case can still add to the total.
      stopped |=
          failed
              && partDecides
              && reach == JudgingMode.Reach.FIRST_FAILURE
              && (problem.scoring() || !scored);
    }
    Scoring.Grade grade = scoring.grade(group, grades);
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

  private Scoring.Grade record(CaseResult result) {
    cases.add(result);
    subtasks.add(result);
    scored |= result.score() != null;
    listener.judged(result);
    stopped |= listener.hasEnough();
    return new Scoring.Grade(
        result.name(), result.verdict(), Objects.requireNonNullElse(result.score(), 0.0));
  }

  private CaseResult explained(CaseResult result) {
    return explaining != null
            && result.verdict().failed()
            && ++failures <= SolutionJudge.MAX_EXPLAINED
        ? FailingSubTest.in(explaining.quiet(), result)
        : result;
  }
}
