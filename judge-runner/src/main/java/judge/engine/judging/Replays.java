package judge.engine.judging;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import judge.model.problem.Verdict;
import judge.model.result.CaseResult;
import judge.model.result.SolutionResult;
import judge.support.concurrency.CancelledException;

/**
 * Runs failed cases again for their outputs and dialogues. Recording slows a run, so the first one
 * keeps its verdict.
 */
final class Replays {
  private static final int MAX_DIALOGUES = 20;

  private Replays() {}

  static SolutionResult explain(CaseJudge judge, SolutionResult result) {
    boolean quiet = judge.mode.has(JudgingMode.Option.KEEP_NO_FILES);
    boolean interactive = judge.problem.tools().interactor() != null;
    if (!quiet
        && (!interactive
            || judge.mode.has(JudgingMode.Option.TRANSCRIPT)
            || judge.mode.has(JudgingMode.Option.VERBOSE))) {
      return result;
    }
    List<CaseResult> failed =
        result.cases().stream().filter(one -> one.outcome().fallsShort()).toList();
    Set<String> chosen =
        Stream.of(
                result.decidingCase().stream(),
                failed.stream().filter(one -> one.testCase().isSample()).limit(1),
                failed.stream()
                    .filter(one -> !quiet && one.verdict() != Verdict.TLE)
                    .limit(MAX_DIALOGUES))
            .flatMap(cases -> cases)
            .filter(
                one -> one.outcome().fallsShort() && (interactive || one.verdict() != Verdict.TLE))
            .map(CaseResult::name)
            .collect(Collectors.toSet());
    try {
      return result.withCases(
          result.cases().stream()
              .map(one -> chosen.contains(one.name()) ? replay(judge.recording(), one) : one)
              .toList());
    } catch (CancelledException e) {
      return result;
    }
  }

  /** A run that ends in another way explains nothing. */
  private static CaseResult replay(CaseJudge judge, CaseResult first) {
    CaseResult again = judge.judge(first.testCase());
    if (again.verdict() != first.verdict()) {
      return first;
    }
    return first
        .withDialogue(again.dialogue())
        .withOutput(
            first.output() == null && again.message().equals(first.message())
                ? again.output()
                : first.output());
  }
}
