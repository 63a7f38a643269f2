package judge.command.verify;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import judge.command.run.Shard;
import judge.engine.judging.Checkers;
import judge.engine.judging.JudgingMode;
import judge.engine.judging.Session;
import judge.engine.judging.SolutionJudge;
import judge.engine.judging.ToolFailureException;
import judge.engine.tools.Validators;
import judge.model.problem.Case;
import judge.model.problem.Flaw;
import judge.model.problem.JurySolution;
import judge.model.problem.Problem;
import judge.model.problem.Solution;
import judge.model.problem.Verdict;
import judge.model.result.Finding;
import judge.model.result.Results;
import judge.model.result.SolutionResult;
import judge.support.concurrency.Interruption;
import judge.support.concurrency.Tasks;
import judge.support.files.FileNames;
import org.jspecify.annotations.Nullable;

/** Verifies one problem. Solutions are judged side by side, and reported in their listed order. */
public final class Verification {
  /**
   * One machine's part of a problem. A solution is never split between shards, since its expected
   * verdict says nothing about a part of the cases.
   *
   * @param tools whether it includes the checks of the inputs and tools
   */
  record Share(boolean tools, List<JurySolution> solutions) {
    static Share of(Problem problem, Shard shard) {
      boolean tools = shard.takesNext();
      return new Share(
          tools, problem.allSolutions().stream().filter(any -> shard.takesNext()).toList());
    }
  }

  private record Judged(SolutionResult result, Optional<String> warning) {}

  private final Session session;
  private final Problem problem;
  private final JudgingMode mode;
  private final Findings findings;

  Verification(Session session, Problem problem, JudgingMode mode, Consumer<Finding> listener) {
    this.session = session;
    this.problem = problem;
    this.mode = mode;
    this.findings = new Findings(problem, listener);
  }

  /** Verifies all of a problem whose time limit is settled, and shows nothing. */
  public static Results quietly(Session session, Problem problem) {
    List<Finding> findings = new ArrayList<>();
    List<SolutionResult> results = new ArrayList<>();
    new Verification(
            session, problem, JudgingMode.of(JudgingMode.Reach.AS_THE_PROBLEM_SAYS), findings::add)
        .run(new Share(/* tools= */ true, problem.allSolutions()), Map.of(), results::add);
    return new Results(results, findings, /* interrupted= */ false);
  }

  /**
   * Why a listed solution cannot be judged here: its language, or that of a checker, is missing.
   */
  public static Optional<String> whyCannotRun(
      Session session, Problem problem, JurySolution listed) {
    return session
        .whyCannotRun(problem, Solution.of(problem, listed))
        .or(() -> whyToolsCannotRun(session, problem));
  }

  private static Optional<String> whyToolsCannotRun(Session session, Problem problem) {
    return problem.tools().judges().stream()
        .flatMap(
            tool ->
                session
                    .whyCannotRun(problem, tool)
                    .map(why -> "needs " + FileNames.base(tool) + ": " + why)
                    .stream())
        .findFirst();
  }

  /**
   * @param known by source, solutions that have just been accepted on every case
   */
  void run(Share share, Map<Path, SolutionResult> known, Consumer<SolutionResult> results) {
    try (Tasks threads = new Tasks(session.jobs())) {
      Map<JurySolution, Future<Judged>> started = new IdentityHashMap<>();
      for (JurySolution listed : share.solutions()) {
        if (whyCannotRun(session, problem, listed).isEmpty()) {
          started.put(listed, threads.submit(() -> judge(listed, known.get(listed.source()))));
        }
      }
      if (share.tools()) {
        checkInputsAndTools();
      }
      for (JurySolution listed : share.solutions()) {
        String label = Solution.of(problem, listed).label();
        Future<Judged> future = started.get(listed);
        if (future == null) {
          findings.skipped(label, whyCannotRun(session, problem, listed).orElseThrow());
          continue;
        }
        Judged judged = Tasks.await(future);
        if (!judged.result().outcome().isInterrupted()) {
          results.accept(
              judged.result().withExpectation(Expectations.check(listed, judged.result())));
          judged.warning().ifPresent(warning -> findings.warning(label, warning));
        }
      }
    }
    Interruption.check();
  }

