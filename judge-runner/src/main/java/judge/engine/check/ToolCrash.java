package judge.engine.check;

import java.util.Optional;
import judge.engine.compile.Tool;
import judge.engine.compile.language.Language;
import judge.engine.process.Run;
import judge.support.text.SafeText;

/** Tells when one of a problem's programs broke down, so that its exit status means nothing. */
public final class ToolCrash {
  private ToolCrash() {}

  /**
   * How the run broke down, if it did. An uncaught exception counts whatever the status: when it
   * ends a thread other than the main one, the program still exits with 0.
   */
  public static Optional<String> of(Tool tool, Run run) {
    return tool.breakdown(run)
        .or(() -> uncaught(tool, run).map(line -> tool + " crashed: " + SafeText.clip(line, 200)));
  }

  /** The line of standard error that reports an uncaught exception. */
  public static Optional<String> uncaught(Tool tool, Run run) {
    Language.Signs signs = tool.program().language().signs();
    return run.errors().isEmpty()
        ? Optional.empty()
        : Language.Signs.find(signs.uncaught(), run.errors())
            .or(() -> Language.Signs.find(signs.outOfMemory(), run.errors()));
  }
}
