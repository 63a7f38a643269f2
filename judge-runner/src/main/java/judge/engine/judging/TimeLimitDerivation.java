package judge.engine.judging;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Future;
import judge.engine.build.CacheKey;
import judge.engine.build.Languages;
import judge.model.problem.JurySolution;
import judge.model.problem.Limits;
import judge.model.problem.Problem;
import judge.model.problem.Solution;
import judge.model.problem.TimeLimitRule;
import judge.model.problem.Verdict;
import judge.model.result.CaseResult;
import judge.model.result.SolutionResult;
import judge.support.concurrency.Interruption;
import judge.support.concurrency.Tasks;
import judge.support.files.BadInputException;
import judge.support.files.Folders;
import judge.support.files.JudgeFaultException;
import judge.support.text.Units;

/**
 * Settles the time limit of a package that states none, from the solutions that must be fast
 * enough.
 */
public final class TimeLimitDerivation {
  /**
   * A problem that has a time limit.
   *
   * @param how the working behind a derived limit; empty for a stated one
   * @param known results that were had on the way and hold under the limit, by source
   */
  public record Settled(Problem problem, String how, Map<Path, SolutionResult> known) {}

  private final Session session;
  private final Problem problem;
  private final TimeLimitRule rule;
  private final Map<Path, SolutionResult> results = new HashMap<>();

  private TimeLimitDerivation(Session session, Problem problem, TimeLimitRule rule) {
    this.session = session;
    this.problem = problem;
    this.rule = rule;
  }

  /** Any problem but such a package comes back as it is. A derived limit is kept in the cache. */
  public static Settled settle(Session session, Problem problem) {
    return problem
        .timeLimitRule()
        .map(rule -> new TimeLimitDerivation(session, problem, rule).settle())
        .orElseGet(() -> new Settled(problem, "", Map.of()));
  }

  private Settled settle() {
    List<JurySolution> bounding =
        problem.solutions().stream()
            .filter(
                listed ->
                    problem.cases().stream().anyMatch(one -> bounds(listed, one.name()))
                        && session.obstacle(problem, Solution.of(problem, listed)).isEmpty())
            .toList();
    String[] note =
        session.cache().get(key(bounding), any -> derive(bounding)).note().split(" ", 2);
    Duration limit = Duration.ofMillis(Long.parseLong(note[0]));
    Problem timed = problem.withLimits(Limits.Changes.ofTime(limit));
    Map<Path, SolutionResult> known = new HashMap<>();
    results.forEach(
        (source, result) -> {
          if (result
              .slowest()
              .filter(slowest -> requireNonNull(slowest.usage()).time().compareTo(limit) > 0)
              .isEmpty()) {
            known.put(
                source,
                new SolutionResult(
                    timed,
                    result.solution(),
                    result.language(),
                    result.limits().with(Limits.Changes.ofTime(limit)),
                    result.check(),
                    result.score(),
                    result.cases(),
                    result.groups(),
                    true,
                    null));
          }
        });
    return new Settled(timed, note[1] + (results.isEmpty() ? " (measured earlier)" : ""), known);
  }

  /** Whether the solution may not be too slow on this case. */
  private static boolean bounds(JurySolution listed, String name) {
    if (listed.demands().isEmpty() || !listed.verdicts().contains(Verdict.TLE)) {
      return listed.boundsTime()
          && listed.demands().stream().allMatch(JurySolution.Demand::boundsTime);
    }
    List<JurySolution.Demand> demands =
        listed.demands().stream().filter(demand -> demand.covers(name)).toList();
    return demands.stream().allMatch(JurySolution.Demand::boundsTime)
        && demands.stream().anyMatch(demand -> !demand.permitted().contains(Verdict.TLE));
  }

  private CacheKey key(List<JurySolution> bounding) {
    CacheKey key =
        new CacheKey()
            .add("time limit " + rule + problem.limits().general() + session.runner().isolates())
            .addStamp(Languages.usersFile());
    if (!Files.isDirectory(problem.location())) {
      key.addStamp(problem.location());
    } else {
      problem.cases().forEach(one -> key.addStamp(one.input()));
      bounding.forEach(
          listed -> Folders.list(listed.source()).forEach(key.addStamp(listed.source())::addStamp));
    }
    bounding.forEach(listed -> key.add(session.toolchain(problem, Solution.of(problem, listed))));
    return key;
  }

  /** The limit in milliseconds, a space, and the working. */
  private String derive(List<JurySolution> bounding) {
    Duration slowest = null;
    String where = "";
    try (Tasks walkers = new Tasks(session.jobs())) {
      List<Future<SolutionResult>> started =
          bounding.stream()
              .map(
                  listed ->
                      walkers.submit(
                          () ->
                              SolutionJudge.judge(
                                  session,
                                  problem,
                                  Solution.of(problem, listed),
                                  JudgingMode.DEFAULT,
                                  SolutionJudge.Listener.NONE)))
              .toList();
      for (int i = 0; i < bounding.size(); i++) {
        SolutionResult result = Tasks.await(started.get(i));
        Interruption.check();
        results.put(bounding.get(i).source(), result);
        for (CaseResult one : result.cases()) {
          Duration time = requireNonNull(one.usage()).time();
          if (one.verdict() == Verdict.AC
              && bounds(bounding.get(i), one.name())
              && (slowest == null || time.compareTo(slowest) > 0)) {
            slowest = time;
            where = result.solution().label() + " on " + one.name();
          }
        }
      }
    }
    if (slowest == null) {
      throw noLimit();
    }
    Duration limit =
        rule.step()
            .multipliedBy(
                Math.max(
                    1,
                    (long)
                        Math.ceil(slowest.toNanos() * rule.multiplier() / rule.step().toNanos())));
    return limit.toMillis()
        + " time limit "
        + Units.time(limit)
        + " = "
        + Units.decimal(rule.multiplier(), 3)
        + " × "
        + Units.time(slowest)
        + " ("
        + where
        + "), rounded up to a multiple of "
        + Units.time(rule.step());
  }

  private JudgeFaultException noLimitFault(SolutionResult result) {
    return new ToolFailureException(
        problem.name() + ": no time limit can be derived",
        result.firstFailure().map(CaseResult::explanation).orElse(result.check().explanation()));
  }

  private RuntimeException noLimit() {
    return results.values().stream()
        .filter(SolutionResult::faulty)
        .findFirst()
        .<RuntimeException>map(this::noLimitFault)
        .orElseGet(
            () ->
                new BadInputException(
                    problem.location(),
                    "states no time limit, and has no accepted solution that passes a case here to derive one from; give --time"));
  }
}
