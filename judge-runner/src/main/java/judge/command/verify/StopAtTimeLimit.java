package judge.command.verify;

import java.util.EnumSet;
import java.util.Set;
import java.util.function.Predicate;
import judge.engine.judging.SolutionJudge;
import judge.model.problem.Verdict;
import judge.model.result.CaseResult;

/** Stops a solution after a TLE, since each further case could cost the whole time limit too. */
final class StopAtTimeLimit implements SolutionJudge.Listener {
  private final Predicate<Set<Verdict>> enough;
  private final Set<Verdict> seen = EnumSet.noneOf(Verdict.class);

  /** It stops only once the cases' verdicts so far are also enough by this test. */
  StopAtTimeLimit(Predicate<Set<Verdict>> enough) {
    this.enough = enough;
  }

  @Override
  public void judged(CaseResult result) {
    seen.add(result.verdict());
  }

  @Override
  public boolean hasEnough() {
    return seen.contains(Verdict.TLE) && enough.test(seen);
  }
}
