package judge.command.verify;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import judge.model.problem.Grading;
import judge.model.problem.JudgingRules;
import judge.model.problem.JurySolution;
import judge.model.problem.Verdict;
import judge.model.result.CaseResult;
import judge.model.result.SolutionResult;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;

/** Holds a solution's result against what its problem expects of it. */
final class Expectations {
  private static final double SCORE_SLACK = 1e-6;

  private Expectations() {}

  /** With {@code whole} false, only some cases were judged, so only what they rule out counts. */
  static SolutionResult.Expectation check(
      JurySolution listed, SolutionResult result, boolean whole) {
    List<String> mismatches = new ArrayList<>();
    Verdict verdict = result.verdict();
    JudgingRules rules = result.problem().judging();
    boolean met =
        rules.has(JudgingRules.Rule.COARSE_EXPECTATIONS)
            ? among(listed.verdicts(), verdict)
            : listed.verdicts().contains(verdict);
    if (!met && (whole || verdict != Verdict.AC)) {
      mismatches.add("expected " + listed.expected() + ", got " + result.verdict());
    } else if (whole && result.score() != null) {
      Grading.Points range = result.problem().root().grading().points();
      double best =
          rules.objective() == JudgingRules.Objective.MINIMISE ? range.lowest() : range.highest();
      boolean isBest = Math.abs(result.score() - best) <= SCORE_SLACK;
      if (listed.score() == JurySolution.Score.BELOW_BEST && isBest) {
        mismatches.add("expected less than the best score, got all " + Units.decimal(best, 6));
      } else if (listed.score() == JurySolution.Score.BEST
          && Double.isFinite(best)
          && !isBest
          && result.cases().stream()
              .anyMatch(one -> one.verdict() != Verdict.AC && !one.testCase().sample())) {
        mismatches.add(
            "expected the best score, "
                + Units.decimal(best, 6)
                + ", got "
                + Units.decimal(result.score(), 6));
      }
    }
    if (mismatches.isEmpty()) {
      listed.demands().forEach(demand -> check(demand, result, whole, mismatches));
    }
    return new SolutionResult.Expectation(listed.expected(), mismatches);
  }

  /** Juries file solutions with tools that never cap output, so OLE can stand for any rejection. */
  private static boolean among(Set<Verdict> filed, Verdict verdict) {
    return filed.contains(verdict.coarse())
        || (verdict == Verdict.OLE && (filed.contains(Verdict.TLE) || filed.contains(Verdict.WA)));
  }

  private static void check(
      JurySolution.Demand demand, SolutionResult result, boolean whole, List<String> mismatches) {
    List<CaseResult> cases =
        result.cases().stream().filter(one -> demand.covers(one.name())).toList();
    String where = demand.cases() == null ? "" : " in " + demand.cases();
    cases.stream()
        .filter(one -> !among(demand.permitted(), one.verdict()))
        .findFirst()
        .ifPresent(
            one ->
                mismatches.add(
                    one.name()
                        + " got "
                        + one.verdict()
                        + "; only "
                        + demand.permitted()
                        + " are permitted"
                        + where));
    if (!whole || cases.isEmpty()) {
      return;
    }
    if (cases.stream().noneMatch(one -> among(demand.required(), one.verdict()))) {
      mismatches.add("no case" + where + " got one of " + demand.required());
    }
    if (cases.stream().noneMatch(one -> one.explanation().contains(demand.message()))) {
      mismatches.add("no validator's message" + where + " holds '" + demand.message() + "'");
    }
    List<@Nullable Double> scores = new ArrayList<>();
    if (demand.cases() == null) {
      scores.add(result.score());
    }
    result.groups().stream()
        .filter(
            group ->
                demand.cases() != null
                    && demand.covers(group.name())
                    && !demand.covers(group.name().replaceFirst("/?[^/]*$", "")))
        .forEach(group -> scores.add(group.score()));
    for (Double score : scores) {
      if (score != null
          && !demand.scores().isEmpty()
          && (score < demand.scores().get(0) - SCORE_SLACK
              || score > demand.scores().get(1) + SCORE_SLACK)) {
        mismatches.add(
            "scored " + Units.decimal(score, 6) + where + ", outside " + demand.scores());
      }
    }
  }
}
