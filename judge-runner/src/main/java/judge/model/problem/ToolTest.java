package judge.model.problem;

import java.nio.file.Path;
import java.util.Set;

/** A test of one of a problem's own tools, which {@code verify} runs. */
public sealed interface ToolTest {
  String name();

  /** An input that all the validators must accept, or at least one must reject. */
  record OfValidators(String name, Path input, CaseRules rules, boolean valid)
      implements ToolTest {}

  /**
   * An output on which the checker, or else the comparison, must give one of these verdicts.
   *
   * @param needsValidInput whether the case's input must also pass the validators
   */
  record OfChecker(Case testCase, Path output, Set<Verdict> expected, boolean needsValidInput)
      implements ToolTest {
    @Override
    public String name() {
      return testCase.name();
    }
  }
}
