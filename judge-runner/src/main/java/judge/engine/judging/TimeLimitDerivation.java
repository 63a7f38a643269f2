package judge.engine.judging;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Future;
import judge.engine.cache.Cache;
import judge.engine.cache.CacheKey;
import judge.engine.compile.CompileErrorException;
import judge.model.problem.CaseGroup;
import judge.model.problem.JurySolution;
import judge.model.problem.Limits;
import judge.model.problem.Problem;
import judge.model.problem.Solution;
import judge.model.problem.TimeLimitRule;
import judge.model.problem.TimeMargins;
import judge.model.problem.Tools;
import judge.model.problem.Verdict;
import judge.model.result.CaseResult;
import judge.model.result.Outcome;
import judge.model.result.SolutionResult;
import judge.support.concurrency.Interruption;
import judge.support.concurrency.Tasks;
import judge.support.files.BadInputException;
import judge.support.files.FileStates;
import judge.support.files.Folders;
import judge.support.files.Scratch;
import judge.support.text.Units;

/** Gives a problem that states no time limit one, from the solutions that must be fast enough. */
public final class TimeLimitDerivation {
  /**
   * A problem that has a time limit.
   *
   * @param how the working behind a derived limit; empty for a stated one
   * @param known by source, the solutions that were accepted on every case on the way
   */
  public record Settled(Problem problem, String how, Map<Path, SolutionResult> known) {
    public static Settled asStated(Problem problem) {
      return new Settled(problem, "", Map.of());
    }
  }

  private final Session session;
  private final Problem problem;
  private final TimeLimitRule rule;
  private final List<JurySolution> bounding;
  private final Map<JurySolution, SolutionResult> results = new LinkedHashMap<>();

  private TimeLimitDerivation(Session session, Problem problem, TimeLimitRule rule) {
    this.session = session;
    this.problem = problem;
    this.rule = rule;
    bounding =
        problem.solutions().stream()
            .filter(listed -> !casesFor(listed).parts().isEmpty())
            .filter(listed -> session.whyCannotRun(problem, Solution.of(problem, listed)).isEmpty())
            .toList();
  }

  /** A problem that states its limit comes back as it is. A derived limit is kept in the cache. */
  public static Settled settle(Session session, Problem problem) {
    return problem
        .timeLimitRule()
        .map(rule -> new TimeLimitDerivation(session, problem, rule).settle())
        .orElseGet(() -> Settled.asStated(problem));
  }

  private CaseGroup casesFor(JurySolution listed) {
    return problem.root().map(one -> listed.mustBeFastOn(one.name()) ? one : null);
  }

  private Settled settle() {
    Cache.Entry entry =
        session
            .cache()
            .get(
                key(),
                empty -> {
                  measure().save(empty);
                  return "";
                });
    SlowestRun slowest = SlowestRun.load(entry.folder());
    Duration limit = rule.limitFor(slowest.time());
    // The limit has its margin by construction, so noise in a later run is nothing to warn of.
    Problem timed =
        problem
            .withLimits(Limits.Changes.ofTime(limit))
            .with()
            .timeMargins(new TimeMargins(1, problem.timeMargins().slow()))
            .build();
    Map<Path, SolutionResult> known = new HashMap<>();
    results.forEach(
        (listed, result) -> {
          if (result.cases().size() == problem.cases().size()
              && result.cases().stream().allMatch(one -> one.verdict() == Verdict.AC)
              && slowest.time().compareTo(limit) <= 0) {
            known.put(listed.source(), result.under(timed));
          }
        });
    String how =
        "time limit %s = %s × %s (%s on %s), rounded up to a multiple of %s%s"
            .formatted(
                Units.time(limit),
                Units.decimal(rule.multiplier(), 3),
                Units.time(slowest.time()),
                slowest.solution(),
                slowest.testCase(),
                Units.time(rule.step()),
                results.isEmpty() ? " (measured earlier)" : "");
    return new Settled(timed, how, known);
  }

  /**
   * Holds all that the slowest run depends on: the cases, the programs as they are built, and the
   * limits.
   */
  private CacheKey key() {
    CacheKey key = new CacheKey().add("slowest run " + problem.limits().general());
    if (problem.isZipped()) {
      key.addStamp(problem.location());
    } else {
      problem
          .cases()
          .forEach(
              one ->
                  one.files()
                      .forEach(
                          file ->
                              key.add(one.rules().solution() + " " + one.recipe())
                                  .add(
                                      Scratch.holds(file)
                                          ? FileStates.checksum(file)
                                          : Folders.real(file) + " " + FileStates.stamp(file))));
    }
    Tools.Helper interactor = problem.tools().interactor();
    if (interactor != null) {
      key.add(session.tool(problem, "interactor", interactor.source()).program().fingerprint());
    }
    List<Future<String>> fingerprints =
        bounding.stream()
            .map(listed -> session.workers().submit(() -> fingerprint(listed)))
            .toList();
    bounding.forEach(listed -> casesFor(listed).cases().forEach(one -> key.add(one.name())));
    fingerprints.forEach(fingerprint -> key.add(Tasks.await(fingerprint)));
    return key;
  }

  private String fingerprint(JurySolution listed) {
    try {
      return session.build(problem, Solution.of(problem, listed)).fingerprint();
    } catch (CompileErrorException e) {
      return "does not compile";
    }
  }

  private SlowestRun measure() {
    try (Tasks threads = new Tasks(session.jobs())) {
      Map<JurySolution, Future<SolutionResult>> started = new LinkedHashMap<>();
      bounding.forEach(listed -> started.put(listed, threads.submit(() -> judge(listed))));
      started.forEach((listed, future) -> results.put(listed, Tasks.await(future)));
    }
    Interruption.check();
    List<SlowestRun> runs = new ArrayList<>();
    for (SolutionResult result : results.values()) {
      for (CaseResult one : result.cases()) {
        // A wrong answer or a crash counts too, but a run that was cut short has no time to go by.
        if (one.usage() != null && one.verdict() != Verdict.TLE && one.verdict() != Verdict.JE) {
          runs.add(new SlowestRun(one.usage().time(), result.solution().label(), one.name()));
        }
      }
    }
    if (results.values().stream()
        .flatMap(result -> result.cases().stream())
        .noneMatch(one -> one.verdict() == Verdict.AC)) {
      throw noLimit();
    }
    return Collections.max(runs, Comparator.comparing(SlowestRun::time));
  }

  private SolutionResult judge(JurySolution listed) {
    return SolutionJudge.judge(
        session,
        problem.withRoot(casesFor(listed)),
        Solution.of(problem, listed),
        JudgingMode.of(JudgingMode.Reach.ALL_CASES),
        SolutionJudge.Listener.NONE);
  }

  private RuntimeException noLimit() {
    for (SolutionResult result : results.values()) {
      if (result.outcome().kind() == Outcome.Kind.FAULT) {
        return new ToolFailureException(
            problem.name() + ": no time limit can be derived",
            result
                .decidingCase()
                .map(CaseResult::explanation)
                .orElse(result.check().explanation()));
      }
    }
    return new BadInputException(
        problem.location(),
        "states no time limit, and has no accepted solution that passes a case here to derive one from; give --time");
  }
}
