package judge.engine.process;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import judge.support.files.Invocation;

/** Finds programs as a shell would. */
public final class Executables {
  private Executables() {}

  /** The full path of a command's first word, if there is such a program. */
  public static Optional<Path> find(String word) {
    if (word.contains("/")) {
      return runnable(Invocation.current().path(word));
    }
    for (String folder :
        Invocation.current().variable("PATH").orElse("/usr/bin:/bin").split(File.pathSeparator)) {
      Optional<Path> found = runnable(Invocation.current().path(folder).resolve(word));
      if (found.isPresent()) {
        return found;
      }
    }
    return Optional.empty();
  }

  private static Optional<Path> runnable(Path file) {
    return Files.isRegularFile(file) && Files.isExecutable(file)
        ? Optional.of(file.toAbsolutePath())
        : Optional.empty();
  }
}
