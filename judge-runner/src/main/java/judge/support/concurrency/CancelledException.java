package judge.support.concurrency;

/** Work was given up, because of a signal or because its result is no longer wanted. */
public final class CancelledException extends RuntimeException {
  public CancelledException() {
    super("interrupted");
  }
}
