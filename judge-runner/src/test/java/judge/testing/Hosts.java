package judge.testing;

import java.util.stream.Stream;

/** The users and the sandbox that this machine offers to tests. */
public final class Hosts {
  private Hosts() {}

  public static boolean isRoot() {
    return System.getProperty("user.name").equals("root");
  }

  public static void needsLinux() {
    UserFolder.skipUnless(
        System.getProperty("os.name").equals("Linux"),
        "CPU time and memory are measured on Linux only");
  }

  public static void needsSandbox() {
    UserFolder.needs("bwrap");
    UserFolder.skipUnless(
        new UserFolder(UserFolder.CHECKOUT)
                .command("bwrap", "--unshare-all", "--ro-bind", "/", "/", "--proc", "/proc", "true")
                .status()
            == 0,
        "bubblewrap cannot make namespaces here");
  }

  /** Runs the judge as an ordinary user: this one, or nobody if this one is root. */
  public static Judged asOrdinaryUser(UserFolder user, String... arguments) {
    if (!isRoot()) {
      return Judged.by(user, arguments);
    }
    String script =
        "mkdir -p .home && cp \"$JUDGE\" \"$JUDGE.jar\" .home && chown -R 65534 . && export HOME=\"$PWD/.home\" XDG_CACHE_HOME= &&"
            + " exec setpriv --reuid=65534 --regid=65534 --clear-groups .home/judge \"$@\" --json .report.json";
    return Judged.of(
        user,
        user.command(
            Stream.concat(Stream.of("sh", "-c", script, "sh"), Stream.of(arguments))
                .toArray(String[]::new)));
  }

  public static boolean isAlive(String pid) {
    return ProcessHandle.of(Long.parseLong(pid.strip())).filter(ProcessHandle::isAlive).isPresent();
  }
}
