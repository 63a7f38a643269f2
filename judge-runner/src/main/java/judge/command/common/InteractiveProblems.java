package judge.command.common;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import judge.engine.judging.NextCommand;
import judge.model.problem.Case;
import judge.model.problem.CaseGroup;
import judge.model.problem.Grading;
import judge.model.problem.JudgingRules;
import judge.model.problem.Problem;
import judge.model.problem.Tools;
import judge.support.files.AtomicFile;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.files.Scratch;

/** What to do about an interactive problem that has no cases, or no interactor, yet. */
final class InteractiveProblems {
  private InteractiveProblems() {}

  /** The samples of an interactive problem are dialogues, so it arrives with no cases. */
  static boolean awaitsCases(Problem problem) {
    return problem.cases().isEmpty()
        && (isDeclared(problem) || problem.tools().interactor() != null);
  }

  static void requireInteractor(Problem problem) {
    if (isDeclared(problem) && problem.tools().interactor() == null) {
      throw new BadInputException(
          problem.location(),
          "is interactive, and has no "
              + (problem.cases().isEmpty() ? "cases and no " : "")
              + "interactor; play the judge yourself with --input -, start an interactor with '"
              + NextCommand.startTool(problem, "interact.py")
              + "', or give one with --interactor");
    }
  }

  /** Whether its interactor holds its own tests, as Code Jam's testing tools do. */
  static boolean hasTestingTool(Problem problem) {
    Tools.Helper interactor = problem.tools().interactor();
    return interactor != null && interactor.selfContained();
  }

  /** A testing tool needs no files, only one case to be run as. */
  static Problem withCaseForTestingTool(Problem problem, Scratch scratch) {
    if (!hasTestingTool(problem) || !problem.cases().isEmpty()) {
      return problem;
    }
    Path empty = scratch.newPath();
    AtomicFile.write(empty, "");
    String name = FileNames.stem(requireNonNull(problem.tools().interactor()).source());
    Case only = new Case(name, empty, null, "", problem.caseRules());
    return problem.withRoot(new CaseGroup("", List.of(only), Grading.PLAIN));
  }

  private static boolean isDeclared(Problem problem) {
    return problem.judging().has(JudgingRules.Rule.INTERACTIVE);
  }
}
