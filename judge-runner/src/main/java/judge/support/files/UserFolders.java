package judge.support.files;

import java.io.File;
import java.nio.file.Path;
import java.util.Optional;

/** Where this user's settings and cache live: by the XDG convention, or as Windows has them. */
public final class UserFolders {
  private static final boolean WINDOWS = File.separatorChar == '\\';

  private UserFolders() {}

  public static Path home() {
    return fromEnvironment(WINDOWS ? "USERPROFILE" : "HOME")
        .orElse(Path.of(System.getProperty("user.home")));
  }

  public static Path config() {
    return folder("XDG_CONFIG_HOME", "APPDATA", ".config");
  }

  public static Path cache() {
    return folder("XDG_CACHE_HOME", "LOCALAPPDATA", ".cache");
  }

  private static Path folder(String variable, String windowsVariable, String inHome) {
    return fromEnvironment(variable)
        .or(() -> WINDOWS ? fromEnvironment(windowsVariable) : Optional.empty())
        .orElse(home().resolve(inHome))
        .resolve("judge");
  }

  /** The path in an environment variable, unless that is unset or empty. */
  public static Optional<Path> fromEnvironment(String name) {
    return Invocation.current().variable(name).map(Invocation.current()::path);
  }
}
