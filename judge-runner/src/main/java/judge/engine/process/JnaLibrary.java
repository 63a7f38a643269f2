package judge.engine.process;

import com.sun.jna.Native;
import com.sun.jna.Platform;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import judge.support.files.AtomicFile;
import judge.support.files.Environment;
import judge.support.files.JudgeFaultException;

/** JNA's native library. Left to itself, JNA unpacks it to a new temporary file at every start. */
public final class JnaLibrary {
  private static final String FILE = System.mapLibraryName("jnidispatch");

  private JnaLibrary() {}

  /** Saves it in a folder that a launcher can name in jna.boot.library.path. */
  public static void save(Path folder) {
    try (InputStream in =
        Platform.class.getResourceAsStream(Platform.RESOURCE_PREFIX + "/" + FILE)) {
      if (in != null) {
        AtomicFile.write(folder.resolve(FILE), in::transferTo);
      }
    } catch (IOException e) {
      throw new JudgeFaultException("cannot unpack " + FILE, e);
    }
  }

  /**
   * Has JNA load it from the user's cache. Windows cannot delete a temporary copy that is in use,
   * and under Wine 8 naming one crashes JDK 21.
   */
  public static void loadFromCache(Environment environment) {
    Path folder = environment.cache().resolve("jna-" + Native.VERSION + "-" + Platform.ARCH);
    System.setProperty("jna.boot.library.path", folder.toString());
    try {
      if (!Files.exists(folder.resolve(FILE))) {
        save(folder);
      }
    } catch (JudgeFaultException e) {
      // JNA then unpacks its own.
      return;
    }
  }
}
