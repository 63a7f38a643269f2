package judge.engine.process.portable;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.Collection;
import java.util.HashSet;
import java.util.Set;
import java.util.StringJoiner;
import judge.engine.process.CommonsExec;
import judge.engine.process.Job;
import judge.support.files.JudgeFaultException;
import org.apache.commons.io.IOUtils;

/**
 * Kills what a runner's jobs leave running if the judge itself is killed. A shell is sent the list
 * of their processes whenever it changes, and kills those on the last list when its input ends.
 */
final class PortableOrphanKiller implements AutoCloseable {
  private static final String SCRIPT =
      "trap '' INT TERM HUP; while read -r line; do pids=$line; done; [ -z \"$pids\" ] || kill -9 $pids";

  private final Set<ProcessHandle> running = new HashSet<>();
  private final Process shell;

  PortableOrphanKiller() {
    Job job = Job.ofShell(SCRIPT);
    try {
      shell = CommonsExec.start(job.command(), job.environment(), job.folder());
    } catch (IOException e) {
      throw new JudgeFaultException("cannot start " + job.command().get(0), e);
    }
  }

  synchronized void add(ProcessHandle process) {
    running.add(process);
    send();
  }

  synchronized void removeAll(Collection<ProcessHandle> processes) {
    running.removeAll(processes);
    send();
  }

  private void send() {
    // The id of a process that has ended may be given to another.
    running.removeIf(process -> !process.isAlive());
    StringJoiner line = new StringJoiner(" ", "", "\n");
    running.forEach(process -> line.add(Long.toString(process.pid())));
    try {
      shell.getOutputStream().write(line.toString().getBytes(UTF_8));
      shell.getOutputStream().flush();
    } catch (IOException e) {
      // Somebody has killed the shell. Jobs still end with their cases.
      return;
    }
  }

  @Override
  public synchronized void close() {
    send();
    IOUtils.closeQuietly(shell.getOutputStream());
  }
}
