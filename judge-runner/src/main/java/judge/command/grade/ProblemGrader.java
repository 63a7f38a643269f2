package judge.command.grade;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import judge.engine.judging.JudgingMode;
import judge.engine.judging.Session;
import judge.engine.judging.SolutionJudge;
import judge.engine.judging.ToolFailureException;
import judge.engine.process.sandbox.SandboxRefusal;
import judge.model.grade.Gradebook;
import judge.model.grade.Mark;
import judge.model.problem.BuildOptions;
import judge.model.problem.Case;
import judge.model.problem.CaseGroup;
import judge.model.problem.JudgingRules;
import judge.model.problem.Limits;
import judge.model.problem.Problem;
import judge.model.problem.Solution;
import judge.model.problem.Subtask;
import judge.model.problem.Verdict;
import judge.model.result.CaseResult;
import judge.model.result.CheckResult;
import judge.model.result.Detail;
import judge.model.result.Outcome;
import judge.model.result.SolutionResult;
import judge.support.concurrency.CancelledException;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.files.Folders;
import judge.support.files.JudgeFaultException;
import judge.support.text.SafeText;
import org.jspecify.annotations.Nullable;

/** Judges submissions on one problem, and keeps only their marks. Safe for many threads. */
final class ProblemGrader implements ProgramChoice.Grader {
  private static final Pattern NOT_FOUND =
      Pattern.compile(
          "(?:No such file or directory: '|(?:FileNotFound|NoSuchFile)Exception: |ENOENT.*open ')([\\w./-]+)");
  private static final int MAX_DETAIL_CHARACTERS = 4000;

  private final Session session;
  private final Problem problem;
  private final GradeSettings settings;
  private final @Nullable Double maxScore;
  private final int cases;
  private final int unchosen;
  private final @Nullable CheckResult toolFailure;
  private volatile boolean anyScore;

  /** Builds the problem's tools. If one is broken, every submission gets JE without being run. */
  ProblemGrader(Session session, Problem whole, GradeSettings settings) {
    this.session = session;
    this.settings = settings;
    problem = chosenCases(whole, settings.cases().apply(whole));
    cases = problem.cases().size();
    unchosen = whole.cases().size() - cases;
    double highest = problem.scoring() ? problem.scoreRange().highest() : 1;
    maxScore =
        Double.isFinite(highest) && !(problem.scoring() && problem.root().filtered())
            ? Double.valueOf(highest)
            : null;
    toolFailure = buildTools(session, problem);
  }

