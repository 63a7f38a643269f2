package judge.engine.process.linux;

import com.sun.jna.Native;
import com.sun.jna.NativeLibrary;
import org.jspecify.annotations.Nullable;

/** The system calls that Java lacks, with their constants on 64-bit x86, Arm and RISC-V Linux. */
public final class Libc {
  static final int PR_SET_CHILD_SUBREAPER = 36;
  static final int O_NONBLOCK = 0x800;
  static final int O_CLOEXEC = 0x80000;
  static final int F_SETPIPE_SZ = 1031;
  static final int WNOHANG = 1;
  static final int SIGALRM = 14;
  static final int SIGCONT = 18;
  static final int SIGSTOP = 19;
  static final int SIGTSTP = 20;
  static final int POLLIN = 1;
  static final int POLLOUT = 4;
  static final long SYS_PIDFD_OPEN = 434;

  static final long SYS_MEMFD_CREATE = System.getProperty("os.arch").equals("amd64") ? 319 : 279;
  static final int MFD_CLOEXEC = 1;
  static final int SEEK_END = 2;
  private static final long TIOCGWINSZ = 0x5413;
  static final int RLIMIT_CPU = 0;
  static final int RLIMIT_FSIZE = 1;
  static final int RLIMIT_DATA = 2;
  static final int RLIMIT_STACK = 3;
  static final int RLIMIT_CORE = 4;
  static final int RLIMIT_AS = 9;
  static final int RLIMIT_LOCKS = 10;

  static {
    // With no search path of its own, JNA starts ldconfig to find one.
    System.setProperty("jna.platform.library.path", "");
    Native.register(Libc.class, NativeLibrary.getProcess());
  }

  private Libc() {}

  static native int prctl(int option, long a, long b, long c, long d);

  static native int prlimit(int pid, int resource, long @Nullable [] set, long @Nullable [] get);

  static native int wait4(int pid, int[] status, int options, long[] usage);

  static native int kill(int pid, int signal);

  static native int raise(int signal);

  /** The first element of an action is its handler: 0 for the default, 1 to ignore the signal. */
  static native int sigaction(int signal, long @Nullable [] set, long @Nullable [] get);

  static native long ptrace(long request, int pid, long address, long data);

  static native long ptrace(long request, int pid, long size, long[] into);

  static native int setpgid(int pid, int group);

  static native int getpgid(int pid);

  static native int getpid();

  public static native int geteuid();

  static native int getpagesize();

  static native int pipe2(int[] ends, int flags);

  static native int fcntl(int fd, int command, int argument);

  static native int fchmod(int fd, int mode);

  /** Each entry is two ints: the descriptor, then the events wanted (low half) and met (high). */
  static native int poll(int[] entries, long count, int millis);

  static native long read(int fd, byte[] into, long count);

  static native long write(int fd, byte[] from, long count);

  static native int close(int fd);

  static native long pread(int fd, byte[] into, long count, long offset);

  static native long lseek(int fd, long offset, int whence);

  static native long syscall(long number, long a, long b);

  static native long syscall(long number, byte[] name, long flags);

  private static native int ioctl(int fd, long request, short[] size);

  /** The height of standard output's terminal; 0 if it is none. */
  public static int terminalRows() {
    short[] size = new short[4];
    return ioctl(1, TIOCGWINSZ, size) == 0 ? size[0] : 0;
  }
}
