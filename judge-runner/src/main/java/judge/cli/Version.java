package judge.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.net.JarURLConnection;
import java.util.Objects;
import java.util.jar.Attributes;
import judge.support.files.JudgeFaultException;

/** The version and commit that the jar's manifest names. */
final class Version {
  private Version() {}

  /** As in "judge 2.0.0 (commit 1a2b3c4)". */
  static String line() {
    Attributes manifest = manifest();
    return "judge %s (commit %s)"
        .formatted(
            Objects.requireNonNullElse(manifest.getValue("Implementation-Version"), "unknown"),
            Objects.requireNonNullElse(manifest.getValue("Implementation-Build"), "unknown"));
  }

  private static Attributes manifest() {
    try {
      if (requireNonNull(Version.class.getResource("Version.class")).openConnection()
          instanceof JarURLConnection jar) {
        return jar.getManifest().getMainAttributes();
      }
      return new Attributes();
    } catch (IOException e) {
      throw new JudgeFaultException("cannot read the jar's manifest", e);
    }
  }
}
