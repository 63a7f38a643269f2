package judge.engine.judging;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import judge.engine.compile.Tool;
import judge.model.problem.CaseGroup;
import judge.model.problem.Grading;
import judge.model.problem.JudgingRules;
import judge.model.problem.Problem;
import judge.model.problem.Verdict;
import judge.model.result.CaseResult;
import judge.model.result.CheckResult;
import judge.model.result.GroupResult;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;

/** Gives a case its score, and a group its verdict and score, as the group's grading says. */
final class Scoring {
  private static final List<Verdict> WORST_FIRST =
      List.of(
          Verdict.JE, Verdict.RTE, Verdict.MLE, Verdict.TLE, Verdict.OLE, Verdict.WA, Verdict.PE);
  private static final double SCORE_SLACK = 1e-6;

  /** What a part of a group got. */
  record Grade(String name, Verdict verdict, double score) {}

  private final Session session;
  private final Problem problem;

  Scoring(Session session, Problem problem) {
    this.session = session;
    this.problem = problem;
  }

  /** Builds the problem's own grader, so that a broken one is found before any case is run. */
  void prepare() {
    if (problem.root().anyGrading(grading -> grading.scorerArguments() != null)) {
      tool();
    }
  }

  private Tool tool() {
    return session.tool(problem, "grader", requireNonNull(problem.tools().groupScorer()));
  }

  /** The result with its score, or a JE if the checker gave one that the problem does not allow. */
  CaseResult scored(CaseResult result, Grading grading) {
    CheckResult.Score given = result.check().score();
    if (!problem.scoring()) {
      return given == null ? result : result.withScore(given.value());
    }
    if (!problem.subtasks().isEmpty() && given != null && !given.share()) {
      // A checker's own points can only be an outcome here.
      return scored(
          result.withCheck(
              result.check().withScore(new CheckResult.Score(given.value(), /* share= */ true))),
          grading);
    }
    double worth =
        Objects.requireNonNullElse(result.testCase().points(), grading.points().accepted());
    boolean percent = problem.judging().has(JudgingRules.Rule.CHECKER_POINTS_ARE_PERCENT);
    boolean capped =
        problem.judging().has(JudgingRules.Rule.POINTS_ARE_CAPPED)
            && Double.isFinite(problem.root().grading().points().highest());
    double earned =
        given == null ? worth : given.value() * (given.share() ? worth : percent ? worth / 100 : 1);
    double score = capped ? Math.min(earned, worth) : earned;
    if (capped
        && !percent
        && worth == 0
        && given != null
        && result.message().startsWith("points ")) {
      // It has all of the case's points.
      return result.withCheck(result.check().withVerdict(Verdict.AC)).withScore(0.0);
    } else if (result.verdict() != Verdict.AC) {
      return result.withScore(given == null ? grading.points().rejected() : score);
    } else if (result.testCase().sample()
        && problem.judging().has(JudgingRules.Rule.STRICT_SCORE_FILES)) {
      return result.withScore(worth);
    }
    return scoreFault(given, worth, grading)
        .map(
            fault ->
                result
                    .withCheck(
                        CheckResult.of(Verdict.JE, "the validator wrote " + fault, List.of()))
                    .withScore(0.0))
        .orElse(result.withScore(score));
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
    return (strict || given.share()) && (given.value() < 0 || given.value() > most + SCORE_SLACK)
        ? Optional.of(
            (given.share() ? "the multiplier " : "the score ")
                + Units.decimal(given.value(), 6)
                + (given.value() < 0
                    ? ", which is negative"
                    : ", which is above " + Units.decimal(most, 6)))
        : Optional.empty();
  }

  /** The solution's score; null if neither the problem nor its checker gives one. */
  @Nullable Double total(Grade root, List<CaseResult> cases, List<GroupResult> groups) {
    if (!problem.subtasks().isEmpty()) {
      return groups.stream().anyMatch(group -> group.score() == null)
          ? null
          : groups.stream().mapToDouble(group -> requireNonNull(group.score())).sum();
    } else if (problem.scoring()) {
      return root.verdict() != Verdict.AC
              && problem.judging().has(JudgingRules.Rule.REJECTED_SCORES_ZERO)
          ? 0
          : root.score();
    }
    return cases.stream()
        .map(CaseResult::score)
        .filter(Objects::nonNull)
        .reduce(Double::sum)
        .orElse(null);
  }

