package judge.engine.tools;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import judge.engine.check.ToolCrash;
import judge.engine.compile.Tool;
import judge.engine.compile.language.Language;
import judge.engine.judging.Session;
import judge.engine.judging.ToolFailureException;
import judge.engine.judging.WorkingFolder;
import judge.engine.process.ExceededLimit;
import judge.engine.process.Exit;
import judge.engine.process.Run;
import judge.model.problem.CaseRules;
import judge.model.problem.Problem;
import judge.model.problem.Tools;
import judge.support.text.SafeText;

/** Asks one of a problem's validators whether an input is allowed. Safe for many threads. */
public final class InputValidator {
  private final Session session;
  private final Problem problem;
  private final Tools.Helper helper;
  private final Tool tool;

  /**
   * @throws ToolFailureException if it does not compile
   */
  public InputValidator(Session session, Problem problem, Tools.Helper helper) {
    this.session = session;
    this.problem = problem;
    this.helper = helper;
    this.tool = session.tool(problem, "validator", helper.source());
  }

  public Tool tool() {
    return tool;
  }

  /**
   * Why the input is invalid; empty if it is valid. A validator may refuse by any other exit
   * status, by a failed assertion or by an exception, as many are written to.
   *
   * @throws ToolFailureException if it exceeds a limit or cannot start
   */
  public Optional<String> whyInvalid(Path input, CaseRules rules) {
    List<String> arguments = new ArrayList<>(helper.arguments());
    arguments.addAll(rules.validator().of(tool.source()));
    Path folder = session.scratch().borrowFolder();
    try {
      WorkingFolder.addOwnFiles(problem, tool.program(), folder);
      Path clean = session.cleanFiles().of(input, rules.raw(), () -> folder);
      try (Run run = session.runner().run(tool.job(arguments, folder, clean))) {
        return whyInvalid(run);
      }
    } finally {
      session.scratch().giveBack(folder);
    }
  }

  private Optional<String> whyInvalid(Run run) {
    if (run.stop() == ExceededLimit.NONE
        && run.exit().equals(new Exit(helper.protocol().accepting(), 0))
        && ToolCrash.uncaught(tool, run).isEmpty()) {
      return Optional.empty();
    }
    String words = (tool.program().readable(run.errors()) + run.output().text(4096)).strip();
    if (run.stop() != ExceededLimit.NONE
        || Language.Signs.find(tool.program().language().signs().cannotStart(), words).isPresent()
        || words.contains("\nModuleNotFoundError: ")) {
      throw new ToolFailureException(tool.breakdown(run).orElse(tool + " cannot start"), words);
    }
    return Optional.of(words.isEmpty() ? tool + " " + run.exit() : SafeText.ends(words, 4, 4));
  }
}
