package judge.process;

/** Work was given up, because of a signal or because its result is no longer wanted. */
public final class Interrupted extends RuntimeException {
  public Interrupted() {
    super("interrupted");
  }
}
