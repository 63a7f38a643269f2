package judge.engine.process.linux;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import judge.support.files.JudgeFaultException;
import org.jspecify.annotations.Nullable;

/** Reads /proc. A process may vanish at any moment, and then reads as nothing. */
public final class ProcFs {
  private static final long TICK_NANOS = 10_000_000;
  private static final long PAGE = Libc.getpagesize();
  private static final Pattern FILE_LOCK_LIMIT = Pattern.compile("Max file locks +(\\d+)");
  static final String ON_PIPE = "pipe";

  // A runtime's own threads and the sandbox wait in ways of their own, but never talk.
  private static final Pattern HOUSEKEEPING =
      Pattern.compile(
          "(VM (Thread|Periodic Tas)|C[12] CompilerThre|Service Thread|Monitor Deflati|Common-Cleaner"
              + "|Signal Dispatch|Finalizer|Reference Handl|Notification Th|Sweeper thread"
              + "|GC Thread#.*|G1 .*|SGen .*|bwrap)\n");
  private static final Pattern CAUGHT_SIGNALS = Pattern.compile("SigCgt:\\s*(\\w+)");
  private static final int SELF = Libc.getpid();
  // It is read after every run, so it is kept open. Some kernels have no such files.
  private static final @Nullable RandomAccessFile ADOPTED = open(task(SELF, "" + SELF, "children"));

  /**
   * One process at one moment.
   *
   * @param cpuNanos its CPU time, with that of the children it has reaped
   * @param runnable whether one of its threads is on a core or waiting for one
   */
  record Sample(long cpuNanos, long resident, boolean runnable) {}

  private ProcFs() {}

  static Sample sample(int pid) {
    String[] fields = statFields("/proc/" + pid + "/stat");
    if (fields.length < 22) {
      return new Sample(0, 0, false);
    }
    long ticks = 0;
    for (int field = 11; field <= 14; field++) {
      ticks += Long.parseLong(fields[field]);
    }
    boolean runnable = fields[0].equals("R") || (!fields[17].equals("1") && hasRunnableThread(pid));
    return new Sample(ticks * TICK_NANOS, Long.parseLong(fields[21]) * PAGE, runnable);
  }

  private static boolean hasRunnableThread(int pid) {
    for (String thread : threads(pid)) {
      if (statFields(task(pid, thread, "stat"))[0].equals("R")) {
        return true;
      }
    }
    return false;
  }

  /** The fields of a stat file from the state on. The name before it may hold anything. */
  private static String[] statFields(String file) {
    String stat = read(file);
    return stat.substring(stat.lastIndexOf(')') + 1).strip().split(" ");
  }

  /** Resident bytes, with each shared page divided among the processes that share it. */
  static long proportional(int pid, long otherwise) {
    String rollup = read("/proc/" + pid + "/smaps_rollup");
    int at = rollup.indexOf("\nPss:");
    return at < 0
        ? otherwise
        : 1024 * Long.parseLong(rollup.substring(at + 5, rollup.indexOf("kB", at)).strip());
  }

  /** The CPU time of its first thread, which {@link #sample} knows only to 10 ms. */
  static long exactCpuNanos(int pid) {
    String figures = read("/proc/" + pid + "/schedstat");
    return figures.isEmpty() ? 0 : Long.parseLong(figures.substring(0, figures.indexOf(' ')));
  }

  /** Its soft RLIMIT_LOCKS, or -1 if there is none. */
  static long fileLockLimit(int pid) {
    Matcher limit = FILE_LOCK_LIMIT.matcher(read("/proc/" + pid + "/limits"));
    return limit.find() ? Long.parseUnsignedLong(limit.group(1)) : -1;
  }

  /** Whether one of its threads is asleep reading a pipe. */
  static boolean readsPipe(int pid) {
    for (String thread : threads(pid)) {
      String place = read(task(pid, thread, "wchan"));
      if (place.contains("pipe_read") || place.contains("pipe_wait")) {
        return true;
      }
    }
    return false;
  }

