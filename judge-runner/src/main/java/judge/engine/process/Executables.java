package judge.engine.process;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import judge.support.files.Environment;
import judge.support.files.FileNames;
import judge.support.files.Folders;

/** Finds programs as a shell would. */
public record Executables(Environment environment) {
  private static final boolean WINDOWS = OperatingSystem.current() == OperatingSystem.WINDOWS;
  // What Windows can start, of the extensions that PATHEXT lists.
  private static final List<String> STARTABLE = List.of(".com", ".exe", ".bat", ".cmd");

  /** The full path of a command's first word, if there is such a program. */
  public Optional<Path> find(String word) {
    if (word.contains("/") || word.contains(File.separator)) {
      return in(".", word);
    } else if (!WINDOWS) {
      return onPath(word);
    } else if (word.equals("python3")) {
      // Windows installers call it python, or put only the launcher py on PATH.
      return onPath(word).or(() -> onPath("python")).or(() -> onPath("py"));
    }
    return onPath(word);
  }

  /** As {@link #find}, for a command that the user typed: cmd looks in the current folder first. */
  public Optional<Path> findTyped(String word) {
    return (WINDOWS ? in(".", word) : Optional.<Path>empty()).or(() -> find(word));
  }

  private Optional<Path> onPath(String name) {
    for (String folder :
        environment.variable("PATH").orElse("/usr/bin:/bin").split(File.pathSeparator)) {
      Optional<Path> found = in(WINDOWS ? folder.replace("\"", "") : folder, name);
      if (found.isPresent() && !isStoreStub(found.get())) {
        return found;
      }
    }
    return Optional.empty();
  }

  private Optional<Path> in(String folder, String name) {
    for (String extension : extensions(name)) {
      try {
        Path file = environment.path(folder.equals(".") ? "" : folder).resolve(name + extension);
        if (WINDOWS
            ? Files.exists(file, LinkOption.NOFOLLOW_LINKS) && !Files.isDirectory(file)
            : Files.isRegularFile(file) && Files.isExecutable(file)) {
          return Optional.of(file.toAbsolutePath());
        }
      } catch (InvalidPathException e) {
        return Optional.empty();
      }
    }
    return Optional.empty();
  }

  private List<String> extensions(String name) {
    if (!WINDOWS || STARTABLE.stream().anyMatch(name.toLowerCase(Locale.ROOT)::endsWith)) {
      return List.of("");
    }
    String listed = environment.variable("PATHEXT").orElse(String.join(";", STARTABLE));
    return Stream.of(listed.toLowerCase(Locale.ROOT).split(";"))
        .filter(STARTABLE::contains)
        .toList();
  }

  /** Windows has a python.exe that only opens the Store, until Python is installed from there. */
  private static boolean isStoreStub(Path program) {
    Path folder = program.resolveSibling("");
    return WINDOWS
        && folder.endsWith("WindowsApps")
        && FileNames.stem(program).startsWith("python")
        && Folders.list(folder).stream()
            .noneMatch(app -> FileNames.base(app).startsWith("PythonSoftwareFoundation"));
  }
}
