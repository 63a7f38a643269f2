package judge.engine.process.linux;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.regex.Pattern;
import judge.engine.process.CommonsExec;
import judge.engine.process.Exit;
import judge.engine.process.Job;
import judge.support.concurrency.Interruption;
import judge.support.files.FileNames;
import judge.support.files.JudgeFaultException;
import judge.support.text.ShellWords;
import org.apache.commons.io.IOUtils;

/**
 * Starts programs as children that {@code wait4} can measure.
 *
 * <p>A process started straight from the JVM inherits the JVM's peak memory, and the JDK reaps it.
 * So Commons Exec starts a shell, which is kept and sent one command for each job. The shell forks
 * twice; the second fork prints its id and kills the first. The JVM, as subreaper, adopts the
 * second. That fork waits at a gate, which is a pipe, while the judge sets its limits, and then
 * becomes the program.
 */
final class Launcher implements AutoCloseable {
  private static final String SHELL = "/bin/sh";
  private static final Charset PATHS = Charset.forName(System.getProperty("sun.jnu.encoding"));
  // A subshell has no variable for its own id, but /proc/self leads to a folder named by it.
  // The fork is not put in the background with '&', which would leave it ignoring SIGINT.
  private static final String FORK_TWICE =
      " && cd -P /proc/self && judge_first=${PWD##*/} &&"
          + " (cd -P /proc/self && judge_second=${PWD##*/} && cd -P ";
  private static final String GET_ADOPTED =
      " && echo $judge_second && exec <&4 >&5 2>&6 4<&- 5>&- 6>&- && kill -9 $judge_first || exit;"
          + " unset OLDPWD; command export PWD";
  // With 'command' above, a variable that this shell keeps for itself is skipped and is no error.
  private static final String WAIT_AT_GATE = " 2>&-; read -r judge_gate <&3 && exec";
  // The shell writes the zero byte once the first fork is gone, and the second so adopted.
  private static final String FINISH = "); exit) 2>&1; printf '\\0'\n";

  private final Queue<Process> idle = new ConcurrentLinkedQueue<>();
  private volatile Map.Entry<Map<String, String>, String> lastExported = Map.entry(Map.of(), "");

  /** Returns the id of the process, which waits for a line from the gate. */
  int startAtGate(Job job, Pipe gate, String input, String output, String errors) {
    String reply = "";
    try {
      StringBuilder command = new StringBuilder(1024).append("(exec 3<").append(gate.path());
      command
          .append(" 4<")
          .append(quote(input))
          .append(" 5>")
          .append(quote(output))
          .append(" 6>")
          .append(quote(errors));
      command
          .append(FORK_TWICE)
          .append(quote(job.folder().toAbsolutePath().toString()))
          .append(GET_ADOPTED);
      command.append(exported(job.environment())).append(WAIT_AT_GATE);
      for (String word : job.command()) {
        command.append(' ').append(quote(word));
      }
      // A sandbox waits at the gate again once it is set up.
      reply = send(command.append(job.sandboxed() ? "" : " 3<&-").append(FINISH).toString());
      // After the id, the shell may report that the first fork was killed.
      return Integer.parseInt(reply, 0, Math.max(0, reply.indexOf('\n')), 10);
    } catch (IOException e) {
      reply = FileNames.reason(e);
    } catch (NumberFormatException e) {
      reply = reply.strip();
    }
    // Ctrl-C reaches the shell too, a moment before the judge has heard of it.
    Interruption.pause(200);
    throw new JudgeFaultException("cannot start " + job.command().get(0) + ": " + reply);
  }

  /** Most jobs have the variables of the one before. */
  private String exported(Map<String, String> variables) throws IOException {
    Map.Entry<Map<String, String>, String> last = lastExported;
    if (!last.getKey().equals(variables)) {
      StringBuilder words = new StringBuilder();
      for (Map.Entry<String, String> variable : variables.entrySet()) {
        if (isShellName(variable.getKey()) && !variable.getKey().equals("PWD")) {
          words.append(' ').append(quote(variable.getKey() + "=" + variable.getValue()));
        }
      }
      last = Map.entry(Map.copyOf(variables), words.toString());
      lastExported = last;
    }
    return last.getValue();
  }

  private static String quote(String word) throws IOException {
    if (word.indexOf('\0') >= 0) {
      throw new IOException("an argument holds a zero byte");
    }
    return ShellWords.singleQuoted(word);
  }

  private static boolean isShellName(String name) {
    for (int i = 0; i < name.length(); i++) {
      char c = name.charAt(i);
      if (c != '_' && !(c < 128 && (Character.isLetter(c) || (i > 0 && Character.isDigit(c))))) {
        return false;
      }
    }
    return !name.isEmpty();
  }

  /** Not interruptible: a command that is cut short would leave a fork that nobody knows of. */
  private String send(String command) throws IOException {
    Process shell = idle.poll();
    if (shell == null || !shell.isAlive()) {
      shell = CommonsExec.start(List.of(SHELL, "-s"), Map.of(), Path.of("/"));
      shell.getOutputStream().write("exec 2>/dev/null\n".getBytes(PATHS));
    }
    shell.getOutputStream().write(command.getBytes(PATHS));
    shell.getOutputStream().flush();
    ByteArrayOutputStream reply = new ByteArrayOutputStream();
    for (int c = shell.getInputStream().read(); c != 0; c = shell.getInputStream().read()) {
      if (c < 0) {
        throw new IOException(SHELL + " has ended");
      }
      reply.write(c);
    }
    idle.add(shell);
    return reply.toString(PATHS);
  }

  /** A run's standard error, in which the shell's report that it could not start is the judge's. */
  static String attributed(Job job, Exit exit, String errors) {
    return exit.status() < 126
        ? errors
        : errors.replaceFirst(
            "^"
                + SHELL
                + ": (line )?\\d+: (exec: )?(?="
                + Pattern.quote(job.command().get(0))
                + ": )",
            "judge: exec: ");
  }

  @Override
  public void close() {
    for (Process shell = idle.poll(); shell != null; shell = idle.poll()) {
      IOUtils.closeQuietly(shell.getOutputStream());
    }
  }
}
