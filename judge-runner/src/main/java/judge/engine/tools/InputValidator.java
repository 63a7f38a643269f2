package judge.engine.tools;

import java.nio.file.Path;
import java.util.Optional;
import judge.engine.build.Language;
import judge.engine.build.Tool;
import judge.engine.judging.Session;
import judge.engine.judging.ToolFailureException;
import judge.engine.process.ExceededLimit;
import judge.engine.process.Run;
import judge.model.problem.CaseRules;
import judge.model.problem.Problem;
import judge.model.problem.Tools;
import judge.support.files.Scratch;
import judge.support.text.SafeText;

/** Asks one of a problem's validators whether an input is allowed. Safe for many threads. */
public final class InputValidator {
  private final Session session;
  private final Tool tool;
  private final Tools.Protocol protocol;

  /**
   * @throws ToolFailureException if it does not compile
   */
  public InputValidator(Session session, Problem problem, Tools.Helper helper) {
    this.session = session;
    this.tool = session.tool(problem, "validator", helper.source());
    this.protocol = helper.protocol();
  }

  /**
   * Why the input is invalid; empty if it is valid. A validator may refuse by any other exit
   * status, by a failed assertion or by an exception, as many are written to.
   *
   * @throws ToolFailureException if it passes a limit or cannot start
   */
  public Optional<String> objection(Path input, CaseRules rules) {
    try (Scratch.Folder folder = session.scratch().newFolder();
        Run run =
            session
                .runner()
                .run(
                    tool.job(
                        rules.validator().of(tool.source()),
                        folder.path(),
                        session.cleanFiles().of(input, rules.raw(), folder::path)))) {
      String words = (run.errors() + run.output().text(4096)).strip();
      if (run.stop() != ExceededLimit.NONE
          || Language.Signs.find(tool.program().language().signs().cannotStart(), words).isPresent()
          || words.contains("\nModuleNotFoundError: ")) {
        throw new ToolFailureException(tool.breakdown(run).orElse(tool + " cannot start"), words);
      } else if (run.exit().signal() == 0 && run.exit().status() == protocol.accepting()) {
        return Optional.empty();
      }
      return Optional.of(words.isEmpty() ? tool + " " + run.exit() : SafeText.ends(words, 4, 4));
    }
  }
}
