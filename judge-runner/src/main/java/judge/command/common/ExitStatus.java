package judge.command.common;

/** The exit statuses that all commands share. */
public final class ExitStatus {
  public static final int OK = 0;

  /** A solution failed. */
  public static final int FAILED = 1;

  /** Bad usage, a bad problem folder, or a case that could not be judged. */
  public static final int BAD_INPUT = 2;

  /** The judge or one of the problem's tools failed. */
  public static final int JUDGE_FAULT = 3;

  public static final int INTERRUPTED = 130;
  public static final int CLOSED_PIPE = 141;

  private ExitStatus() {}
}
