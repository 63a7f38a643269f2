package judge.support.files;

import java.io.IOException;

/** The judge itself cannot go on. Shown as one message, with exit status 3, never as a verdict. */
public class JudgeFaultException extends RuntimeException {
  public JudgeFaultException(String message) {
    super(message);
  }

  /** Says what was being done, as in "cannot write report.json", and the system's reason. */
  public JudgeFaultException(String action, IOException cause) {
    super(action + ": " + FileNames.reason(cause), cause);
  }
}
