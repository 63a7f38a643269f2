package judge.process;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;

/** Finds programs as a shell would. */
public final class Executables {
  private Executables() {}

  /** The full path of a command's first word, if there is such a program. */
  public static Optional<Path> find(String word) {
    if (word.contains("/")) {
      return runnable(Path.of(word));
    }
    for (String folder :
        Objects.requireNonNullElse(System.getenv("PATH"), "/usr/bin:/bin")
            .split(File.pathSeparator)) {
      Optional<Path> found = runnable(Path.of(folder, word));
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
