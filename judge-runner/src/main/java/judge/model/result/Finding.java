package judge.model.result;

/** What verifying a problem found apart from its solutions' verdicts, such as an invalid input. */
public record Finding(String problem, String subject, Status status, String message) {

  /**
   * A skipped check or a warning neither fails a problem nor counts as passed. A fault is the
   * judge's own.
   */
  public enum Status {
    PASSED,
    FAILED,
    SKIPPED,
    WARNING,
    FAULT
  }
}
