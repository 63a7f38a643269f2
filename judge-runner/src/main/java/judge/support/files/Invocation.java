package judge.support.files;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;

/**
 * What one command was started with. The entry class is handed one, so tests can run commands in
 * their own process.
 *
 * @param terminals the standard descriptors (0, 1 and 2) that are terminals
 */
public record Invocation(
    InputStream in,
    OutputStream out,
    OutputStream err,
    Set<Integer> terminals,
    Environment environment) {
  public static Invocation ofThisProcess() {
    // Java cannot tell which streams are terminals, so the launcher says.
    String said = System.getProperty("judge.terminals");
    Set<Integer> terminals = new HashSet<>();
    for (int descriptor = 0; descriptor <= 2; descriptor++) {
      if (said == null ? System.console() != null : said.contains(Integer.toString(descriptor))) {
        terminals.add(descriptor);
      }
    }
    return new Invocation(
        System.in,
        new FileOutputStream(FileDescriptor.out),
        new FileOutputStream(FileDescriptor.err),
        terminals,
        new Environment(System.getenv(), Path.of("").toAbsolutePath()));
  }
}
