package judge.engine.process.linux;

import java.util.Arrays;
import judge.engine.process.FileQuota;
import judge.engine.process.Job;
import judge.engine.process.PrivateFiles;
import judge.engine.process.ResidentProcess;

/** A resident job on Linux. Each call is one system call or two, on the caller's thread. */
final class LinuxResidentProcess implements ResidentProcess {
  private final Pipe input = new Pipe().enlarged();
  private final Pipe output = new Pipe().enlarged();
  private final long memoryLimit;
  private final PrivateFiles files;
  private final FileQuota quota;
  private final ProcessTree tree;
  // Readable once the process has ended; -1 before Linux 5.3.
  private final int pidfd;
  private boolean ended;
  private boolean closed;

  LinuxResidentProcess(PrivateFiles files, Launcher launcher, long tag) {
    Job job = files.job();
    this.files = files;
    memoryLimit = job.limits().memory();
    quota = new FileQuota(job);
    try (Pipe gate = new Pipe()) {
      int pid = launcher.startAtGate(job, gate, input.path(), output.path(), "/dev/null");
      tree = new ProcessTree(pid, tag, job.limits());
      pidfd = (int) Libc.syscall(Libc.SYS_PIDFD_OPEN, pid, 0);
      // The second line is for a sandbox.
      gate.write(new byte[] {'\n', '\n'});
    } catch (RuntimeException e) {
      release();
      throw e;
    }
    Suspension.handleCtrlZ();
  }

  @Override
  public int write(byte[] bytes, int offset, int length, int millis) {
    byte[] part =
        length == bytes.length ? bytes : Arrays.copyOfRange(bytes, offset, offset + length);
    int count = ended ? -1 : input.write(part);
    if (count < 0 && await(input.writeEnd(), Libc.POLLOUT, millis)) {
      count = Math.max(0, input.write(part));
    }
    return count < 0 && !ended ? 0 : count;
  }

  @Override
  public int read(byte[] into, int millis) {
    if (await(output.readEnd(), Libc.POLLIN, millis)) {
      return Math.max(0, output.read(into));
    }
    return ended ? -1 : 0;
  }

  /** Whether the descriptor became ready. If it did not, the job's state is checked. */
  private boolean await(int descriptor, int event, int millis) {
    if (ended) {
      return false;
    }
    int[] entries = {descriptor, event, pidfd, Libc.POLLIN};
    Libc.poll(entries, 2, millis);
    if (entries[1] >> 16 != 0) {
      return true;
    }
    tree.sample();
    ended = tree.ended() || tree.peakBytes() > memoryLimit || quota.farExceeded();
    return false;
  }

  @Override
  public void close() {
    if (!closed) {
      closed = true;
      ended = true;
      tree.kill();
      Libc.close(pidfd);
      release();
    }
  }

  private void release() {
    input.close();
    output.close();
    files.close();
  }
}
