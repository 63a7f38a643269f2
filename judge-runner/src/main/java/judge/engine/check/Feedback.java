package judge.engine.check;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import judge.support.files.JudgeFaultException;
import judge.support.text.SafeText;

/** The folder in which a checker or an interactor leaves its messages, scores and output. */
public record Feedback(Path folder) {
  static final int MAX_BYTES = 65536;

  /** The file that a testlib interactor may write for the checker. */
  public Path interactorOutput() {
    return folder.resolve("output");
  }

  /** The file with which a checker asks for another pass. */
  public Path nextPass() {
    return folder.resolve("nextpass.in");
  }

  /** Whether a program wrote the file. A link is not followed: it could lead out of a sandbox. */
  public static boolean wrote(Path file) {
    return Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)
        && !Files.isSymbolicLink(requireNonNull(file.getParent()));
  }

  boolean has(String name) {
    return wrote(folder.resolve(name));
  }

  /** The start of a file, as whole lines; empty if there is none. */
  String read(String name) {
    if (!has(name)) {
      return "";
    }
    try (InputStream in = Files.newInputStream(folder.resolve(name))) {
      String text = SafeText.decode(in.readNBytes(MAX_BYTES));
      return text.isEmpty() || text.endsWith("\n") ? text : text + "\n";
    } catch (IOException e) {
      throw new JudgeFaultException("cannot read the checker's " + name, e);
    }
  }
}
