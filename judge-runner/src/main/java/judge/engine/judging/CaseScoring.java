package judge.engine.judging;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import judge.model.problem.Grading;
import judge.model.problem.JudgingRules;
import judge.model.problem.Problem;
import judge.model.problem.Verdict;
import judge.model.result.CaseResult;
import judge.model.result.CheckResult;
import judge.model.result.Outcome;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;

/** Gives a case its score, from what it is worth in its group and what the checker awarded. */
record CaseScoring(Problem problem) {
  /** The result with its score, or a JE if the checker gave one that the problem does not allow. */
  CaseResult scored(CaseResult result, Grading grading) {
    CheckResult.Score given = result.check().score();
    if (!problem.scoring()) {
      return given == null ? result : result.withScore(given.value());
    }
    JudgingRules rules = problem.judging();
    double worth =
        Objects.requireNonNullElse(result.testCase().points(), grading.points().accepted());
    boolean bounded = Double.isFinite(problem.scoreRange().highest());
    boolean capped = bounded && rules.has(JudgingRules.Rule.POINTS_ARE_CAPPED);
    double earned = given == null ? worth : given.value() * (given.share() ? worth : 1);
    double score = capped ? Math.min(earned, worth) : earned;
    if (capped
        && worth == 0
        && given != null
        && !given.share()
        && result.message().startsWith("points ")) {
      // It has all of the case's points.
      return result.withCheck(result.check().withVerdict(Verdict.AC)).withScore(0.0);
    } else if (result.verdict() != Verdict.AC) {
      return result.withScore(given == null ? grading.points().rejected() : score);
    } else if (result.testCase().sample() && rules.has(JudgingRules.Rule.STRICT_SCORE_FILES)) {
      return result.withCheck(result.check().withScore(null)).withScore(worth);
    }
    Optional<String> fault = scoreFault(given, worth, grading);
    if (fault.isPresent()) {
      return result
          .withCheck(CheckResult.of(Verdict.JE, "the validator wrote " + fault.get(), List.of()))
          .withScore(0.0);
    }
    // Only under a known full score do a checker's points say how much of the case was earned.
    boolean showsShare =
        given != null
            && bounded
            && worth > 0
            && Double.isFinite(worth)
            && rules.objective() == JudgingRules.Objective.MAXIMISE;
    return result
        .withCheck(
            showsShare
                ? result.check().withScore(new CheckResult.Score(score / worth, /* share= */ true))
                : result.check())
        .withScore(score);
  }

  private Optional<String> scoreFault(
      CheckResult.@Nullable Score given, double worth, Grading grading) {
    boolean strict = problem.judging().has(JudgingRules.Rule.STRICT_SCORE_FILES);
    if (Double.isInfinite(worth) && (given == null || given.share())) {
      return Optional.of("no score.txt for a case whose score has no bound");
    } else if (given == null) {
      return Optional.of("no score.txt, though the problem says that it gives scores")
          .filter(any -> problem.judging().has(JudgingRules.Rule.SCORE_REQUIRED));
    } else if (!Double.isFinite(given.value())) {
      return Optional.of("a score that is too large to count with");
    } else if (strict && grading.scores() == Grading.Scores.ALL_OR_NOTHING) {
      return Optional.of("a score for a case of a pass-fail group");
    }
    double most = given.share() ? 1 : worth;
    return (strict || given.share())
            && (given.value() < 0 || given.value() > most + Outcome.SCORE_SLACK)
        ? Optional.of(
            (given.share() ? "the multiplier " : "the score ")
                + Units.decimal(given.value(), 6)
                + (given.value() < 0
                    ? ", which is negative"
                    : ", which is above " + Units.decimal(most, 6)))
        : Optional.empty();
  }
}