  /**
   * Where --case takes each subtask whole or not at all, those subtasks are the problem, and have a
   * maximum.
   */
  private static Problem chosenCases(Problem whole, Problem chosen) {
    List<Case> cases = chosen.cases();
    List<Subtask> taken =
        whole.subtasks().stream().filter(one -> !one.group(cases).cases().isEmpty()).toList();
    boolean allWhole =
        !taken.isEmpty()
            && taken.stream()
                .allMatch(
                    one ->
                        one.points() == 0
                            || one.group(cases).cases().size()
                                == one.group(whole.cases()).cases().size());
    return cases.size() == whole.cases().size()
        ? whole.withLeftOut(chosen.leftOut())
        : !allWhole
            ? chosen
            : chosen
                .withRoot(new CaseGroup("", List.copyOf(cases), whole.root().grading()))
                .withSubtasks(taken.stream().filter(one -> one.points() > 0).toList());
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
  Gradebook.Column column(String letter, double weight) {
    boolean open = anyScore && !problem.scoring();
    return new Gradebook.Column(
        problem,
        letter,
        open ? JudgingRules.Objective.MAXIMISE : problem.judging().objective(),
        open ? null : maxScore,
        settings.partial() && !problem.scoring() && !open,
        weight,
        unchosen);
  }

  @Override
  public Mark missing() {
    return Mark.unjudged(Mark.Status.MISSING, noPoints(), "");
  }

  Mark settled(double share, String note) {
    return Mark.unjudged(
            Mark.Status.SETTLED,
            maxScore == null || minimising() ? null : Double.valueOf(share * maxScore),
            note)
        .withShare(share);
  }

  @Override
  public String toString() {
    return problem.name();
  }

  @Override
  public int cases() {
    return cases;
  }

  @Override
  public Mark judge(StudentSource source, List<StudentSource> all, boolean probe) {
    StudentFile file = source.file();
    if (toolFailure != null) {
      return unrun(file, toolFailure);
    } else if (FileNames.base(file.path()).contains("\ufffd")) {
      return unreadable(file, "its name is not UTF-8, so no compiler can be given it");
    }
    JudgingMode mode =
        probe
            ? JudgingMode.of(JudgingMode.Reach.FIRST_FAILURE, JudgingMode.Option.KEEP_NO_FILES)
            : settings.mode();
    BuildOptions plain = ProjectBuilds.plain(source, settings.build());
    Mark mark = judge(file, plain, mode, /* asRun= */ !source.disguised());
    List<BuildOptions> builds;
    try {
      builds = mark.verdict() == Verdict.CE ? ProjectBuilds.wider(source, all, plain) : List.of();
    } catch (BadInputException e) {
      return unreadable(file, "its project cannot be searched for headers: " + e.getMessage());
    }
    for (int i = 0; i < builds.size() && mark.verdict() == Verdict.CE; i++) {
      Mark next = judge(file, builds.get(i), mode, /* asRun= */ false);
      // A unit that it does not name may be another program's, and so may that unit's errors.
      boolean named =
          all.stream()
              .filter(
                  one ->
                      builds.get(builds.size() - 1).linked().contains(one.file().path())
                          && !source.uses(one))
              .noneMatch(one -> next.headline().contains(one.file().name()));
      mark = next.verdict() != Verdict.CE || named ? next : mark;
    }
    return mark;
  }

  /**
   * @param asRun whether {@code judge run} builds the file in this way
   */
  private Mark judge(StudentFile file, BuildOptions build, JudgingMode mode, boolean asRun) {
    AtomicBoolean built = new AtomicBoolean();
    SolutionJudge.Listener listener =
        new SolutionJudge.Listener() {
          @Override
          public void started(String language, Limits limits) {
            built.set(true);
          }
        };
    try {
      SolutionResult result =
          SolutionJudge.judge(
              session, problem, Solution.of(file.path()).withOptions(build), mode, listener);
      if (result.outcome().isInterrupted()) {
        throw new CancelledException();
      }
      Optional<String> excuse =
          result.cases().stream()
              .filter(one -> one.verdict() == Verdict.RTE)
              .flatMap(one -> whyItMayRunAtHome(file, one.errors()).stream())
              .findFirst();
      if (excuse.isPresent()) {
        return unreadable(file, excuse.get() + ", so it may pass elsewhere");
      }
      return mark(
          file,
          result,
          asRun && Folders.real(file.path()).startsWith(Folders.real(settings.submissions())));
    } catch (BadInputException | InvalidPathException | JudgeFaultException e) {
      String cause = StudentFiles.cause(e, file.path());
      return built.get() || e instanceof JudgeFaultException
          ? unrun(file, CheckResult.of(Verdict.JE, cause, List.of()))
          : unreadable(file, cause);
    }
  }

  /** A crash that comes of where the judge runs it, and not of what it computes. */
  private static Optional<String> whyItMayRunAtHome(StudentFile file, String errors) {
    if (errors.contains(SandboxRefusal.READ_ONLY)) {
      return Optional.of("it writes to a place that the sandbox keeps read-only");
    }
    Path home = file.home();
    return NOT_FOUND
        .matcher(errors)
        .results()
        .map(found -> found.group(1))
        .filter(
            name ->
                home != null
                    && Stream.of(file.path().resolveSibling(name), home.resolve(name))
                        .map(Path::normalize)
                        .anyMatch(
                            own ->
                                own.startsWith(home)
                                    && Files.isRegularFile(own)
                                    && !FileNames.suggestsTest(own)))
        .map(name -> "it looks for its " + name + " in the working folder, which is empty")
        .findFirst();
  }

  private Mark mark(StudentFile file, SolutionResult result, boolean runnable) {
    if (result.score() != null) {
      anyScore = true;
    }
    Outcome outcome = result.outcome();
    Optional<CaseResult> failed =
        result.cases().stream()
            .filter(one -> one.verdict() == Verdict.NJ && outcome.kind() == Outcome.Kind.INCOMPLETE)
            .findFirst()
            .or(result::decidingCase);
    Pattern folder = ownFolder(file);
    CheckResult check =
        brief(
            folder,
            result.check().message().isEmpty()
                ? failed.map(CaseResult::check).orElse(result.check())
                : result.check());
    int passed =
        (int) result.cases().stream().filter(one -> one.outcome() == Outcome.Kind.FULL).count();
    Double given =
        settings.partial() && result.score() == null && !problem.scoring()
            ? Double.valueOf((double) passed / cases())
            : result.score();
    String failedCase = failed.map(CaseResult::name).orElse("");
    return new Mark(
        Mark.Status.JUDGED,
        outcome,
        file.shown(),
        passed,
        given == null && problem.scoring() && !result.cases().isEmpty()
            ? null
            : score(outcome, given),
        null,
        failedCase,
        check.message(),
        check.details(),
        !runnable || outcome.isFull()
            ? ""
            : failed
                .map(one -> settings.rerun().of(problem, result.solution(), one.name()))
                .orElseGet(() -> settings.rerun().of("run", problem, result.solution(), List.of())),
        lost(folder, result, failedCase),
        result.groups());
  }

  /**
   * Only the deciding case and the first sample keep their details, so that a class's marks stay
   * small.
   */
  private static List<CaseResult> lost(Pattern folder, SolutionResult result, String deciding) {
    List<CaseResult> lost =
        result.cases().stream().filter(one -> one.outcome() != Outcome.Kind.FULL).toList();
    String sample =
        lost.stream()
            .filter(one -> one.testCase().isSample())
            .findFirst()
            .map(CaseResult::name)
            .orElse("");
    return lost.stream()
        .map(
            one ->
                one.withErrors("")
                    .withCheck(
                        brief(
                            folder,
                            one.name().equals(deciding) || one.name().equals(sample)
                                ? one.check()
                                : one.check().withDetails(List.of()))))
        .toList();
  }

  private Mark unrun(StudentFile file, CheckResult check) {
    Outcome outcome = Outcome.of(check.verdict());
    return Mark.unjudged(Mark.Status.JUDGED, null, check.message())
        .withOutcome(outcome)
        .withFile(file.shown())
        .withDetails(brief(ownFolder(file), check).details());
  }

  private static Mark unreadable(StudentFile file, String why) {
    return Mark.unjudged(Mark.Status.UNREADABLE, null, file.shown() + ": " + why);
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

  /** Matches the student's folder at the start of a path. */
  private static Pattern ownFolder(StudentFile file) {
    return StudentView.startOfPathsIn(
        List.of(Objects.requireNonNullElse(file.home(), file.path().resolveSibling(""))));
  }

  /** Clipped, and with the student's files under the student's own names. */
  private static CheckResult brief(Pattern folder, CheckResult check) {
    UnaryOperator<String> own = text -> folder.matcher(text).replaceAll("");
    return check
        .withMessage(check.position() == null ? own.apply(check.message()) : check.message())
        .withDetails(
            check.details().stream()
                .map(
                    detail ->
                        new Detail(
                            detail.kind(),
                            detail.title(),
                            SafeText.clip(
                                detail.kind() == Detail.Kind.DIFFERENCE
                                    ? detail.text()
                                    : own.apply(detail.text()),
                                MAX_DETAIL_CHARACTERS)))
                .toList());
  }
}
