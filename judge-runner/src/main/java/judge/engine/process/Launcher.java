package judge.engine.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import judge.support.concurrency.Interruption;
import judge.support.files.FileNames;
import judge.support.files.JudgeFaultException;
import org.apache.commons.exec.ExecuteStreamHandler;

/**
 * Starts a program as a child that {@code wait4} can measure.
 *
 * <p>A process started straight from the JVM inherits the JVM's peak memory, and the JDK reaps it.
 * So Commons Exec starts a shell, which forks; the fork prints its id and ends the shell. The JVM,
 * as subreaper, adopts the fork. The fork waits at a gate until then, or the shell might reap it,
 * and the judge uses the wait to set its limits. Through the gate, the fork becomes the program.
 */
final class Launcher implements ExecuteStreamHandler {
  // The words arrive as arguments, so the shell never reads them as code. The fork is not put in
  // the background with '&', which would leave the program ignoring SIGINT and SIGQUIT.
  // A subshell has no variable for its own id, but /proc/self leads to a folder named by it.
  private static final String SCRIPT =
      "exec 3<\"$1\" 4<\"$2\" 5>\"$3\" 6>\"$4\"; shift 4;"
          + " (cd -P /proc/self && judge_pid=${PWD##*/} && cd \"$OLDPWD\" && unset OLDPWD &&"
          + " echo $judge_pid && kill -9 $$ && read -r _ <&3 &&"
          + " exec \"$@\" <&4 >&5 2>&6 3<&- 4<&- 5>&- 6>&-); exit";

  private InputStream output = InputStream.nullInputStream();
  private InputStream errors = InputStream.nullInputStream();
  private String printed = "";

  private Launcher() {}

  /** Returns the id of the process, which waits for a line from the gate. */
  static int startAtGate(Job job, Pipe gate, String input, String output, String errors) {
    List<String> words =
        new ArrayList<>(
            List.of("/bin/sh", "-c", SCRIPT, "judge", gate.path(), input, output, errors));
    words.addAll(job.command());
    Launcher launcher = new Launcher();
    String reason;
    try {
      CommonsExec.executor(
              () -> awaitExit(CommonsExec.start(words, job.environment(), job.folder())), launcher)
          .execute(CommonsExec.verbatim(words));
      return Integer.parseInt(launcher.printed);
    } catch (IOException e) {
      reason = FileNames.reason(e);
    } catch (NumberFormatException e) {
      reason = launcher.printed;
    }
    // Ctrl-C reaches the shell too, a moment before the judge has heard of it.
    Interruption.pause(200);
    throw new JudgeFaultException("cannot start " + job.command().get(0) + ": " + reason);
  }

  @Override
  public void setProcessOutputStream(InputStream stream) {
    output = stream;
  }

  @Override
  public void setProcessErrorStream(InputStream stream) {
    errors = stream;
  }

  @Override
  public void setProcessInputStream(OutputStream stream) {}

  @Override
  public void start() {}

  /**
   * Waits even if interrupted: a shell that is cut short would leave a fork that nobody knows of.
   */
  private static Process awaitExit(Process shell) {
    try {
      shell.waitFor();
      return shell;
    } catch (InterruptedException e) {
      return awaitExit(shell);
    }
  }

  /** The shell has exited. Only what is there may be read: the fork holds both streams open. */
  @Override
  public void stop() throws IOException {
    InputStream stream = output.available() > 0 ? output : errors;
    printed = new String(stream.readNBytes(stream.available()), UTF_8).strip();
  }
}
