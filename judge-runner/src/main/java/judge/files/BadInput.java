package judge.files;

import java.nio.file.Path;

/** Bad usage or a bad file: the user's to fix. Shown as one message, with exit status 2. */
public class BadInput extends RuntimeException {
  public BadInput(String message) {
    super(message);
  }

  public BadInput(Path file, String cause) {
    this(Names.shown(file) + ": " + cause);
  }

  public BadInput(Path file, int line, String cause) {
    this(Names.shown(file) + ":" + line + ": " + cause);
  }
}
