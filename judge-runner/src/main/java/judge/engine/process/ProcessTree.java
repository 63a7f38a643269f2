package judge.engine.process;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import judge.support.files.JudgeFaultException;
import org.jspecify.annotations.Nullable;

/**
 * A program and everything that it starts: their limits, their use of the machine, and their end.
 *
 * <p>A process whose parent dies is adopted by the JVM, among the orphans of other jobs. Each
 * family is told apart by a tag in RLIMIT_LOCKS, a limit that Linux no longer enforces. Unlike a
 * process group or a variable, it survives {@code setsid} and {@code env -i}, and can be read from
 * a zombie.
 */
final class ProcessTree {
  private static final AtomicLong TAGS = new AtomicLong((long) Libc.getpid() << 32);
  // Reaping one child while the kernel lists the others can make it skip one.
  private static final Object ADOPTED = new Object();
  // A process that has become another user, or is stuck on a disk, cannot be killed.
  private static final long KILL_NANOS = 20_000_000_000L;
  private static final long[] CEILINGS = ceilings();

  private final int root;
  private final long tag = TAGS.incrementAndGet();
  private @Nullable Exit exit;
  private long reapedNanos;
  private long sampledNanos;
  private long peak;
  private long lastResident;

  /** Takes charge of a process that is still held at its gate. */
  ProcessTree(int root, ResourceLimits budget) {
    this.root = root;
    // Its own group keeps the terminal's Ctrl-C from it, and its kill(0) from the judge.
    Libc.setpgid(root, root);
    limit(Libc.RLIMIT_LOCKS, tag);
    limit(Libc.RLIMIT_STACK, budget.stack());
    limit(Libc.RLIMIT_FSIZE, budget.files());
    limit(Libc.RLIMIT_CORE, 0);
    limit(Libc.RLIMIT_AS, Long.MAX_VALUE);
    limit(Libc.RLIMIT_DATA, Long.MAX_VALUE);
    // Polling stops a run much sooner; this is for when the judge itself has been killed.
    limit(Libc.RLIMIT_CPU, budget.cpu().toSeconds() + 5);
  }

  static long ceiling(int resource) {
    return CEILINGS[resource] < 0 ? Long.MAX_VALUE : CEILINGS[resource];
  }

  private static long[] ceilings() {
    long[] ceilings = new long[Libc.RLIMIT_LOCKS + 1];
    for (int resource = 0; resource < ceilings.length; resource++) {
      long[] limits = {-1, -1};
      Libc.prlimit(0, resource, null, limits);
      ceilings[resource] = limits[1];
    }
    return ceilings;
  }

  private void limit(int resource, long value) {
    long soft = value >= ceiling(resource) ? CEILINGS[resource] : value;
    boolean fixed = resource == Libc.RLIMIT_FSIZE || resource == Libc.RLIMIT_CORE;
    Libc.prlimit(root, resource, new long[] {soft, fixed ? soft : CEILINGS[resource]}, null);
  }

  /** Whether the program itself has ended. */
  boolean ended() {
    return exit != null || reap(root);
  }

  Exit exit() {
    return requireNonNull(exit);
  }

  long cpuNanos() {
    return Math.max(reapedNanos, sampledNanos);
  }

  long peakBytes() {
    return peak;
  }

  /** Brings the CPU time and peak memory up to date. */
  void sample() {
    orphans().forEach(this::reapStray);
    List<Integer> members = members();
    long cpu = reapedNanos;
    long resident = 0;
    for (int pid : members) {
      ProcFs.Sample sample = ProcFs.sample(pid);
      cpu += sample.cpuNanos();
      peak = Math.max(peak, sample.resident());
      resident +=
          members.size() == 1 ? sample.resident() : ProcFs.proportional(pid, sample.resident());
    }
    sampledNanos = Math.max(sampledNanos, cpu);
    // A sum counts once it has been seen twice: a child between vfork and exec doubles its parent.
    peak = Math.max(peak, Math.min(resident, lastResident));
    lastResident = resident;
  }

  long starvedNanos() {
    return members().stream().mapToLong(ProcFs::starvedNanos).max().orElse(0);
  }

  /** Whether a member waits for input. */
  boolean readsPipe() {
    return members().stream().anyMatch(ProcFs::readsPipe);
  }

  /** Kills and reaps every member. A member's children come to the JVM as it dies. */
  void kill() {
    if (exit == null) {
      Libc.kill(-root, Exit.SIGKILL);
    }
    long deadline = System.nanoTime() + KILL_NANOS;
    for (List<Integer> left = orphans(); !left.isEmpty(); left = orphans()) {
      if (System.nanoTime() > deadline) {
        throw new JudgeFaultException(
            "cannot kill process " + left.get(0) + ", which a judged program started");
      }
      for (int pid : members()) {
        Libc.kill(pid, Exit.SIGKILL);
      }
      LockSupport.parkNanos(200_000);
      left.forEach(this::reap);
    }
  }

  private void reapStray(int pid) {
    if (pid != root) {
      reap(pid);
    }
  }

  private List<Integer> members() {
    List<Integer> members = orphans();
    for (int i = 0; i < members.size(); i++) {
      members.addAll(ProcFs.children(members.get(i)));
    }
    return members;
  }

  /** The members whose parent is the JVM, the program itself among them. */
  private List<Integer> orphans() {
    List<Integer> orphans = new ArrayList<>();
    if (exit == null) {
      orphans.add(root);
    }
    synchronized (ADOPTED) {
      for (int pid : ProcFs.adopted()) {
        long[] limits = new long[2];
        if (pid != root
            && (Libc.getpgid(pid) == root
                || (Libc.prlimit(pid, Libc.RLIMIT_LOCKS, null, limits) == 0 && limits[0] == tag))) {
          orphans.add(pid);
        }
      }
    }
    return orphans;
  }

  private boolean reap(int pid) {
    int[] status = new int[1];
    // struct rusage: user and system time as seconds and microseconds, then peak KiB.
    long[] usage = new long[18];
    int reaped;
    synchronized (ADOPTED) {
      reaped = Libc.wait4(pid, status, Libc.WNOHANG, usage);
    }
    if (reaped == 0) {
      return false;
    } else if (reaped < 0 && pid == root) {
      exit = new Exit(0, Exit.SIGKILL);
      throw new JudgeFaultException(
          "lost track of process " + pid + "; JUDGE_MEASURE=wall judges without wait4");
    }
    reapedNanos += (usage[0] + usage[2]) * 1_000_000_000 + (usage[1] + usage[3]) * 1000;
    peak = Math.max(peak, usage[4] * 1024);
    if (pid == root) {
      exit = new Exit(status[0] >> 8 & 0xff, status[0] & 0x7f);
    }
    return true;
  }
}
