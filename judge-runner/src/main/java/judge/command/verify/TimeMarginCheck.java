package judge.command.verify;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import judge.engine.judging.JudgingMode;
import judge.engine.judging.Session;
import judge.engine.judging.SolutionJudge;
import judge.model.problem.CaseGroup;
import judge.model.problem.Grading;
import judge.model.problem.JurySolution;
import judge.model.problem.Limits;
import judge.model.problem.Problem;
import judge.model.problem.TestItem;
import judge.model.problem.Verdict;
import judge.model.result.CaseResult;
import judge.model.result.SolutionResult;
import judge.support.concurrency.Interruption;
import judge.support.text.Units;

/** Finds a solution so near the time limit that another machine could give it another verdict. */
record TimeMarginCheck(Session session, JurySolution listed, SolutionResult result) {
  /** What to warn of, if anything. */
  Optional<String> warning() {
    return nearlyTooSlow()
        .or(
            () ->
                listed.mustBeSlowAmong().stream()
                    .flatMap(among -> nearlyFastEnough(among).stream())
                    .findFirst());
  }

  private Optional<String> nearlyTooSlow() {
    double margin = result.problem().timeMargins().fast();
    List<CaseResult> bounding =
        result.cases().stream()
            .filter(one -> one.verdict() != Verdict.TLE && listed.mustBeFastOn(one.name()))
            .toList();
    return result
        .withCases(bounding)
        .slowest()
        .filter(one -> time(one).toNanos() * margin > limit().toNanos())
        .map(
            one ->
                tooNear(one)
                    + "; the limit should be at least "
                    + Units.decimal(margin, 3)
                    + " times that");
  }

  /** Its runs were stopped at the limit, so they are repeated under a longer one. */
  private Optional<String> nearlyFastEnough(Predicate<String> among) {
    Problem problem = result.problem();
    double margin = problem.timeMargins().slow();
    Map<String, Verdict> verdicts = new HashMap<>();
    result.cases().stream()
        .filter(one -> among.test(one.name()))
        .forEach(one -> verdicts.put(one.name(), one.verdict()));
    if (margin <= 1 || problem.root().filtered() || !verdicts.containsValue(Verdict.TLE)) {
      return Optional.empty();
    }
    List<TestItem> open =
        problem.cases().stream()
            .filter(
                one ->
                    among.test(one.name())
                        && verdicts.getOrDefault(one.name(), Verdict.TLE) == Verdict.TLE)
            .sorted(Comparator.comparing(one -> !verdicts.containsKey(one.name())))
            .map(TestItem.class::cast)
            .toList();
    Duration longer = Duration.ofNanos((long) (limit().toNanos() * margin));
    Problem relaxed =
        problem
            .withLimits(Limits.Changes.ofTime(longer))
            .withRoot(new CaseGroup("", open, Grading.PLAIN));
    SolutionResult again =
        SolutionJudge.judge(
            session,
            relaxed,
            result.solution(),
            JudgingMode.DEFAULT,
            new StopAtTimeLimit(seen -> true));
    Interruption.check();
    return again.cases().stream().anyMatch(one -> one.verdict() == Verdict.TLE)
        ? Optional.empty()
        : again
            .slowest()
            .map(
                one ->
                    tooNear(one)
                        + "; it should take at least "
                        + Units.decimal(margin, 3)
                        + " times the limit");
  }

  private String tooNear(CaseResult slowest) {
    return "is too near the time limit of "
        + Units.time(limit())
        + ": its slowest run took "
        + Units.time(time(slowest))
        + ", on "
        + slowest.name();
  }

  private Duration limit() {
    return result.limits().time();
  }

  private static Duration time(CaseResult result) {
    return requireNonNull(result.usage()).time();
  }
}
