package judge.command.grade;

import java.nio.file.InvalidPathException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import judge.engine.judging.Session;
import judge.engine.judging.SolutionJudge;
import judge.engine.judging.ToolFailureException;
import judge.model.grade.Gradebook;
import judge.model.grade.Mark;
import judge.model.problem.BuildOptions;
import judge.model.problem.JudgingRules;
import judge.model.problem.Limits;
import judge.model.problem.Problem;
import judge.model.problem.Solution;
import judge.model.problem.Verdict;
import judge.model.result.CaseResult;
import judge.model.result.CheckResult;
import judge.model.result.Detail;
import judge.model.result.Outcome;
import judge.model.result.SolutionResult;
import judge.support.concurrency.CancelledException;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.files.JudgeFaultException;
import judge.support.text.SafeText;
import org.jspecify.annotations.Nullable;

/** Judges submissions on one problem, and keeps only their marks. Safe for many threads. */
final class ProblemGrader {
  private static final int MAX_DETAIL_CHARACTERS = 800;

  private final Session session;
  private final Problem problem;
  private final GradeSettings settings;
  private final @Nullable CheckResult toolFailure;
  private volatile boolean anyScore;

  /** Builds the problem's tools. If one is broken, every submission gets JE without being run. */
  ProblemGrader(Session session, Problem problem, GradeSettings settings) {
    this.session = session;
    this.problem = problem;
    this.settings = settings;
    toolFailure = buildTools(session, problem);
  }

  private static @Nullable CheckResult buildTools(Session session, Problem problem) {
    try {
      SolutionJudge.buildTools(session, problem);
      return null;
    } catch (ToolFailureException e) {
      return e.check();
    }
  }

  /** Comes after all judging, since a checker may give points on a problem that declares none. */
  Gradebook.Column column(String letter) {
    int cases = problem.cases().size();
    if (!problem.scoring()) {
      return anyScore
          ? new Gradebook.Column(
              problem.name(), letter, cases, JudgingRules.Objective.MAXIMISE, null)
          : new Gradebook.Column(
              problem.name(), letter, cases, JudgingRules.Objective.PASS_FAIL, 1.0);
    }
    double highest = problem.scoreRange().highest();
    return new Gradebook.Column(
        problem.name(),
        letter,
        cases,
        problem.judging().objective(),
        Double.isFinite(highest) ? Double.valueOf(highest) : null);
  }

  Mark missing(String why) {
    return Mark.unjudged(Mark.Status.MISSING, noPoints(), why);
  }

  String name() {
    return problem.name();
  }

  int cases() {
    return problem.cases().size();
  }

  Mark judge(StudentFile submission) {
    if (toolFailure != null) {
      return unrun(submission, toolFailure);
    }
    if (FileNames.base(submission.path()).contains("\ufffd")) {
      return Mark.unjudged(
          Mark.Status.UNREADABLE,
          null,
          submission.shown()
              + ": its name is not UTF-8, so no compiler can be given it; rename it");
    }
    AtomicBoolean built = new AtomicBoolean();
    SolutionJudge.Listener listener =
        new SolutionJudge.Listener() {
          @Override
          public void started(String language, Limits limits) {
            built.set(true);
          }
        };
    try {
      Solution solution =
          Solution.of(submission.path())
              .withOptions(
                  submission.loose()
                      ? settings.build().with(BuildOptions.Mode.ALONE)
                      : settings.build());
      return mark(
          submission, SolutionJudge.judge(session, problem, solution, settings.mode(), listener));
    } catch (BadInputException | InvalidPathException e) {
      String cause = StudentFiles.cause(e, submission.path());
      return unrun(
          submission, CheckResult.of(built.get() ? Verdict.JE : Verdict.CE, cause, List.of()));
    } catch (JudgeFaultException e) {
      return unrun(
          submission,
          CheckResult.of(Verdict.JE, StudentFiles.cause(e, submission.path()), List.of()));
    }
  }

  private Mark mark(StudentFile submission, SolutionResult result) {
    if (result.outcome().isInterrupted()) {
      throw new CancelledException();
    }
    if (result.score() != null) {
      anyScore = true;
    }
    Outcome outcome = result.outcome();
    Optional<CaseResult> failed =
        result.cases().stream()
            .filter(one -> one.verdict() == Verdict.NJ && outcome.kind() == Outcome.Kind.INCOMPLETE)
            .findFirst()
            .or(result::decidingCase);
    CheckResult check =
        result.check().message().isEmpty()
            ? failed.map(CaseResult::check).orElse(result.check())
            : result.check();
    boolean unpacked = !submission.path().startsWith(settings.submissions());
    int passed =
        (int) result.cases().stream().filter(one -> one.outcome() == Outcome.Kind.FULL).count();
    Double share =
        settings.partial() && result.score() == null && !problem.scoring()
            ? Double.valueOf((double) passed / cases())
            : result.score();
    return new Mark(
        Mark.Status.JUDGED,
        outcome,
        submission.shown(),
        passed,
        share == null && problem.scoring() && !result.cases().isEmpty()
            ? null
            : score(outcome, share),
        failed.map(CaseResult::name).orElse(""),
        check.message(),
        clipped(check),
        unpacked || outcome.isFull()
            ? ""
            : failed
                .map(one -> settings.rerun().of(problem, result.solution(), one.name()))
                .orElseGet(() -> settings.rerun().of("run", problem, result.solution(), List.of())),
        lost(result),
        result.groups());
  }

  /** Only the first keeps its details, so that a class's marks stay small. */
  private List<CaseResult> lost(SolutionResult result) {
    List<CaseResult> lost = new ArrayList<>();
    for (CaseResult one : result.cases()) {
      if (one.outcome() != Outcome.Kind.FULL) {
        lost.add(
            new CaseResult(
                one.testCase(),
                one.check().withDetails(lost.isEmpty() ? clipped(one.check()) : List.of()),
                one.usage(),
                null,
                one.score(),
                "",
                lost.isEmpty() ? one.dialogue() : ""));
      }
    }
    return lost;
  }

  private Mark unrun(StudentFile submission, CheckResult check) {
    return new Mark(
        Mark.Status.JUDGED,
        Outcome.of(check.verdict()),
        submission.shown(),
        0,
        score(Outcome.of(check.verdict()), null),
        "",
        check.message(),
        clipped(check),
        "",
        List.of(),
        List.of());
  }

  /** The problem's own score, or on a pass-fail problem 1 or 0. */
  private @Nullable Double score(Outcome outcome, @Nullable Double given) {
    if (!outcome.isFull() && !outcome.kind().fallsShort()) {
      return null;
    } else if (given != null && (outcome.verdict() == Verdict.AC || !minimising())) {
      return given;
    }
    return outcome.isFull() ? Double.valueOf(1) : noPoints();
  }

  /** Where lower is better, 0 would be the best score. */
  private @Nullable Double noPoints() {
    return minimising() ? null : Double.valueOf(0);
  }

  private boolean minimising() {
    return problem.judging().objective() == JudgingRules.Objective.MINIMISE;
  }

  private static List<Detail> clipped(CheckResult check) {
    return check.details().stream()
        .map(
            detail ->
                new Detail(
                    detail.kind(),
                    detail.title(),
                    SafeText.clip(detail.text(), MAX_DETAIL_CHARACTERS)))
        .toList();
  }
}
