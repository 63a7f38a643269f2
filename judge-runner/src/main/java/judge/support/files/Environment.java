package judge.support.files;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/** The variables and the working folder that a command was started with. */
public record Environment(Map<String, String> variables, Path folder) {
  /** A variable, unless it is unset or empty. */
  public Optional<String> variable(String name) {
    return Optional.ofNullable(variables.get(name)).filter(value -> !value.isEmpty());
  }

  /** The full path for one that the user typed. */
  public Path path(String typed) {
    return folder.resolve(typed);
  }

  /** The path in a variable, unless that is unset or empty. */
  public Optional<Path> pathIn(String variable) {
    return variable(variable).map(this::path);
  }

  public Path home() {
    return pathIn(FileNames.WINDOWS ? "USERPROFILE" : "HOME")
        .orElse(Path.of(System.getProperty("user.home")));
  }

  /** The folder of the user's settings for the judge. */
  public Path config() {
    return judgeFolder("XDG_CONFIG_HOME", "APPDATA", ".config");
  }

  public Path cache() {
    return judgeFolder("XDG_CACHE_HOME", "LOCALAPPDATA", ".cache");
  }

  private Path judgeFolder(String variable, String windowsVariable, String inHome) {
    return pathIn(variable)
        .or(() -> FileNames.WINDOWS ? pathIn(windowsVariable) : Optional.empty())
        .orElse(home().resolve(inHome))
        .resolve("judge");
  }

  /** Leaves out the variables, which may hold passwords. */
  @Override
  public String toString() {
    return folder.toString();
  }
}
