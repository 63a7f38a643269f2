package judge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintStream;
import java.nio.file.InvalidPathException;
import java.util.Collection;
import java.util.List;
import judge.command.common.ExitStatus;
import judge.engine.cache.BackgroundWork;
import judge.engine.cache.CacheKey;
import judge.engine.judging.ToolFailureException;
import judge.report.terminal.Terminal;
import judge.support.concurrency.CancelledException;
import judge.support.concurrency.Interruption;
import judge.support.files.BadInputException;
import judge.support.files.Environment;
import judge.support.files.Folders;
import judge.support.files.Invocation;
import judge.support.files.JudgeFaultException;
import judge.support.text.Spelling;
import picocli.CommandLine;

/**
 * The entry point: runs one command, and turns whatever stops it into a message and an exit status.
 */
public final class Judge {

  private Judge() {}

  public static void main(String[] args) {
    if (args.length > 0 && !args[0].startsWith("-")) {
      Preload.start();
    }
    Interruption.install();
    int status = ExitStatus.JUDGE_FAULT;
    try {
      LauncherInput input = LauncherInput.of(args);
      status = execute(input.arguments(), input.invocation());
      prepareQuickStart(input.invocation().environment());
    } finally {
      Interruption.unwound();
    }
    // After a signal the JVM is already on its way out, with the status that names that signal.
    if (!Interruption.requested()) {
      System.exit(status);
    }
  }

  /** Runs one command with these streams, variables and folder, and returns its exit status. */
  public static int execute(String[] args, Invocation invocation) {
    Terminal terminal = new Terminal(invocation);
    Environment environment = invocation.environment();
    try {
      return Commands.parse(args, environment).execute(terminal, environment);
    } catch (CommandLine.ParameterException e) {
      terminal.note("judge: " + e.getMessage());
      if (e instanceof CommandLine.UnmatchedArgumentException unmatched
          && !unmatched.getUnmatched().isEmpty()) {
        String typed = unmatched.getUnmatched().get(0).replaceFirst("(?s)=.*", "");
        Collection<String> known =
            typed.startsWith("-")
                ? e.getCommandLine().getCommandSpec().optionsMap().keySet()
                : e.getCommandLine().getSubcommands().keySet();
        Spelling.nearMiss(typed, known)
            .or(
                () ->
                    known.stream()
                        .filter(name -> typed.length() > 3 && name.startsWith(typed))
                        .findFirst())
            .ifPresent(meant -> terminal.note("Did you mean " + meant + "?"));
      }
      terminal.note("See '" + e.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
      return ExitStatus.BAD_INPUT;
    } catch (BadInputException | InvalidPathException e) {
      terminal.note("judge: " + e.getMessage());
      return ExitStatus.BAD_INPUT;
    } catch (JudgeFaultException e) {
      terminal.note("judge: " + (e instanceof ToolFailureException ? "JE: " : "") + e.getMessage());
      return ExitStatus.JUDGE_FAULT;
    } catch (CancelledException e) {
      terminal.note("judge: interrupted");
      return ExitStatus.INTERRUPTED;
    } catch (Terminal.ClosedPipeException e) {
      return ExitStatus.CLOSED_PIPE;
    } catch (RuntimeException | VirtualMachineError | LinkageError e) {
      terminal.note("judge: internal error, which JUDGE_DEBUG=1 shows in full: " + e);
      if (environment.variable("JUDGE_DEBUG").isPresent()) {
        e.printStackTrace(new PrintStream(invocation.err(), true, UTF_8));
      }
      return ExitStatus.JUDGE_FAULT;
    } finally {
      terminal.clearProgress();
    }
  }

  /** A launcher that has no class archive yet names itself, to be asked for one afterwards. */
  private static void prepareQuickStart(Environment environment) {
    String launcher = System.getProperty("judge.launcher", "");
    if (!launcher.isEmpty()) {
      try (BackgroundWork background = new BackgroundWork(environment)) {
        String name = new CacheKey().add(launcher).finish();
        background.result(name).ifPresent(Folders::delete);
        background.add(name, List.of("/bin/sh", launcher, "--prepare"), environment.variables());
      }
    }
  }
}
