package judge.engine.judging;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import judge.model.problem.Case;
import judge.model.problem.CaseGroup;
import judge.model.problem.Grading;
import judge.model.problem.JudgingRules;
import judge.model.problem.Problem;
import judge.model.problem.Subtask;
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
  private final Map<String, CaseResult> byName = new HashMap<>();
  private final Map<String, Scoring.Grade> graded = new HashMap<>();
  private final List<GroupResult> groups = new ArrayList<>();
  private final Set<String> lostSubtasks = new HashSet<>();
  private @Nullable CaseJudge explaining;
  private int failures;
  private boolean scored;
  private boolean stopped;

  GroupWalk(
      Problem problem, Scoring scoring, JudgingMode.Reach reach, SolutionJudge.Listener listener) {
    this.problem = problem;
    this.scoring = scoring;
    this.reach = reach;
    this.listener = listener;
  }

  List<CaseResult> cases() {
    return List.copyOf(cases);
  }

  List<GroupResult> groups() {
    return List.copyOf(groups);
  }

  /** The result of the whole problem. */
  GroupResult run(CaseJudge judge) {
    explaining = judge.mode.has(JudgingMode.Option.FIND_SUB_TEST) ? judge : null;
    boolean mayStop =
        reach == JudgingMode.Reach.FIRST_FAILURE
            || (reach != JudgingMode.Reach.ALL_CASES
                && problem.root().anyGrading(Grading::maySkipCases));
    boolean failureEndsScoring =
        !problem.scoring() || problem.judging().has(JudgingRules.Rule.REJECTED_SCORES_ZERO);
    Scoring.Grade root;
    try (CaseScheduler results = new CaseScheduler(judge, mayStop)) {
      try {
        root =
            walk(problem.root(), failureEndsScoring, (one, grading) -> run(results, one, grading));
      } catch (CancelledException e) {
        results.finishedAhead().forEach(this::record);
        throw e;
      }
    }
    // Subtasks refer to cases that have been run by now, in the problem's own order.
    CaseGroup counted = problem.scoredGroup();
    return scoring.total(
        root,
        counted == problem.root() ? root : walk(counted, /* decisive= */ false, this::recall),
        cases());
  }

  /**
   * @param decisive whether the group's failure settles the solution's verdict and score
   * @param grader gives a case its grade in a group that is graded in such a way
   */
  private Scoring.Grade walk(
      CaseGroup group, boolean decisive, BiFunction<Case, Grading, Scoring.Grade> grader) {
    Grading grading = group.grading();
    List<Scoring.Grade> grades = new ArrayList<>();
    grading.requires().stream()
        .map(graded::get)
        .filter(other -> other != null && other.verdict() != Verdict.AC)
        .findFirst()
        .ifPresent(unmet -> grades.add(unmet.with(unmet.verdict(), 0)));
    boolean counting = grades.isEmpty();
    for (TestItem part : group.parts()) {
      if (stopped || (!counting && reach != JudgingMode.Reach.ALL_CASES)) {
        break;
      }
      boolean partDecides = decisive && grading.failureDecides(part.name());
      Scoring.Grade grade =
          part instanceof CaseGroup inner
              ? walk(inner, partDecides, grader)
              : grader.apply((Case) part, grading);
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
      graded.put(group.name(), grade);
      groups.add(scoring.result(group, grade));
    }
    return grade;
  }

  private Scoring.Grade run(CaseScheduler results, Case testCase, Grading grading) {
    List<Subtask> counting =
        problem.subtasks().stream()
            .filter(subtask -> subtask.cases().contains(testCase.name()))
            .toList();
    if (reach == JudgingMode.Reach.FIRST_FAILURE
        && !counting.isEmpty()
        && counting.stream().allMatch(subtask -> lostSubtasks.contains(subtask.name()))) {
      return Scoring.Grade.notJudged(testCase.name());
    }
    CaseResult result =
        new CaseScoring(problem).scored(explained(results.result(testCase)), grading);
    counting.stream()
        .filter(subtask -> result.verdict().failed() && subtask.grading().oneFailureLosesAll())
        .forEach(subtask -> lostSubtasks.add(subtask.name()));
    record(result);
    return Scoring.Grade.of(result);
  }

  private Scoring.Grade recall(Case testCase, Grading grading) {
    CaseResult result = byName.get(testCase.name());
    return result == null
        ? Scoring.Grade.notJudged(testCase.name())
        : Scoring.Grade.of(result.withScore(result.share() * grading.points().accepted()));
  }

  private void record(CaseResult result) {
    cases.add(result);
    byName.put(result.name(), result);
    scored |= result.score() != null;
    listener.judged(result);
    stopped |= listener.hasEnough();
  }

  private CaseResult explained(CaseResult result) {
    return explaining != null
            && result.verdict().failed()
            && ++failures <= SolutionJudge.MAX_EXPLAINED
        ? FailingSubTest.in(explaining.quiet(), result)
        : result;
  }
}
