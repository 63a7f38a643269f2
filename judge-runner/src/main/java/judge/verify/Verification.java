package judge.verify;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import judge.files.Folders;
import judge.files.Names;
import judge.judging.Finding;
import judge.judging.InputValidator;
import judge.judging.Judging;
import judge.judging.Options;
import judge.judging.Session;
import judge.judging.Solution;
import judge.judging.SolutionResult;
import judge.judging.ToolFailure;
import judge.problem.Case;
import judge.problem.Listed;
import judge.problem.Problem;
import judge.problem.Tools;
import judge.problem.Verdict;
import judge.process.Interruption;
import judge.process.Tasks;
import judge.text.Units;

/** Verifies one problem. Solutions are judged side by side, and reported in their listed order. */
public final class Verification {
  /** Hears of results in order, on the thread that asked for them. */
  public interface Listener {
    void found(Finding finding);

    void judged(SolutionResult result);
  }

  private final Session session;
  private final Problem problem;
  private final Options options;
  private final Listener listener;

  public Verification(Session session, Problem problem, Options options, Listener listener) {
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
    List<Listed> mine = new ArrayList<>();
    for (Listed listed : solutions(problem)) {
      if (shard.takesNext()) {
        mine.add(listed);
      }
    }
    if (inputs) {
      (problem.rules() == null ? List.<String>of() : problem.rules().skipped())
          .forEach(what -> skip(what.split(": ", 2)[0], what.split(": ", 2)[1]));
      problem.tools().validators().forEach(this::validate);
    }
    try (Tasks walkers = new Tasks(session.jobs())) {
      Map<Listed, Future<SolutionResult>> started = new LinkedHashMap<>();
      for (Listed listed : mine) {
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
                              && optionsFor(listed).equals(Options.DEFAULT)
                          ? known.get(listed.source())
                          : Judging.judge(
                              session,
                              problem,
                              solution,
                              optionsFor(listed),
                              Judging.Listener.NONE)));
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
                    .map(why -> "needs " + Names.base(tool) + ": " + why)
                    .stream())
        .findFirst();
  }

  /** The listed solutions, after the problem's own, which must be accepted. */
  public static List<Listed> solutions(Problem problem) {
    List<Listed> all = new ArrayList<>(problem.solutions());
    Path own = problem.tools().solution();
    if (own != null && all.stream().noneMatch(listed -> listed.source().equals(own))) {
      all.add(0, Listed.of(own, Verdict.AC));
    }
    return all;
  }

  /** Runs no more cases than it takes to know whether the expectation is met. */
  private Options optionsFor(Listed listed) {
    if (options.reach() != Options.Reach.AS_THE_PROBLEM_SAYS) {
      return options;
    } else if (problem.rules() == null) {
      return options.with(Options.Reach.FIRST_FAILURE);
    }
    return listed.demands().stream().allMatch(Verification::firstFailureTells)
        ? options
        : options.with(Options.Reach.ALL_CASES);
  }

  private static boolean firstFailureTells(Listed.Demand demand) {
    return demand.cases() == null
        && demand.message().isEmpty()
        && demand.permitted().stream()
            .allMatch(verdict -> verdict == Verdict.AC || demand.required().contains(verdict));
  }

  private void validate(Tools.Helper helper) {
    String name = Names.base(helper.source());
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
                  Names.shown(cases.get(i).input())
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
    } catch (ToolFailure e) {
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
