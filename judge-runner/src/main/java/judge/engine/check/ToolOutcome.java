package judge.engine.check;

import java.util.Optional;
import java.util.function.Function;
import judge.engine.compile.Tool;
import judge.engine.compile.language.Language;
import judge.engine.process.ExceededLimit;
import judge.engine.process.Run;
import judge.support.text.SafeText;

/**
 * What a run of one of a problem's programs amounts to, before any protocol is applied to it.
 *
 * @param cause how it ended, in a sentence that starts with the tool
 */
public record ToolOutcome(Kind kind, String cause) {
  // A tool that exits with a higher status has chosen it, and may only have printed an exception
  // that it caught.
  private static final int MAX_CRASH_STATUS = 3;

  /** From best to worst. */
  public enum Kind {
    /** It exited with the status that accepts. */
    ACCEPTED,
    /** It exited by itself with another status. */
    REJECTED,
    /**
     * A signal or an uncaught exception ended it or one of its threads, which a bad input may
     * cause.
     */
    CRASHED,
    /** It exceeded a limit, could not start, or has a fault that no input can cause. */
    BROKE
  }

  public static ToolOutcome of(Tool tool, Run run, int accepting) {
    Language.Signs signs = tool.program().language().signs();
    int status = run.exit().status();
    boolean textCounts = status == accepting || status <= MAX_CRASH_STATUS || status >= 126;
    Function<String, Optional<String>> crash =
        sign ->
            Language.Signs.find(sign, textCounts ? run.errors() : "")
                .map(line -> tool + " crashed: " + SafeText.clip(line, 200));
    String ending =
        tool
            + (run.exit().crashed() || run.stop() != ExceededLimit.NONE ? " was " : " ")
            + run.ending(tool.program().budget(tool.limits()));
    Optional<String> refusal =
        status == accepting && !run.exit().crashed()
            ? Optional.empty()
            : tool.program().sandboxRefusal(run.errors()).map(why -> ending + "; " + why);
    Optional<String> fault =
        run.stop() != ExceededLimit.NONE
            ? Optional.of(ending)
            : refusal
                .or(() -> crash.apply(signs.ownFault()))
                .or(() -> crash.apply(signs.outOfMemory()))
                .or(() -> crash.apply(signs.cannotStart()));
    return fault
        .map(cause -> new ToolOutcome(Kind.BROKE, cause))
        .or(
            () ->
                (run.exit().crashed() ? Optional.of(ending) : crash.apply(signs.uncaught()))
                    .map(cause -> new ToolOutcome(Kind.CRASHED, cause)))
        .orElseGet(
            () -> new ToolOutcome(status == accepting ? Kind.ACCEPTED : Kind.REJECTED, ending));
  }

  /** Whether its exit status means nothing. */
  public boolean failed() {
    return kind == Kind.CRASHED || kind == Kind.BROKE;
  }
}