  static List<Integer> children(int pid) {
    if (ADOPTED == null) {
      return ProcessHandle.of(pid).stream()
          .flatMap(ProcessHandle::children)
          .map(child -> (int) child.pid())
          .toList();
    }
    List<Integer> children = new ArrayList<>();
    for (String thread : threads(pid)) {
      children.addAll(ids(read(task(pid, thread, "children"))));
    }
    return children;
  }

  /** The orphans that this JVM has adopted. The kernel gives them all to its first thread. */
  public static synchronized List<Integer> adopted() {
    if (ADOPTED == null) {
      return children(SELF);
    }
    try {
      ADOPTED.seek(0);
      return ids(rest(ADOPTED));
    } catch (IOException e) {
      throw new JudgeFaultException("cannot list the judge's own processes", e);
    }
  }

  private static List<Integer> ids(String list) {
    List<Integer> ids = new ArrayList<>();
    for (int from = 0, to; (to = list.indexOf(' ', from)) > 0; from = to + 1) {
      ids.add(Integer.parseInt(list, from, to, 10));
    }
    return ids;
  }

  private static String[] threads(int pid) {
    return Objects.requireNonNullElse(new File("/proc/" + pid + "/task").list(), new String[0]);
  }

  private static String task(int pid, String thread, String file) {
    return "/proc/" + pid + "/task/" + thread + "/" + file;
  }

  private static @Nullable RandomAccessFile open(String file) {
    try {
      return new RandomAccessFile(file, "r");
    } catch (IOException e) {
      return null;
    }
  }

  private static String read(String file) {
    try (RandomAccessFile in = new RandomAccessFile(file, "r")) {
      return rest(in);
    } catch (IOException e) {
      return "";
    }
  }

  /** It does not ask for a size, which /proc never knows. */
  private static String rest(RandomAccessFile in) throws IOException {
    ByteArrayOutputStream text = new ByteArrayOutputStream();
    byte[] buffer = new byte[1024];
    for (int count = in.read(buffer); count > 0; count = in.read(buffer)) {
      text.write(buffer, 0, count);
    }
    return text.toString(ISO_8859_1);
  }

  /**
   * Empty if one of its threads runs, sleeps or may wake by itself. Otherwise a text that changes
   * when any of them has run.
   */
  static String waitingState(int pid) {
    if (mayHaveTimer(pid)) {
      return "";
    }
    StringBuilder state = new StringBuilder("at ");
    for (String thread : threads(pid)) {
      String place = read(task(pid, thread, "wchan"));
      boolean onPipe = place.matches(".*(pipe_(read|write|wait)|wait_for_partner|fifo_open).*");
      if (!onPipe && HOUSEKEEPING.matcher(read(task(pid, thread, "comm"))).matches()) {
        continue;
      }
      // The fourth argument of a wait for a lock is its timeout.
      if (!onPipe
          && !place.matches("do_wait|.*sigsuspend.*")
          && !(place.contains("futex")
              && read(task(pid, thread, "syscall")).matches("(?s)(\\S+ ){4}0x0 .*"))) {
        return "";
      }
      String status = read(task(pid, thread, "status"));
      state
          .append(onPipe ? ON_PIPE : "")
          .append(status.substring(Math.max(0, status.indexOf("voluntary_ctxt"))));
    }
    return state.toString();
  }

  /** Linux lists POSIX timers, but not an alarm, so a handler for one has to stand for it. */
  private static boolean mayHaveTimer(int pid) {
    Matcher caught = CAUGHT_SIGNALS.matcher(read("/proc/" + pid + "/status"));
    return !read("/proc/" + pid + "/timers").isEmpty()
        || (caught.find() && new BigInteger(caught.group(1), 16).testBit(Libc.SIGALRM - 1));
  }
}
