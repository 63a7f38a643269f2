package judge.engine.process.sandbox;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Finds the kernel setting that keeps bubblewrap from making a user namespace. */
final class UserNamespaces {
  private UserNamespaces() {}

  /**
   * The cause and its remedy, as text to follow bubblewrap's own message; empty if none is known.
   *
   * @param settings the folder of the kernel's settings, /proc/sys
   */
  static String remedy(String message, Path settings) {
    if (!message.matches("(?is).*(permission|not permitted|namespace|uid map).*")) {
      return "";
    } else if (is(settings.resolve("kernel/apparmor_restrict_unprivileged_userns"), "1")) {
      return "\nAppArmor forbids unprivileged user namespaces here, as on Ubuntu 24.04 and GitHub's"
          + " runners. Give bwrap an AppArmor profile that allows userns (see limits.md in the manual),"
          + " or allow them until the next boot with:"
          + "\n  sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0";
    } else if (is(settings.resolve("kernel/unprivileged_userns_clone"), "0")) {
      return turnedOff("kernel.unprivileged_userns_clone=1");
    } else if (is(settings.resolve("user/max_user_namespaces"), "0")) {
      return turnedOff("user.max_user_namespaces=15000");
    }
    return "";
  }

  private static String turnedOff(String setting) {
    return "\nUser namespaces are turned off here. Turn them on with:\n  sudo sysctl -w " + setting;
  }

  private static boolean is(Path setting, String value) {
    // A setting must be read in one call, which readAllBytes does not do.
    try (BufferedReader in = Files.newBufferedReader(setting)) {
      return value.equals(in.readLine());
    } catch (IOException e) {
      return false;
    }
  }
}
