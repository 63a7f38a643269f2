package judge.command.verify;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import judge.model.problem.Case;
import judge.model.problem.Grading;
import judge.model.problem.JudgingRules;
import judge.model.problem.JurySolution;
import judge.model.problem.Problem;
import judge.model.problem.Subtask;
import judge.model.problem.Verdict;
import judge.model.result.CaseResult;
import judge.model.result.GroupResult;
import judge.model.result.Outcome;
import judge.model.result.SolutionResult;
import judge.support.text.Units;

/** Holds a solution's result against what its problem expects of it. */
final class Expectations {

  private final JurySolution listed;
  private final SolutionResult result;
  private final Problem problem;
  // Otherwise only what the judged cases rule out is a mismatch, and the rest stays open.
  private final boolean allCases;
  private final List<String> mismatches = new ArrayList<>();
  private boolean open;

  private Expectations(JurySolution listed, SolutionResult result) {
    this.listed = listed;
    this.result = result;
    this.problem = result.problem();
    this.allCases =
        !problem.root().filtered() && result.outcome().kind() != Outcome.Kind.INCOMPLETE;
  }

  static SolutionResult.Expectation check(JurySolution listed, SolutionResult result) {
    return new Expectations(listed, result).check();
  }

  /** Juries file solutions with tools that never cap output, so OLE can stand for any rejection. */
  static boolean among(Problem problem, Set<Verdict> filed, Verdict verdict) {
    if (!problem.judging().has(JudgingRules.Rule.COARSE_EXPECTATIONS)) {
      return filed.contains(verdict);
    }
    return filed.contains(verdict.coarse())
        || (verdict == Verdict.OLE && (filed.contains(Verdict.TLE) || filed.contains(Verdict.WA)));
  }

  private SolutionResult.Expectation check() {
    Verdict verdict = result.verdict();
    if (among(problem, listed.verdicts(), verdict)) {
      checkScore();
    } else {
      String mismatch = "expected " + listed.expected() + ", got " + verdict;
      if (verdict.failed()) {
        mismatches.add(
            mismatch + (problem.scoring() ? LostPoints.where(result, name -> true) : ""));
      } else {
        unmet(mismatch);
      }
    }
    if (mismatches.isEmpty()) {
      listed.demands().forEach(this::check);
      problem.subtasks().forEach(this::check);
    }
    if (mismatches.isEmpty()
        && listed.verdicts().equals(Set.of(Verdict.AC))
        && !problem.subtasks().isEmpty()
        && result.outcome().kind() == Outcome.Kind.PARTIAL) {
      mismatches.add("expected the full score" + LostPoints.where(result, name -> true));
    }
    return new SolutionResult.Expectation(
        listed.expected(), mismatches, !open || !mismatches.isEmpty());
  }

  /** Something did not happen that the cases which were left out could still bring about. */
  private void unmet(String mismatch) {
    if (allCases) {
      mismatches.add(mismatch);
    } else {
      open = true;
    }
  }

  private void checkScore() {
    if (listed.score() == JurySolution.Score.ANY) {
      return;
    } else if (result.score() == null) {
      open |= problem.scoring();
      return;
    }
    Grading.Points range = problem.scoreRange();
    double best =
        problem.judging().objective() == JudgingRules.Objective.MINIMISE
            ? range.lowest()
            : range.highest();
    boolean isBest = Math.abs(result.score() - best) <= Outcome.SCORE_SLACK;
    if (listed.score() == JurySolution.Score.BELOW_BEST) {
      if (isBest || !allCases) {
        unmet("expected less than the best score, got all " + Units.decimal(best, 6));
      }
    } else if (Double.isFinite(best)
        && !isBest
        && result.cases().stream()
            .anyMatch(one -> one.verdict().failed() && !one.testCase().sample())) {
      unmet(
          "expected the best score, "
              + Units.decimal(best, 6)
              + ", got "
              + Units.decimal(result.score(), 6)
              + LostPoints.where(result, name -> true));
    }
  }

  private void check(JurySolution.Demand demand) {
    List<CaseResult> cases =
        result.cases().stream()
            .filter(one -> demand.covers(one.name()) && one.verdict() != Verdict.NJ)
            .toList();
    String where = demand.cases() == null ? "" : " in " + demand.cases();
    cases.stream()
        .filter(one -> !among(problem, demand.permitted(), one.verdict()))
        .findFirst()
        .ifPresent(
            one ->
                mismatches.add(
                    one.name()
                        + " got "
                        + one.verdict()
                        + "; only "
                        + new TreeSet<>(demand.permitted())
                        + " are permitted"
                        + where));
    if (demand.cases() != null
        && problem.cases().stream().map(Case::name).noneMatch(demand::covers)) {
      unmet("the claim about " + demand.cases() + " matches no case");
      return;
    } else if (cases.isEmpty()) {
      open |= !result.cases().isEmpty();
      return;
    }
    if (cases.stream().noneMatch(one -> among(problem, demand.required(), one.verdict()))) {
      unmet("no case" + where + " got one of " + new TreeSet<>(demand.required()));
    }
    if (cases.stream().noneMatch(one -> one.explanation().contains(demand.message()))) {
      unmet("no validator's message" + where + " holds '" + demand.message() + "'");
    }
    if (!demand.scores().isEmpty()) {
      open |= !allCases;
      scoresFor(demand).forEach(score -> checkScore(demand, score, where));
    }
  }

  /** The solution's own score, or that of each outermost group that the pattern matches. */
  private List<Double> scoresFor(JurySolution.Demand demand) {
    if (demand.cases() == null) {
      return Stream.ofNullable(result.score()).toList();
    }
    return result.groups().stream()
        .filter(
            group ->
                demand.covers(group.name())
                    && !demand.covers(group.name().replaceFirst("/?[^/]*$", "")))
        .map(GroupResult::score)
        .filter(Objects::nonNull)
        .toList();
  }

  private void checkScore(JurySolution.Demand demand, double score, String where) {
    double least = demand.scores().get(0);
    double most = demand.scores().get(1);
    if (!allCases || score < least - Outcome.SCORE_SLACK || score > most + Outcome.SCORE_SLACK) {
      unmet(
          "scored "
              + Units.decimal(score, 6)
              + where
              + ", expected "
              + Units.decimal(least, 6)
              + (least == most ? "" : " to " + Units.decimal(most, 6))
              + (score < least ? LostPoints.where(result, demand::covers) : ""));
    }
  }

  /** It holds if one of the subtask's worst cases has such a result. */
  private void check(Subtask subtask) {
    Set<String> allowed = listed.subtasks().get(subtask.name());
    List<CaseResult> cases =
        result.cases().stream().filter(one -> subtask.cases().contains(one.name())).toList();
    double least = cases.stream().mapToDouble(CaseResult::share).min().orElse(1);
    List<CaseResult> worst = cases.stream().filter(one -> one.share() == least).toList();
    Function<CaseResult, String> word = one -> one.check().word();
    if (allowed != null && worst.stream().map(word).noneMatch(allowed::contains)) {
      unmet(
          "expected "
              + String.join(" or ", new TreeSet<>(allowed))
              + " in the subtask "
              + subtask.name()
              + worst.stream()
                  .limit(1)
                  .map(one -> ", got " + word.apply(one) + (least < 1 ? " on " + one.name() : ""))
                  .collect(Collectors.joining()));
    }
  }
}
