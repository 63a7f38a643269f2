package judge.command.verify;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import judge.command.run.Shard;
import judge.engine.judging.JudgingMode;
import judge.engine.judging.Session;
import judge.engine.judging.SolutionJudge;
import judge.engine.judging.ToolFailureException;
import judge.engine.tools.InputValidator;
import judge.model.problem.Case;
import judge.model.problem.JurySolution;
import judge.model.problem.Problem;
import judge.model.problem.Solution;
import judge.model.problem.Tools;
import judge.model.problem.Verdict;
import judge.model.result.Finding;
import judge.model.result.SolutionResult;
import judge.support.concurrency.Interruption;
import judge.support.concurrency.Tasks;
import judge.support.files.FileNames;
import judge.support.files.Folders;
import judge.support.text.Units;

/** Verifies one problem. Solutions are judged side by side, and reported in their listed order. */
public final class Verification {
  /** Hears of results in order, on the thread that asked for them. */
  public interface Listener {
    void found(Finding finding);

    void judged(SolutionResult result);
  }

  private final Session session;
  private final Problem problem;
  private final JudgingMode options;
  private final Listener listener;

  public Verification(Session session, Problem problem, JudgingMode options, Listener listener) {
    this.session = session;
    this.problem = problem;
    this.options = options;
    this.listener = listener;
  }

  /**
   * Does this shard's part. A piece of work is the inputs, or one whole solution: its expected
   * verdict says nothing about a part of the cases.
   *
   * @param whole false if a filter has left out some of the problem's cases
   * @param known results that were had already, on all cases with the default options
   */
  public void run(Shard shard, boolean whole, Map<Path, SolutionResult> known) {
    boolean inputs = shard.takesNext();
    List<JurySolution> mine = new ArrayList<>();
    for (JurySolution listed : solutions(problem)) {
      if (shard.takesNext()) {
        mine.add(listed);
      }
    }
    if (inputs) {
      problem.skipped().forEach(check -> skip(check.subject(), check.reason()));
      problem.tools().validators().forEach(this::validate);
    }
    try (Tasks walkers = new Tasks(session.jobs())) {
      Map<JurySolution, Future<SolutionResult>> started = new LinkedHashMap<>();
      for (JurySolution listed : mine) {
        Solution solution = Solution.of(problem, listed);
        Optional<String> obstacle =
            session.obstacle(problem, solution).or(() -> toolObstacle(session, problem));
        if (obstacle.isPresent()) {
          skip(solution.label(), obstacle.get());
        } else {
          started.put(
              listed,
              walkers.submit(
                  () ->
                      known.containsKey(listed.source())
                              && whole
                              && optionsFor(listed).equals(JudgingMode.DEFAULT)
                          ? known.get(listed.source())
                          : SolutionJudge.judge(
                              session,
                              problem,
                              solution,
                              optionsFor(listed),
                              SolutionJudge.Listener.NONE)));
        }
      }
      started.forEach(
          (listed, future) -> {
            SolutionResult result = Tasks.await(future);
            if (result.complete()) {
              listener.judged(result.expecting(Expectations.check(listed, result, whole)));
            }
          });
    }
    Interruption.check();
  }

  /**
   * Why no solution can be judged here, if a tool that judges them is in a language that is
   * missing.
   */
  public static Optional<String> toolObstacle(Session session, Problem problem) {
    Tools tools = problem.tools();
    Stream<Path> helpers =
        Stream.concat(tools.checkers().stream(), Stream.ofNullable(tools.interactor()))
            .map(Tools.Helper::source);
    return Stream.concat(helpers, Stream.ofNullable(tools.grader()))
        .flatMap(
            tool ->
                session
                    .obstacle(problem, tool)
                    .map(why -> "needs " + FileNames.base(tool) + ": " + why)
                    .stream())
        .findFirst();
  }

  /** The listed solutions, after the problem's own, which must be accepted. */
  public static List<JurySolution> solutions(Problem problem) {
    List<JurySolution> all = new ArrayList<>(problem.solutions());
    Path own = problem.tools().solution();
    if (own != null && all.stream().noneMatch(listed -> listed.source().equals(own))) {
      all.add(0, JurySolution.of(own, Verdict.AC));
    }
    return all;
  }

  /** Runs no more cases than it takes to know whether the expectation is met. */
  private JudgingMode optionsFor(JurySolution listed) {
    if (options.reach() != JudgingMode.Reach.AS_THE_PROBLEM_SAYS) {
      return options;
    } else if (listed.demands().isEmpty()
        && !problem.scoring()
        && !problem
            .root()
            .anyGrading(grading -> !grading.firstFailureDecides() || grading.maySkipCases())) {
      return options.with(JudgingMode.Reach.FIRST_FAILURE);
    }
    return listed.demands().stream().allMatch(Verification::firstFailureTells)
        ? options
        : options.with(JudgingMode.Reach.ALL_CASES);
  }

  private static boolean firstFailureTells(JurySolution.Demand demand) {
    return demand.cases() == null
        && demand.message().isEmpty()
        && demand.permitted().stream()
            .allMatch(verdict -> verdict == Verdict.AC || demand.required().contains(verdict));
  }

  private void validate(Tools.Helper helper) {
    String name = FileNames.base(helper.source());
    Optional<String> obstacle = session.obstacle(problem, helper.source());
    if (obstacle.isPresent()) {
      skip("validator " + name, obstacle.get());
      return;
    }
    List<Future<Optional<String>>> objections = new ArrayList<>();
    try {
      InputValidator validator = new InputValidator(session, problem, helper);
      List<Case> cases = problem.cases();
      Map<List<Object>, Future<Optional<String>>> asked = new HashMap<>();
      for (Case testCase : cases) {
        objections.add(
            asked.computeIfAbsent(
                List.of(Folders.real(testCase.input()), testCase.rules()),
                any ->
                    session
                        .workers()
                        .submit(() -> validator.objection(testCase.input(), testCase.rules()))));
      }
      int valid = 0;
      for (int i = 0; i < cases.size(); i++) {
        Optional<String> objection = Tasks.await(objections.get(i));
        valid += objection.isEmpty() ? 1 : 0;
        if (objection.isPresent()) {
          listener.found(
              new Finding(
                  problem.name(),
                  "input " + cases.get(i).name(),
                  Finding.Status.FAILED,
                  FileNames.shown(cases.get(i).input())
                      + " is invalid, says "
                      + name
                      + ": "
                      + objection.get()));
        }
      }
      if (valid == cases.size()) {
        listener.found(
            new Finding(
                problem.name(),
                "validator " + name,
                Finding.Status.PASSED,
                Units.count(valid, "input") + " valid"));
      }
    } catch (ToolFailureException e) {
      objections.forEach(future -> future.cancel(true));
      listener.found(
          new Finding(
              problem.name(),
              "validator " + name,
              Finding.Status.FAULT,
              String.valueOf(e.getMessage())));
    }
  }

  private void skip(String subject, String why) {
    listener.found(new Finding(problem.name(), subject, Finding.Status.SKIPPED, why));
  }
}
