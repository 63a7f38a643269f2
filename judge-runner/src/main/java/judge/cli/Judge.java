package judge.cli;

import java.nio.file.InvalidPathException;
import judge.files.BadInput;
import judge.files.JudgeFault;
import judge.judging.Preload;
import judge.judging.ToolFailure;
import judge.process.Interrupted;
import judge.process.Interruption;
import judge.report.Terminal;
import picocli.CommandLine;

/**
 * The entry point: runs one command, and turns whatever stops it into a message and an exit status.
 */
public final class Judge {
  static final int BAD_INPUT = 2;
  static final int JUDGE_FAULT = 3;
  private static final int INTERRUPTED = 130;
  private static final int CLOSED_PIPE = 141;

  private Judge() {}

  public static void main(String[] args) {
    if (args.length > 0 && !args[0].startsWith("-")) {
      Preload.start();
    }
    Interruption.install();
    int status = JUDGE_FAULT;
    try {
      status = execute(args, new Terminal());
    } finally {
      Interruption.unwound();
    }
    // After a signal the JVM is already on its way out, with the status that names that signal.
    if (!Interruption.requested()) {
      System.exit(status);
    }
  }

  static int execute(String[] args, Terminal terminal) {
    try {
      return Commands.parse(args).execute(terminal);
    } catch (CommandLine.ParameterException e) {
      terminal.note("judge: " + e.getMessage());
      if (e instanceof CommandLine.UnmatchedArgumentException unmatched
          && !unmatched.getSuggestions().isEmpty()) {
        terminal.note("Did you mean " + String.join(" or ", unmatched.getSuggestions()) + "?");
      }
      terminal.note("See '" + e.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
      return BAD_INPUT;
    } catch (BadInput | InvalidPathException e) {
      terminal.note("judge: " + e.getMessage());
      return BAD_INPUT;
    } catch (JudgeFault e) {
      terminal.note("judge: " + (e instanceof ToolFailure ? "JE: " : "") + e.getMessage());
      return JUDGE_FAULT;
    } catch (Interrupted e) {
      terminal.note("judge: interrupted");
      return INTERRUPTED;
    } catch (Terminal.Closed e) {
      return CLOSED_PIPE;
    } catch (RuntimeException | VirtualMachineError | LinkageError e) {
      terminal.note("judge: internal error, which JUDGE_DEBUG=1 shows in full: " + e);
      if (System.getenv("JUDGE_DEBUG") != null) {
        e.printStackTrace();
      }
      return JUDGE_FAULT;
    } finally {
      terminal.clearProgress();
    }
  }
}
