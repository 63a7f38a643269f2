package judge.support.files;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/**
 * What one command was started with. The entry class is handed one, so tests can run commands in
 * their own process.
 *
 * <p>Any message may name a path relative to the folder, so the invocation is bound to the
 * command's thread, and inherited by the threads that it starts, instead of being passed to every
 * method.
 *
 * @param terminals the standard descriptors (0, 1 and 2) that are terminals
 */
public record Invocation(
    InputStream in,
    OutputStream out,
    OutputStream err,
    Set<Integer> terminals,
    Map<String, String> environment,
    Path folder) {
  private static final Invocation OF_THIS_PROCESS = ofThisProcess();
  private static final InheritableThreadLocal<Invocation> BOUND = new InheritableThreadLocal<>();

  /** The invocation of this thread's command, or else that of the process. */
  public static Invocation current() {
    return Objects.requireNonNullElse(BOUND.get(), OF_THIS_PROCESS);
  }

  private static Invocation ofThisProcess() {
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
        System.getenv(),
        Path.of("").toAbsolutePath());
  }

  /** Does the work with this as the {@link #current} invocation. */
  public <T> T bind(Supplier<T> work) {
    Invocation outer = BOUND.get();
    BOUND.set(this);
    try {
      return work.get();
    } finally {
      BOUND.set(outer);
    }
  }

  /** An environment variable, unless it is unset or empty. */
  public Optional<String> variable(String name) {
    return Optional.ofNullable(environment.get(name)).filter(value -> !value.isEmpty());
  }

  /** The full path for one that the user typed. */
  public Path path(String typed) {
    return folder.resolve(typed);
  }
}
