package judge.engine.process.linux;

import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicLong;
import judge.engine.process.Exit;
import judge.engine.process.Job;

/**
 * Kills what a runner's jobs leave running if the judge itself is killed. A shell waits for the end
 * of a pipe that only the judge holds, and then finds the jobs' processes by their tags (see {@link
 * ProcessTree}). So it costs a job nothing.
 */
final class LinuxOrphanKiller implements AutoCloseable {
  // It looks several times, since a process may have forked between the search and the kill.
  private static final String SCRIPT =
      "read -r _; for round in 1 2 3 4 5 6 7 8; do"
          + " kill -9 $(grep -ls \"^Max file locks  *$1[0-9]\\{10\\} \" /proc/[0-9]*/limits | cut -d/ -f3)"
          + "; done";
  private static final long TAGS_PER_RUNNER = 10_000_000_000L;

  private final long prefix = ThreadLocalRandom.current().nextLong(100_000_000, 900_000_000);
  private final AtomicLong tags = new AtomicLong(prefix * TAGS_PER_RUNNER);
  private final Pipe heldByJudge = new Pipe();
  private final int shell;

  LinuxOrphanKiller(Launcher launcher, String searchPath) {
    String path = "/usr/bin:/bin:" + searchPath;
    Job job = Job.ofShell(SCRIPT, Long.toString(prefix)).withEnvironment(Map.of("PATH", path));
    try (Pipe gate = new Pipe()) {
      shell = launcher.startAtGate(job, gate, heldByJudge.path(), "/dev/null", "/dev/null");
      // In a group of its own it outlives a kill of the judge's whole group.
      Libc.setpgid(shell, shell);
      gate.write(new byte[] {'\n'});
    } catch (RuntimeException e) {
      heldByJudge.close();
      throw e;
    }
  }

  long newTag() {
    return tags.incrementAndGet();
  }

  @Override
  public void close() {
    Libc.kill(shell, Exit.SIGKILL);
    ProcessTree.awaitAdopted(shell);
    heldByJudge.close();
  }
}
