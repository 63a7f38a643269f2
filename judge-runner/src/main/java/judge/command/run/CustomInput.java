package judge.command.run;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import judge.command.common.OverwriteGuard;
import judge.command.common.UserText;
import judge.engine.judging.Session;
import judge.model.problem.Case;
import judge.model.problem.Comparison;
import judge.model.problem.JudgingRules;
import judge.model.problem.Problem;
import judge.model.result.Results;
import judge.report.terminal.Terminal;
import judge.support.files.AtomicFile;
import judge.support.files.FileNames;
import judge.support.files.Folders;
import judge.support.files.JudgeFaultException;
import org.jspecify.annotations.Nullable;

/** The input of --input, which has no answer. A stream is read once, however often it is run on. */
public final class CustomInput {

  private final String typed;
  private byte @Nullable [] text;

  /** A file's name, or - for standard input. */
  public CustomInput(String typed) {
    this.typed = typed;
  }

  /** Whether the user is to type the judge's side of a dialogue. */
  boolean isDialogue(Problem problem, Terminal terminal) {
    return typed.equals(UserText.STANDARD_INPUT)
        && terminal.isTerminal(0)
        && problem.judging().has(JudgingRules.Rule.INTERACTIVE)
        && problem.tools().interactor() == null;
  }

  /** The problem with this input as its only case, and no scores. */
  Problem replaceCases(Problem problem, Session session, Terminal terminal) {
    Case only = new Case("input", file(session, terminal), null, "", problem.caseRules());
    return (problem.interactiveOrMultiPass()
            ? problem
            : problem.withComparison(Comparison.of(Comparison.Mode.NONE, null)))
        .withOnlyCases(List.of(only))
        .withJudging(problem.judging().withObjective(JudgingRules.Objective.PASS_FAIL));
  }

  private Path file(Session session, Terminal terminal) {
    Path named = session.environment().path(typed);
    boolean isFile = !typed.equals(UserText.STANDARD_INPUT) && Files.isRegularFile(named);
    if (isFile || text == null) {
      text = UserText.read(typed, "input", /* raw= */ false, session, terminal);
    }
    if (isFile) {
      // The file itself, so that --watch sees it change and gdb can open it.
      return Folders.real(named);
    }
    Path copy = session.scratch().newPath();
    AtomicFile.write(copy, text);
    return copy;
  }

  /** Writes what the solution printed, if it ran to its end. */
  public static void saveOutput(Results results, Path file, OverwriteGuard guard) {
    results.solutions().stream()
        .flatMap(result -> result.cases().stream())
        .filter(one -> !one.verdict().failed())
        .forEach(
            one -> {
              Path kept = one.output();
              if (kept != null && FileNames.hasExtension(kept, "start")) {
                throw new JudgeFaultException(
                    "the output is too large for the cache, through which it is written; raise JUDGE_CACHE_SIZE");
              }
              guard.writeOutput(
                  file,
                  out -> {
                    if (kept != null) {
                      Files.copy(kept, out);
                    }
                  });
            });
  }
}
