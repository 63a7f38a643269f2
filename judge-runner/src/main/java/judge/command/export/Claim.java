package judge.command.export;

import java.util.EnumSet;
import java.util.Set;
import java.util.stream.Collectors;
import judge.model.problem.JurySolution;
import judge.model.problem.Verdict;
import judge.model.result.CaseResult;
import judge.model.result.CheckResult;
import judge.model.result.SolutionResult;

/**
 * What an export may say of a solution.
 *
 * @param result its result on every case
 */
record Claim(JurySolution listed, SolutionResult result) {
  private static final Set<Verdict> REJECTIONS = Set.of(Verdict.WA, Verdict.TLE, Verdict.RTE);

  /**
   * The failures that it got on any case, as judges with few verdicts see them. Some of those cap
   * no output.
   */
  Set<Verdict> failures() {
    Set<Verdict> seen = EnumSet.noneOf(Verdict.class);
    result.cases().stream()
        .filter(one -> !passes(one))
        .map(CaseResult::verdict)
        .forEach(
            verdict -> seen.addAll(verdict == Verdict.OLE ? REJECTIONS : Set.of(verdict.coarse())));
    return seen;
  }

  /**
   * The verdicts that its problem allows it because it is near the time limit, so that one run does
   * not tell; else none.
   */
  Set<Verdict> nearTheLimit() {
    Set<Verdict> allowed = EnumSet.noneOf(Verdict.class);
    allowed.addAll(listed.verdicts());
    listed.demands().stream()
        .filter(demand -> demand.cases() == null)
        .forEach(demand -> allowed.retainAll(demand.required()));
    Set<Verdict> coarse = allowed.stream().map(Verdict::coarse).collect(Collectors.toSet());
    boolean near =
        coarse.contains(Verdict.TLE)
            && (coarse.size() == 2
                || (coarse.contains(Verdict.AC) && !coarse.containsAll(REJECTIONS)));
    return near ? allowed : Set.of();
  }

  /** A package can give points only to an output that it accepts. */
  boolean passes(CaseResult one) {
    CheckResult.Score score = one.check().score();
    return !one.verdict().failed()
        || (result.problem().scoring() && score != null && score.value() > 0);
  }

  boolean got(Verdict verdict) {
    return result.cases().stream().anyMatch(one -> one.verdict() == verdict);
  }
}
