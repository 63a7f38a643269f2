package judge.engine.process;

/** How a process ended: by a signal if {@code signal} is not 0, otherwise with {@code status}. */
public record Exit(int status, int signal) {
  public static final int SIGSEGV = 11;
  static final int SIGINT = 2;
  static final int SIGKILL = 9;
  static final int SIGXFSZ = 25;

  private static final String NAMES =
      "HUP INT QUIT ILL TRAP ABRT BUS FPE KILL USR1 SEGV USR2 PIPE ALRM TERM STKFLT CHLD CONT STOP TSTP TTIN TTOU URG XCPU XFSZ VTALRM PROF WINCH IO PWR SYS";

  /** From a shell or the JDK, which give death by signal N as status 128 + N. */
  static Exit ofShell(int status) {
    return status > 128 && status < 160 ? new Exit(0, status - 128) : new Exit(status, 0);
  }

  public boolean succeeded() {
    return status == 0 && signal == 0;
  }

  /** As in "exited with status 1" or "killed by SIGSEGV (…)". */
  @Override
  public String toString() {
    if (signal == 0) {
      return "exited with status " + status;
    }
    String[] names = NAMES.split(" ");
    String cause =
        switch (signal) {
          case 4, 5 -> " (illegal instruction: a trap, or a missing return)";
          case 6 -> " (aborted: a failed assertion or an uncaught exception)";
          case 8 -> " (arithmetic error, such as division by zero)";
          case SIGSEGV -> " (invalid memory access or stack overflow)";
          default -> "";
        };
    return "killed by "
        + (signal <= names.length ? "SIG" + names[signal - 1] : "signal " + signal)
        + cause;
  }
}
