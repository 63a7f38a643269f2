package judge.support.files;

import java.nio.file.Path;

/** Bad usage or a bad file: the user's to fix. Shown as one message, with exit status 2. */
public class BadInputException extends RuntimeException {
  public BadInputException(String message) {
    super(message);
  }

  public BadInputException(Path file, String cause) {
    this(FileNames.shown(file) + ": " + cause);
  }

  public BadInputException(Path file, int line, String cause) {
    this(FileNames.shown(file) + ":" + line + ": " + cause);
  }
}