  private void checkInputsAndTools() {
    problem.skipped().forEach(check -> findings.skipped(check.subject(), check.reason()));
    for (Flaw flaw : problem.flaws()) {
      if (flaw.fails()) {
        findings.failed(flaw.subject(), flaw.reason());
      } else {
        findings.warning(flaw.subject(), flaw.reason());
      }
    }
    InputChecks inputs = new InputChecks(session, problem, findings);
    inputs.requireSubtasks();
    List<Case> cases = inputs.makeCases();
    Problem working = inputs.validate(cases);
    problem.subtasks().forEach(subtask -> inputs.validate(subtask, cases));
    new CaseStrength(problem, findings).check(cases);
    new ModelCheck(session, problem, findings).check(cases);
    Validators validators = new Validators(session, working, warning -> {});
    boolean allValidators = working.tools().validators().equals(problem.tools().validators());
    SelfTests selfTests = new SelfTests(session, problem, validators, allValidators, findings);
    JunkTests junk = new JunkTests(session, findings);
    selfTests.testValidators();
    if (allValidators) {
      junk.testValidators(new Validators(session, working.withSpec(null), warning -> {}), cases);
    }
    Checkers checkers = checkers();
    selfTests.testChecker(checkers);
    if (checkers != null) {
      junk.testChecker(checkers, cases);
      selfTests.testAnswers(checkers);
    }
  }

  private @Nullable Checkers checkers() {
    try {
      return whyToolsCannotRun(session, problem).isPresent()
          ? null
          : Checkers.build(session, problem);
    } catch (ToolFailureException e) {
      findings.fault("checker", e);
      return null;
    }
  }

  private Judged judge(JurySolution listed, @Nullable SolutionResult known) {
    SolutionResult result =
        known != null && !problem.root().filtered()
            ? known
            : SolutionJudge.judge(
                session,
                problem,
                Solution.of(problem, listed),
                modeFor(listed),
                new StopAtTimeLimit(seen -> settles(listed, seen)));
    if (!listed.subtasks().isEmpty()
        && !result.outcome().isInterrupted()
        && result.cases().size() < problem.cases().size()
        && !Expectations.check(listed, result).met()) {
      // A case that was skipped may have the verdict that is expected.
      result =
          SolutionJudge.judge(
              session,
              problem,
              result.solution(),
              mode.with(JudgingMode.Reach.ALL_CASES),
              SolutionJudge.Listener.NONE);
    }
    return new Judged(
        result,
        !result.outcome().isInterrupted()
            ? new TimeMarginCheck(session, listed, result).warning()
            : Optional.empty());
  }

  /** Runs no more cases than it takes to know whether the expectation is met. */
  private JudgingMode modeFor(JurySolution listed) {
    if (mode.reach() != JudgingMode.Reach.AS_THE_PROBLEM_SAYS) {
      return mode;
    } else if (listed.demands().isEmpty() || !problem.subtasks().isEmpty()) {
      return problem.scoring() && problem.subtasks().isEmpty()
          ? mode
          : mode.with(JudgingMode.Reach.FIRST_FAILURE);
    }
    return listed.demands().stream().allMatch(Verification::firstFailureTells)
        ? mode
        : mode.with(JudgingMode.Reach.ALL_CASES);
  }

  private static boolean firstFailureTells(JurySolution.Demand demand) {
    return demand.cases() == null
        && demand.message().isEmpty()
        && demand.permitted().stream()
            .allMatch(verdict -> verdict == Verdict.AC || demand.required().contains(verdict));
  }

  /**
   * Whether cases with these verdicts give the solution's own, and all that it is required to get.
   */
  private boolean settles(JurySolution listed, Set<Verdict> seen) {
    return mode.reach() != JudgingMode.Reach.ALL_CASES
        && !problem.scoring()
        && !problem.root().anyGrading(grading -> !grading.firstFailureDecides())
        && listed.demands().stream()
            .allMatch(
                demand ->
                    demand.cases() == null
                        && demand.message().isEmpty()
                        && demand.scores().isEmpty()
                        && seen.stream()
                            .anyMatch(
                                verdict ->
                                    Expectations.among(problem, demand.required(), verdict)));
  }
}