  /**
   * @throws ToolFailureException if the problem's own grader fails, or the score leaves the group's
   *     range
   */
  Grade grade(CaseGroup group, List<Grade> all) {
    Grading grading = group.grading();
    boolean faulty = all.stream().anyMatch(part -> part.verdict() == Verdict.JE);
    if (all.isEmpty() || (faulty && problem.judging().has(JudgingRules.Rule.JUDGE_ERROR_WINS))) {
      return new Grade(group.name(), faulty ? Verdict.JE : Verdict.AC, 0);
    }
    List<Grade> parts =
        all.size() > 1
            ? all.stream().filter(part -> !grading.ignored().contains(part.name())).toList()
            : all;
    Grade grade =
        grading.scorerArguments() == null
            ? new Grade(group.name(), verdict(grading, parts), score(group, parts))
            : new GroupScorer(session, tool()).grade(group, grading.scorerArguments(), all);
    if (problem.scoring() && problem.subtasks().isEmpty() && grade.verdict() == Verdict.AC) {
      requireInRange(
          grade,
          grading.points(),
          /* whole= */ all.size() == group.parts().size() && !group.filtered());
    }
    return grade;
  }

  private void requireInRange(Grade grade, Grading.Points range, boolean whole) {
    boolean above =
        grade.score() > range.highest() + SCORE_SLACK
            && !problem.judging().has(JudgingRules.Rule.POINTS_ARE_CAPPED);
    if (above || (whole && grade.score() < range.lowest() - SCORE_SLACK)) {
      throw new ToolFailureException(
          "the group '"
              + grade.name()
              + "' scored "
              + Units.decimal(grade.score(), 6)
              + (above ? ", above the top" : ", below the bottom")
              + " of its range, "
              + Units.decimal(above ? range.highest() : range.lowest(), 6),
          "");
    }
  }

  private static Verdict verdict(Grading grading, List<Grade> parts) {
    Stream<Verdict> failures = parts.stream().map(Grade::verdict).filter(Verdict::failed);
    Verdict otherwise =
        parts.stream().anyMatch(part -> part.verdict() == Verdict.NJ) ? Verdict.NJ : Verdict.AC;
    if (grading.acceptIfAny() && parts.stream().anyMatch(part -> part.verdict() == Verdict.AC)) {
      return Verdict.AC;
    }
    return switch (grading.verdicts()) {
      case ALWAYS_ACCEPT -> Verdict.AC;
      case FIRST_ERROR -> failures.findFirst().orElse(otherwise);
      case WORST_ERROR ->
          failures.min(Comparator.comparing(WORST_FIRST::indexOf)).orElse(otherwise);
    };
  }

  private static double score(CaseGroup group, List<Grade> parts) {
    Grading grading = group.grading();
    var scores = parts.stream().mapToDouble(Grade::score).summaryStatistics();
    return switch (grading.scores()) {
      case SUM -> scores.getSum();
      case AVG -> scores.getAverage();
      case MIN -> scores.getMin();
      case MAX -> scores.getMax();
      case ALL_OR_NOTHING -> allEarned(group, parts) ? grading.points().highest() : 0;
    };
  }

  /** Whether every part was accepted, and each case that has points of its own got them all. */
  private static boolean allEarned(CaseGroup group, List<Grade> parts) {
    Map<String, @Nullable Double> points = new HashMap<>();
    group.cases().forEach(one -> points.put(one.name(), one.points()));
    return parts.stream()
        .allMatch(
            part ->
                part.verdict() == Verdict.AC
                    && part.score() + SCORE_SLACK
                        >= Objects.requireNonNullElse(
                            points.get(part.name()), Double.NEGATIVE_INFINITY));
  }
}
