package judge.model.problem;

import java.util.List;
import judge.support.files.JudgeFaultException;

/** Makes the files of a problem's generated cases. Safe for many threads. */
public interface CaseMaker {
  /** For a problem whose generated cases nobody has arranged to make. */
  CaseMaker NONE =
      testCase -> {
        if (testCase.recipe() != null) {
          throw new JudgeFaultException("the case " + testCase.name() + " was not generated");
        }
        return testCase;
      };

  /** The case with its files on disk and no recipe. A stored case comes back as it is. */
  Case make(Case testCase);

  /** The problem's cases before a command chose among them; empty if it does not know them. */
  default List<Case> allCases() {
    return List.of();
  }
}
