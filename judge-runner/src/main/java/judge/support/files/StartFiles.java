package judge.support.files;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;

/**
 * The resources that every run reads. The launcher keeps copies, since opening the jar takes a
 * twelfth of a small run.
 */
public final class StartFiles {
  private StartFiles() {}

  public static byte[] read(String resource) {
    String folder = System.getProperty("judge.copies");
    File copy = new File(folder, nameOf(resource));
    try (InputStream in =
        folder != null && copy.isFile()
            ? new FileInputStream(copy)
            : requireNonNull(StartFiles.class.getResourceAsStream(resource))) {
      return in.readAllBytes();
    } catch (IOException e) {
      throw new JudgeFaultException("cannot read " + resource, e);
    }
  }

  /** Saves a copy in the folder that the launcher names in judge.copies. */
  public static void save(String resource, Path folder) {
    AtomicFile.write(folder.resolve(nameOf(resource)), read(resource));
  }

  static String nameOf(String resource) {
    return resource.substring(resource.lastIndexOf('/') + 1);
  }
}
