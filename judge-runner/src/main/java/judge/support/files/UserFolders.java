package judge.support.files;

import java.nio.file.Path;
import java.util.Optional;

/** Where this user's settings and cache live, by the XDG convention. */
public final class UserFolders {
  private UserFolders() {}

  public static Path home() {
    return fromEnvironment("HOME").orElse(Path.of(System.getProperty("user.home")));
  }

  public static Path config() {
    return fromEnvironment("XDG_CONFIG_HOME").orElse(home().resolve(".config")).resolve("judge");
  }

  public static Path cache() {
    return fromEnvironment("XDG_CACHE_HOME").orElse(home().resolve(".cache")).resolve("judge");
  }

  /** The path in an environment variable, unless that is unset or empty. */
  public static Optional<Path> fromEnvironment(String name) {
    return Invocation.current().variable(name).map(Invocation.current()::path);
  }
}
