package judge.testing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The users and the sandbox that this machine offers to tests. */
public final class Hosts {
  private static volatile Boolean makesNamespaces;

  private Hosts() {}

  public static boolean isRoot() {
    return System.getProperty("user.name").equals("root");
  }

  public static void needsLinux() {
    UserFolder.skipUnless(
        System.getProperty("os.name").equals("Linux"),
        "CPU time and memory are measured on Linux only");
  }

  /** Skips a test that is about the sandbox itself, where there is none. */
  public static void needsSandbox() {
    UserFolder.skipUnless(hasSandbox(), "bubblewrap is not installed, or cannot make namespaces");
  }

  public static boolean hasSandbox() {
    if (makesNamespaces == null) {
      makesNamespaces =
          new UserFolder(UserFolder.CHECKOUT)
                  .command("sh", "-c", "bwrap --unshare-all --ro-bind / / --proc /proc true")
                  .status()
              == 0;
    }
    return makesNamespaces;
  }

  /** Runs the judge as an ordinary user: this one, or nobody if this one is root. */
  public static Judged asOrdinaryUser(UserFolder user, String... arguments) {
    if (!isRoot()) {
      return Judged.by(user, arguments);
    }
    // Without the launcher, which would first spend seconds on an archive for this copy of the jar.
    String script =
        "mkdir -p .home && cp \"$JUDGE.jar\" .home && chown -R 65534 . && export HOME=\"$PWD/.home\" XDG_CACHE_HOME= &&"
            + " exec setpriv --reuid=65534 --regid=65534 --clear-groups \"$JAVA_HOME/bin/java\" -XX:TieredStopAtLevel=1"
            + " -XX:+UseSerialGC -XX:-UsePerfData -jar .home/judge.jar \"$@\" --json .report.json";
    return Judged.of(
        user,
        user.command(
            Stream.concat(Stream.of("sh", "-c", script, "sh"), Stream.of(arguments))
                .toArray(String[]::new)));
  }

  /** Whether the process runs. One that has ended but that nobody has reaped does not. */
  public static boolean isAlive(String pid) {
    return !List.of("", "Z", "X").contains(state(pid));
  }

  /** A Linux process's state, such as R, S or T; empty if there is no such process. */
  public static String state(String pid) {
    try {
      String stat = Files.readString(Path.of("/proc", pid.strip(), "stat"));
      return stat.substring(stat.lastIndexOf(')') + 2).split(" ")[0];
    } catch (IOException e) {
      return "";
    }
  }
}
