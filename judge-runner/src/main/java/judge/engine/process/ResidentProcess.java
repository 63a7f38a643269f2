package judge.engine.process;

/**
 * A running job that the judge talks to through its standard input and output. It has no time
 * limit, and its standard error is dropped. For one thread at a time; interrupts are ignored.
 */
public interface ResidentProcess extends AutoCloseable {
  /** Writes what fits within the wait. Returns the count, 0 on timeout, -1 if the job has ended. */
  int write(byte[] bytes, int offset, int length, int millis);

  /**
   * Reads what comes within the wait. Returns the count, 0 on timeout, and -1 if the job has ended
   * or exceeded its limit on memory or files, which are checked at each timeout.
   */
  int read(byte[] into, int millis);

  /** Kills the job and everything that it started. */
  @Override
  void close();
}
