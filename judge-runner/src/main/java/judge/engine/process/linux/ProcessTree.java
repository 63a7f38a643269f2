package judge.engine.process.linux;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import judge.engine.process.Exit;
import judge.engine.process.HostLimits;
import judge.engine.process.ResourceLimits;
import judge.support.files.JudgeFaultException;
import org.jspecify.annotations.Nullable;

/**
 * A program and everything that it starts: their limits, their use of the machine, and their end.
 *
 * <p>A process whose parent dies is adopted by the JVM, among the orphans of other jobs. Each tree
 * is told apart by a tag in RLIMIT_LOCKS, a limit that Linux no longer enforces. Unlike a process
 * group or a variable, it survives {@code setsid} and {@code env -i}, and can be read from a
 * zombie.
 */
final class ProcessTree {

  // Reaping one child while the kernel lists the others can make it skip one.
  private static final Object ADOPTED = new Object();
  // A process that has become another user, or is stuck on a disk, cannot be killed.
  private static final long KILL_NANOS = 20_000_000_000L;
  static final int RUSAGE_LONGS = 18;
  private static final long[] CEILINGS = ceilings();

  private final int root;
  private final long tag;
  private final long memoryLimit;
  private volatile @Nullable Exit exit;
  private boolean runnable;
  private long reapedNanos;
  private long sampledNanos;
  private long discountedNanos;
  private long peak;
  private long lastResident;

  /** Takes charge of a process that is still held at its gate. */
  ProcessTree(int root, long tag, ResourceLimits limits) {
    this.root = root;
    this.tag = tag;
    memoryLimit = limits.memory();
    Suspension.add(this);
    // Its own group keeps the terminal's Ctrl-C from it, and its kill(0) from the judge.
    Libc.setpgid(root, root);
    limit(Libc.RLIMIT_LOCKS, tag);
    limit(Libc.RLIMIT_STACK, limits.stack());
    limit(Libc.RLIMIT_FSIZE, limits.files());
    limit(Libc.RLIMIT_CORE, 0);
    limit(Libc.RLIMIT_AS, Long.MAX_VALUE);
    limit(Libc.RLIMIT_DATA, Long.MAX_VALUE);
    // Sampling stops a run much sooner; this is for when the judge itself has been stopped.
    limit(Libc.RLIMIT_CPU, limits.cpu().toSeconds() + 5);
  }

  /** The host's hard limits. Each job's soft limits are raised as far as it needs. */
  static HostLimits hostLimits() {
    return new HostLimits(
        ceiling(Libc.RLIMIT_CPU),
        ceiling(Libc.RLIMIT_FSIZE),
        ceiling(Libc.RLIMIT_AS),
        ceiling(Libc.RLIMIT_DATA),
        ceiling(Libc.RLIMIT_STACK));
  }

  private static long ceiling(int resource) {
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
    return Math.max(0, Math.max(reapedNanos, sampledNanos) - discountedNanos);
  }

  /** Leaves the CPU time used so far out of the figures. Each member must have one thread. */
  void discountTimeSoFar() {
    discountedNanos = members().stream().mapToLong(ProcFs::exactCpuNanos).sum();
  }

  long peakBytes() {
    return peak;
  }

  /** Whether, at the last sample, some thread was on a core or waiting for one. */
  boolean runnable() {
    return runnable;
  }

  /** Takes note that a tracer has reaped the program itself. */
  void reapedByTracer() {
    exit = new Exit(0, Exit.SIGKILL);
  }

  /** Reaps the members that have ended, and brings the figures up to date. */
  void sample() {
    orphans().forEach(this::reapStray);
    sampleLiving();
  }

  /** Brings the figures up to date without calling wait4, which would disturb a tracer. */
  void sampleLiving() {
    List<Integer> members = members();
    long cpu = reapedNanos;
    long[] sizes = new long[members.size()];
    runnable = false;
    for (int i = 0; i < sizes.length; i++) {
      ProcFs.Sample sample = ProcFs.sample(members.get(i));
      cpu += sample.cpuNanos();
      runnable |= sample.runnable();
      peak = Math.max(peak, sample.resident());
      sizes[i] = sample.resident();
    }
    long resident = together(members, sizes);
    sampledNanos = Math.max(sampledNanos, cpu);
    // A sum counts once it has been seen twice: a child between vfork and exec doubles its parent.
    peak = Math.max(peak, Math.min(resident, lastResident));
    lastResident = resident;
  }

  /**
   * The members' memory, in which a shared page counts once. To find those pages the kernel walks
   * all of a process's, which takes a third of a core for a compiler. So where one member has
   * nearly everything, and the plain sum is within the limit, that member stands for all.
   */
  private long together(List<Integer> members, long[] sizes) {
    long sum = 0;
    long largest = 0;
    for (long size : sizes) {
      sum += size;
      largest = Math.max(largest, size);
    }
    if (sum == largest || (sum - largest <= largest / 8 && sum <= memoryLimit)) {
      return largest;
    }
    long proportional = 0;
    for (int i = 0; i < sizes.length; i++) {
      proportional += ProcFs.proportional(members.get(i), sizes[i]);
    }
    return proportional;
  }

  /** Sends a signal to every member. */
  void signal(int signal) {
    List<Integer> members = members();
    if (exit == null) {
      // The group takes in a child that is being forked at this moment.
      Libc.kill(-root, signal);
    }
    for (int pid : members) {
      Libc.kill(pid, signal);
    }
  }

  /** Whether a member waits for input. */
  boolean readsPipe() {
    return members().stream().anyMatch(ProcFs::readsPipe);
  }

  /** Kills and reaps every member. A member's children come to the JVM as it dies. */
  void kill() {
    Suspension.remove(this);
    long deadline = System.nanoTime() + KILL_NANOS;
    for (List<Integer> left = orphans(); !left.isEmpty(); left = orphans()) {
      if (System.nanoTime() > deadline) {
        throw new JudgeFaultException(
            "cannot kill process " + left.get(0) + ", which a judged program started");
      }
      signal(Exit.SIGKILL);
      LockSupport.parkNanos(200_000);
      left.forEach(this::reap);
    }
  }

  /** Reaps an adopted process that belongs to no tree and has been killed. */
  static void awaitAdopted(int pid) {
    synchronized (ADOPTED) {
      Libc.wait4(pid, new int[1], 0, new long[RUSAGE_LONGS]);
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
        if (pid != root && (Libc.getpgid(pid) == root || tagOf(pid) == tag)) {
          orphans.add(pid);
        }
      }
    }
    return orphans;
  }

  private static long tagOf(int pid) {
    long[] limits = new long[2];
    // Root in a container may not ask this of another user's process, such as a sandboxed one.
    return Libc.prlimit(pid, Libc.RLIMIT_LOCKS, null, limits) == 0
        ? limits[0]
        : ProcFs.fileLockLimit(pid);
  }

  private boolean reap(int pid) {
    int[] status = new int[1];
    // struct rusage: user and system time as seconds and microseconds, then peak KiB.
    long[] usage = new long[RUSAGE_LONGS];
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

  /**
   * Empty unless the members can do nothing until another program reads or writes; else as {@link
   * ProcFs#waitingState}.
   */
  String waitingState() {
    List<String> states = members().stream().map(ProcFs::waitingState).toList();
    return states.contains("") || !states.toString().contains(ProcFs.ON_PIPE)
        ? ""
        : states.toString();
  }
}
