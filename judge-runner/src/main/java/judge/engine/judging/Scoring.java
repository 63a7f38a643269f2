package judge.engine.judging;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import judge.engine.compile.Tool;
import judge.model.problem.CaseGroup;
import judge.model.problem.Grading;
import judge.model.problem.JudgingRules;
import judge.model.problem.Problem;
import judge.model.problem.Verdict;
import judge.model.result.CaseResult;
import judge.model.result.GroupResult;
import judge.model.result.Outcome;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;

/** Gives a group or a subtask its verdict and score, as the group's grading says. */
final class Scoring {
  private static final List<Verdict> WORST_FIRST =
      List.of(
          Verdict.JE, Verdict.RTE, Verdict.MLE, Verdict.TLE, Verdict.OLE, Verdict.WA, Verdict.PE);

  /**
   * What a part of a group got.
   *
   * @param known false while a case that could change the score is not judged
   * @param worst the case that earned the least share of its points, if one lost any
   */
  record Grade(
      String name, Verdict verdict, double score, boolean known, @Nullable CaseResult worst) {
    static Grade of(CaseResult result) {
      return new Grade(
          result.name(),
          result.verdict(),
          Objects.requireNonNullElse(result.score(), 0.0),
          result.verdict() != Verdict.NJ,
          result.outcome().fallsShort() ? result : null);
    }

    static Grade notJudged(String name) {
      return new Grade(name, Verdict.NJ, 0, /* known= */ false, null);
    }

    Grade with(Verdict other, double points) {
      return new Grade(name, other, points, known, worst);
    }
  }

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

  /** A group's result. One whose score is not known has not been accepted either. */
  GroupResult result(CaseGroup group, Grade grade) {
    if (!problem.scoring()) {
      return GroupResult.of(group.name(), grade.verdict());
    }
    double highest = group.grading().points().highest();
    return new GroupResult(
        group.name(),
        grade.known() || grade.verdict().failed() ? grade.verdict() : Verdict.NJ,
        grade.known() ? grade.score() : null,
        Double.isFinite(highest) ? highest : null,
        grade.worst() == null ? "" : grade.worst().name());
  }

  /**
   * The solution's result. It has no score if neither the problem nor its checker gives one.
   *
   * @param all the grade of all cases, among which may be some that no subtask counts
   */
  GroupResult total(Grade all, Grade scored, List<CaseResult> cases) {
    Verdict verdict = all.verdict();
    if (!problem.leftOut().isEmpty()) {
      return GroupResult.of("", verdict.failed() ? verdict : Verdict.NJ);
    }
    Double score;
    if (!problem.scoring()) {
      score =
          cases.stream()
              .map(CaseResult::score)
              .filter(Objects::nonNull)
              .reduce(Double::sum)
              .orElse(null);
    } else if (verdict.failed() && problem.judging().has(JudgingRules.Rule.REJECTED_SCORES_ZERO)) {
      score = 0.0;
    } else {
      score = scored.known() ? Double.valueOf(scored.score()) : null;
    }
    CaseResult worst = all.worst();
    return new GroupResult(
        "", verdict, score, problem.fullScore(), worst == null ? "" : worst.name());
  }

  /**
   * @throws ToolFailureException if the problem's own grader fails, or the score leaves the group's
   *     range
   */
  Grade grade(CaseGroup group, List<Grade> all) {
    Grading grading = group.grading();
    boolean faulty = all.stream().anyMatch(part -> part.verdict() == Verdict.JE);
    List<Grade> parts =
        all.size() > 1
            ? all.stream().filter(part -> !grading.ignored().contains(part.name())).toList()
            : all;
    CaseResult worst = worst(grading, parts);
    Grade grade = new Grade(group.name(), Verdict.AC, 0, isKnown(group, parts), worst);
    if (all.isEmpty() || (faulty && problem.judging().has(JudgingRules.Rule.JUDGE_ERROR_WINS))) {
      return grade.with(faulty ? Verdict.JE : Verdict.AC, 0);
    }
    grade =
        grading.scorerArguments() == null
            ? grade.with(verdict(grading, parts), score(grading, parts))
            : new GroupScorer(session, tool()).grade(grade, grading.scorerArguments(), all);
    if (problem.scoring() && grade.known() && grade.verdict() == Verdict.AC) {
      requireInRange(
          grade,
          grading.points(),
          /* whole= */ all.size() == group.parts().size() && !group.filtered());
    }
    return grade;
  }

  /** Where only the best part counts, one that lost nothing is enough. */
  private static @Nullable CaseResult worst(Grading grading, List<Grade> parts) {
    List<CaseResult> losses = parts.stream().map(Grade::worst).filter(Objects::nonNull).toList();
    return losses.isEmpty()
            || (grading.scores() == Grading.Scores.MAX && losses.size() < parts.size())
        ? null
        : Collections.min(losses, Comparator.comparingDouble(CaseResult::share));
  }

  /** With cases left out, a sum is that of the others, but a least or a mean says nothing. */
  private static boolean isKnown(CaseGroup group, List<Grade> parts) {
    Grading grading = group.grading();
    if (grading.oneFailureLosesAll()
        && parts.stream()
            .anyMatch(part -> part.known() && part.verdict().failed() && part.score() == 0)) {
      return true;
    }
    boolean sum = grading.scores() == Grading.Scores.SUM && grading.scorerArguments() == null;
    return (sum || !group.filtered()) && parts.stream().allMatch(Grade::known);
  }

  private void requireInRange(Grade grade, Grading.Points range, boolean whole) {
    boolean above =
        grade.score() > range.highest() + Outcome.SCORE_SLACK
            && !problem.judging().has(JudgingRules.Rule.POINTS_ARE_CAPPED);
    if (above || (whole && grade.score() < range.lowest() - Outcome.SCORE_SLACK)) {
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

  private static double score(Grading grading, List<Grade> parts) {
    var scores = parts.stream().mapToDouble(Grade::score).summaryStatistics();
    return switch (grading.scores()) {
      case SUM -> scores.getSum();
      case AVG -> scores.getAverage();
      case MIN -> scores.getMin();
      case MAX -> scores.getMax();
      case PRODUCT -> {
        double top = grading.points().highest();
        yield top == 0
            ? 0
            : parts.stream().mapToDouble(part -> part.score() / top).reduce(top, (a, b) -> a * b);
      }
      case ALL_OR_NOTHING ->
          parts.stream().allMatch(part -> part.verdict() == Verdict.AC && part.worst() == null)
              ? grading.points().highest()
              : 0;
    };
  }
}
