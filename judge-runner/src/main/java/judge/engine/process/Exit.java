package judge.engine.process;

import java.util.Locale;

/** How a process ended: by a signal if {@code signal} is not 0, otherwise with {@code status}. */
public record Exit(int status, int signal) {
  public static final int SIGSEGV = 11;
  public static final int SIGINT = 2;
  public static final int SIGKILL = 9;
  public static final int SIGPIPE = 13;
  public static final int SIGXFSZ = 25;

  private static final String LINUX_SIGNALS =
      "HUP INT QUIT ILL TRAP ABRT BUS FPE KILL USR1 SEGV USR2 PIPE ALRM TERM STKFLT CHLD CONT STOP TSTP TTIN TTOU URG XCPU XFSZ VTALRM PROF WINCH IO PWR SYS";
  private static final String BSD_SIGNALS =
      "HUP INT QUIT ILL TRAP ABRT EMT FPE KILL BUS SEGV SYS PIPE ALRM TERM URG STOP TSTP CONT CHLD TTIN TTOU IO XCPU XFSZ VTALRM PROF WINCH INFO USR1 USR2";

  /** From a shell or the JDK, which give death by signal N as status 128 + N. */
  public static Exit ofShell(int status) {
    return status > 128 && status < 160 ? new Exit(0, status - 128) : new Exit(status, 0);
  }

  public boolean succeeded() {
    return status == 0 && signal == 0;
  }

  /** Whether a signal ended it or, on Windows, an exception that nothing handled. */
  public boolean crashed() {
    // Such a status is an NTSTATUS error or warning. Those of "return -1" and the like are not.
    return signal != 0 || status >>> 28 == 0xC || status >>> 28 == 0x8;
  }

  /** As in "exited with status 1" or "killed by SIGSEGV (…)". */
  @Override
  public String toString() {
    return describe(OperatingSystem.current());
  }

  String describe(OperatingSystem system) {
    if (!crashed()) {
      return "exited with status " + status;
    } else if (signal == 0) {
      return String.format(Locale.ROOT, "ended by exception 0x%08X", status) + exceptionCause();
    }
    String[] names = (system == OperatingSystem.LINUX ? LINUX_SIGNALS : BSD_SIGNALS).split(" ");
    String name = signal <= names.length ? "SIG" + names[signal - 1] : "signal " + signal;
    return "killed by "
        + name
        + switch (name) {
          case "SIGILL", "SIGTRAP" -> " (illegal instruction: a trap, or a missing return)";
          case "SIGABRT" -> " (aborted: a failed assertion or an uncaught exception)";
          case "SIGFPE" -> " (arithmetic error, such as division by zero)";
          case "SIGSEGV", "SIGBUS" -> " (invalid memory access or stack overflow)";
          default -> "";
        };
  }

  private String exceptionCause() {
    return switch (status) {
      case 0xC0000005 -> " (invalid memory access)";
      case 0xC00000FD -> " (stack overflow)";
      case 0xC0000094 -> " (division by zero)";
      case 0xC0000095 -> " (integer overflow in a division)";
      case 0xC000001D, 0x80000003 -> " (illegal instruction: a trap, or a missing return)";
      case 0xC0000409 ->
          " (aborted: a failed assertion, an uncaught exception or an overrun buffer)";
      case 0xC0000374 -> " (corrupted heap)";
      case 0xC0000017, 0xC000012D -> " (out of memory)";
      case 0xC0000135, 0xC0000139 -> " (a DLL that it needs is missing or of another version)";
      default -> "";
    };
  }
}
