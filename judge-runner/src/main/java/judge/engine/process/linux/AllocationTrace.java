package judge.engine.process.linux;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import judge.engine.process.Exit;
import judge.engine.process.ResourceLimits;
import judge.engine.process.RunClock;
import judge.support.concurrency.Interruption;

/**
 * Runs a program that crashed once more, under ptrace, to see whether the system refuses it memory.
 * Nothing else shows a failed malloc: the program just crashes on the null pointer. Tracing slows
 * each system call, so it is never done to a run that is being timed.
 */
final class AllocationTrace {
  private static final int PTRACE_SYSCALL = 24;
  private static final int PTRACE_SEIZE = 0x4206;
  private static final int PTRACE_INTERRUPT = 0x4207;
  private static final int PTRACE_GET_SYSCALL_INFO = 0x420e;
  // TRACESYSGOOD, TRACEFORK, TRACEVFORK, TRACECLONE, TRACEEXEC and EXITKILL.
  private static final int OPTIONS = 0x10001f;
  // __WALL and __WNOTHREAD: whatever this thread traces, and no other child of the JVM.
  private static final int OWN_TRACEES = 0x60000000;
  private static final int STOPPED = 0x7f;
  private static final int SYSCALL_STOP = 0x85;
  private static final int SYSCALL_ENTRY = 1;
  private static final int ENOMEM = 12;
  private static final boolean X86 = System.getProperty("os.arch").equals("amd64");
  private static final long MMAP = X86 ? 9 : 222;
  private static final long MREMAP = X86 ? 25 : 216;
  private static final long EXECVE = X86 ? 59 : 221;
  private static final int MAX_STOPS = 200_000;
  private static final int MAX_WALL_CAPS = 10;

  private final int root;
  private final ProcessTree tree;
  private final ResourceLimits limits;
  // For each thread, the bytes that the system call it is in has asked for.
  private final Map<Integer, Long> requests = new HashMap<>();
  private volatile long refused;
  private volatile boolean done;

  /** Takes charge of a process that is still held at its gate. */
  AllocationTrace(int root, long tag, ResourceLimits limits) {
    this.root = root;
    this.limits = limits;
    tree = new ProcessTree(root, tag, limits);
  }

  /**
   * Returns the largest refused request; 0 if there is none, or the host forbids tracing.
   *
   * @param partnerEnded supervises the program that it talks to, and says whether that has ended
   */
  long run(Pipe gate, BooleanSupplier partnerEnded) {
    // The tracer blocks in wait4, and the kernel ties what it traces to its thread.
    Thread tracer = new Thread(() -> trace(gate), "judge-tracer");
    tracer.setDaemon(true);
    tracer.start();
    RunClock clock = new RunClock();
    try {
      for (long wait = 1; tracer.isAlive() && !done; wait = Math.min(2 * wait, 15)) {
        Interruption.pause(wait);
        tree.sampleLiving();
        if (partnerEnded.getAsBoolean()
            || tree.peakBytes() > limits.memory()
            || clock.nanos() / MAX_WALL_CAPS > limits.wall().toNanos()) {
          break;
        }
      }
    } finally {
      while (tracer.isAlive()) {
        tree.signal(Exit.SIGKILL);
        LockSupport.parkNanos(500_000);
      }
      tree.kill();
    }
    return refused;
  }

  private void trace(Pipe gate) {
    if (Libc.ptrace(PTRACE_SEIZE, root, 0, OPTIONS) != 0) {
      return;
    }
    Libc.ptrace(PTRACE_INTERRUPT, root, 0, 0);
    // The second line is for a sandbox.
    gate.write(new byte[] {'\n', '\n'});
    int[] status = new int[1];
    long[] usage = new long[ProcessTree.RUSAGE_LONGS];
    for (int stops = 0; ; stops++) {
      int pid = Libc.wait4(-1, status, OWN_TRACEES, usage);
      if (pid < 0) {
        return;
      } else if ((status[0] & 0xff) == STOPPED) {
        int signal = status[0] >> 8 & 0xff;
        boolean forTracer = signal == SYSCALL_STOP || status[0] >> 16 != 0;
        if (signal == SYSCALL_STOP) {
          inspect(pid);
        }
        Libc.ptrace(PTRACE_SYSCALL, pid, 0, forTracer ? 0 : signal);
      } else if (pid == root) {
        // The end of this thread kills whatever else it traces.
        tree.reapedByTracer();
        return;
      }
      done |= stops > MAX_STOPS || refused > limits.memory();
    }
  }

  private void inspect(int pid) {
    // struct ptrace_syscall_info: the kind of stop, two pointers, and then the call's number and
    // arguments on entry, or its result on exit.
    long[] info = new long[11];
    Libc.ptrace(PTRACE_GET_SYSCALL_INFO, pid, Long.BYTES * info.length, info);
    if ((info[0] & 0xff) == SYSCALL_ENTRY) {
      requests.put(pid, requested(info[3], info[5], info[6]));
    } else if (info[3] == -ENOMEM) {
      refused = Math.max(refused, requests.getOrDefault(pid, 0L));
    }
  }

  private static long requested(long call, long secondArgument, long thirdArgument) {
    if (call == EXECVE) {
      // It fails for lack of memory when the program's static data cannot be loaded.
      return Long.MAX_VALUE;
    }
    return call == MMAP ? secondArgument : call == MREMAP ? thirdArgument : 0;
  }
}
