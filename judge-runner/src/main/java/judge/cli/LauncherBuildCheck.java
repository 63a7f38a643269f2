package judge.cli;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/**
 * Tells the checkout's judge.cmd whether the jar that holds this class is older than its sources.
 */
public final class LauncherBuildCheck {
  // Not 1, with which a JVM that cannot start exits.
  private static final int STALE = 4;

  private LauncherBuildCheck() {}

  public static void main(String[] args) throws IOException, URISyntaxException {
    Path jar =
        Path.of(
            LauncherBuildCheck.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    Path module = jar.resolve("../../..").normalize();
    // Maven leaves the jar alone if a changed file makes no difference, so judge.cmd dates its
    // builds.
    long built =
        Math.max(
            jar.toFile().lastModified(), module.resolve("target/built").toFile().lastModified());
    try (Stream<Path> sources = Files.walk(module.resolve("src/main"))) {
      Stream<Path> poms = Stream.of(module.resolve("pom.xml"), module.resolveSibling("pom.xml"));
      boolean stale =
          Stream.concat(poms, sources).anyMatch(file -> file.toFile().lastModified() > built);
      System.exit(stale ? STALE : 0);
    }
  }
}
