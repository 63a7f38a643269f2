package judge.command.verify;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import judge.engine.compile.CompileErrorException;
import judge.engine.judging.CaseJudge;
import judge.engine.judging.DraftCase;
import judge.engine.judging.JudgingMode;
import judge.engine.judging.Session;
import judge.engine.judging.SubTestsAlone;
import judge.engine.judging.ToolFailureException;
import judge.engine.spec.InputSpec;
import judge.model.problem.Case;
import judge.model.problem.JurySolution;
import judge.model.problem.Problem;
import judge.model.problem.Solution;
import judge.model.result.Outcome;
import judge.support.text.SafeText;
import judge.support.text.Units;

/** Holds the problem's own solution to the spec's word that its sub-tests are independent. */
record ModelCheck(Session session, Problem problem, Findings findings) {
  private static final int MAX_CASES = 12;
  private static final long MAX_BYTES = 16 * Units.MIB;
  private static final String SUBJECT = "sub-tests alone";

  /**
   * @param made the cases, with their files
   */
  void check(List<Case> made) {
    Path source = problem.tools().solution();
    InputSpec spec = problem.spec() == null || source == null ? null : InputSpec.of(problem.spec());
    if (spec == null || source == null || !SubTestsAlone.suits(problem, spec)) {
      return;
    }
    JurySolution listed =
        problem.allSolutions().stream()
            .filter(one -> one.source().equals(source))
            .findFirst()
            .orElseThrow();
    if (Verification.whyCannotRun(session, problem, listed).isPresent()) {
      return;
    }
    try {
      Solution model = Solution.of(problem, listed);
      check(model, new CaseJudge(session, problem, model, JudgingMode.DEFAULT), spec, made);
    } catch (CompileErrorException | ToolFailureException e) {
      // Judging the solution reports that.
    }
  }

  private void check(Solution model, CaseJudge judge, InputSpec spec, List<Case> made) {
    List<Case> bySize =
        made.stream()
            .filter(one -> one.input().toFile().length() <= MAX_BYTES)
            .sorted(Comparator.comparingLong(one -> one.input().toFile().length()))
            .toList();
    // The statement's own cases have answers that the solution did not write.
    List<String> stored =
        problem.smallestCases(Integer.MAX_VALUE, MAX_BYTES).stream()
            .filter(one -> one.recipe() == null && one.answer() != null)
            .map(Case::name)
            .toList();
    List<String> samples =
        made.stream().anyMatch(Case::isSample)
            ? made.stream().filter(Case::isSample).map(Case::name).filter(stored::contains).toList()
            : stored.stream().limit(1).toList();

    SubTestsAlone alone = new SubTestsAlone(judge, spec);
    int compared = 0;
    for (Case one :
        Stream.concat(
                bySize.stream().filter(each -> samples.contains(each.name())), bySize.stream())
            .distinct()
            .filter(each -> spec.testsIn(input(each)) > 1)
            .limit(MAX_CASES)
            .toList()) {
      SubTestsAlone.Result result =
          alone.compare(input(one), one.rules(), part -> spec.whyInvalid(part).isEmpty());
      SubTestsAlone.Changed changed = result.changed();
      compared += result.compared();
      if (changed == null) {
        continue;
      }
      String fact =
          SafeText.line(model.label() + ", on the case " + one.name() + ": " + changed.inWords());
      if (samples.contains(one.name()) && judge.judge(one).outcome() == Outcome.Kind.FULL) {
        findings.warning(
            SUBJECT,
            fact
                + ", and the stored answer agrees. If the requests are meant to share state, write 'times' for 'tests' in the spec; if not, both are wrong");
      } else {
        findings.failed(
            SUBJECT,
            fact
                + ". State is carried over from an earlier test, so the answers that it gave cannot be trusted");
      }
      return;
    }
    if (compared > 0) {
      findings.passed(
          SUBJECT, model.label() + " showed no carried state in " + Units.count(compared, "test"));
    }
  }

  private static byte[] input(Case one) {
    return DraftCase.read(one.input(), one.rules().raw());
  }
}
