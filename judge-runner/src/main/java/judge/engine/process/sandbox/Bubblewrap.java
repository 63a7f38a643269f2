package judge.engine.process.sandbox;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicInteger;
import judge.engine.process.Executables;
import judge.engine.process.Job;
import judge.engine.process.linux.Libc;
import judge.support.files.Environment;
import judge.support.files.FileNames;
import judge.support.files.Folders;
import judge.support.files.JudgeFaultException;

/** Writes the bubblewrap command that confines a job. */
final class Bubblewrap {
  /** What the sandbox writes to standard error once it is set up, before the program starts. */
  static final String STARTED = "+";

  /**
   * What it writes there last: this, then a letter for each thing that its exit status cannot say.
   */
  static final char ENDED = '\0';

  static final char SIGNALLED = 's';
  static final char FILES_FULL = 'f';

  // The shell is process 1: it passes the program's usage on, and its end kills what is left.
  // Its own message is all that tells death by signal N from the exit status 128 + N.
  private static final String SCRIPT =
      "printf "
          + STARTED
          + " >&2; read -r _ <&3; exec 3<&- 7>&2 2>/dev/shm/.judge;"
          + " (exec \"$@\" 2>&7 7>&-); status=$?; flags=; [ -s /dev/shm/.judge ] && flags="
          + SIGNALLED
          + "; echo 2>&- >/tmp/.judge-$$ || flags=${flags}"
          + FILES_FULL
          + ";"
          + " printf '\\0%s' \"$flags\" >&7; exit $status";

  // A runtime starts a few threads for each core.
  private static final int MAX_PROCESSES =
      Math.max(128, 8 * Runtime.getRuntime().availableProcessors());
  private static final List<String> SYSTEM =
      List.of("/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64");
  private static final String SETTINGS =
      "alternatives|ld\\.so\\..*|java.*|python.*|pypy.*|mono|perl|crypto-policies";
  // Root ignores the process cap, so its jobs take user ids from a range that systems leave unused.
  private static final int FIRST_USER = 60578;
  private static final int USERS = 600;

  private final List<String> common = new ArrayList<>();
  private final Set<Path> hidden;
  private final AtomicInteger jobs = new AtomicInteger(ThreadLocalRandom.current().nextInt(USERS));
  private final boolean root = Libc.geteuid() == 0;
  private final Environment users;

  Bubblewrap(Environment users, Set<Path> hidden) {
    this.users = users;
    this.hidden = hidden;
    Path bwrap =
        new Executables(users)
            .find("bwrap")
            .orElseThrow(
                () ->
                    new JudgeFaultException(
                        "the sandbox needs bwrap, which is not on PATH; install the bubblewrap package"));
    add(
        common,
        bwrap,
        "--unshare-ipc",
        "--unshare-pid",
        "--unshare-net",
        "--unshare-uts",
        "--unshare-cgroup-try");
    add(common, "--die-with-parent", "--new-session", "--as-pid-1", "--cap-drop", "ALL");
    common.addAll(
        root
            ? List.of("--cap-add", "CAP_SETUID", "--cap-add", "CAP_SETGID")
            : List.of("--unshare-user"));
    for (String folder : SYSTEM) {
      if (Files.isSymbolicLink(Path.of(folder))) {
        add(common, "--symlink", Folders.real(Path.of(folder)), folder);
      } else {
        add(common, "--ro-bind-try", folder, folder);
      }
    }
    add(common, "--dir", "/etc");
    for (Path setting : Folders.list(Path.of("/etc"))) {
      if (FileNames.base(setting).matches(SETTINGS)) {
        add(common, "--ro-bind-try", setting, setting);
      }
    }
    add(common, "--proc", "/proc", "--dev", "/dev");
  }

  Job wrap(Job job) {
    List<String> words = new ArrayList<>(common);
    add(
        words,
        "--perms",
        "1777",
        "--size",
        job.limits().files() + Folders.BLOCK,
        "--tmpfs",
        "/tmp");
    add(
        words,
        "--perms",
        "1777",
        "--size",
        job.limits().memory(),
        "--tmpfs",
        "/dev/shm",
        "--remount-ro",
        "/dev");
    mount(words, job);
    add(
        words,
        "--remount-ro",
        "/",
        "--chdir",
        job.use() == Job.Use.SHARED ? job.folder() : "/tmp",
        "--");
    if (root) {
      int user = FIRST_USER + Math.floorMod(jobs.incrementAndGet(), USERS);
      add(
          words,
          "setpriv",
          "--reuid=" + user,
          "--regid=" + user,
          "--clear-groups",
          "--inh-caps=-all");
    }
    add(words, "prlimit", "--nproc=" + MAX_PROCESSES, "/bin/sh", "-c", SCRIPT, "sandbox");
    words.addAll(job.command());
    return job.withCommand(words).withEnvironment(environment(job)).withProgramFolder(null);
  }

  /** The variables that the judge has set for the job, and none of the user's own. */
  private Map<String, String> environment(Job job) {
    StringJoiner path = new StringJoiner(":");
    for (Path read : job.reads()) {
      if (Files.isDirectory(read.resolve("bin"))) {
        path.add(read.resolve("bin").toString());
      }
    }
    Map<String, String> variables = new HashMap<>(job.environment());
    variables.entrySet().removeAll(users.variables().entrySet());
    variables.remove("JAVA_HOME");
    variables.put(
        "PATH",
        "/usr/local/bin:/usr/bin:/bin:/usr/sbin:/sbin" + (path.length() == 0 ? "" : ":" + path));
    variables.putAll(Map.of("HOME", "/tmp", "LANG", "C.UTF-8", "TZ", "UTC"));
    // Python's own packages under ~/.local are shown with its toolchain.
    Path local = users.home().resolve(".local");
    if (job.reads().stream().anyMatch(read -> read.startsWith(local.resolve("lib")))) {
      variables.put("PYTHONUSERBASE", local.toString());
    }
    return variables;
  }

  /**
   * Shows what the job reads and covers what is hidden, outer folders first so that inner ones win.
   */
  private void mount(List<String> words, Job job) {
    Map<Path, Boolean> shown = new TreeMap<>();
    for (Path read : job.reads()) {
      if (!inSystem(read) || hidden.stream().anyMatch(read::startsWith)) {
        shown.put(read, true);
      }
    }
    for (Path folder : hidden) {
      // The current folder is hidden, but not if it is one that programs need, such as /usr/bin.
      boolean vital =
          inSystem(folder) && folder.getNameCount() <= 2 && !folder.startsWith("/usr/src");
      if (!vital
          && Files.isDirectory(folder)
          && (inSystem(folder) || job.reads().stream().anyMatch(folder::startsWith))) {
        shown.putIfAbsent(folder, false);
      }
    }
    if (job.use() == Job.Use.SHARED) {
      Folders.open(job.folder(), root);
      shown.put(job.folder(), true);
    }
    shown.forEach(
        (path, visible) -> {
          if (!visible) {
            add(words, "--size", 4096, "--tmpfs", path);
          } else {
            // Left to itself, bubblewrap makes parents that only their owner can enter.
            add(
                words,
                "--dir",
                requireNonNull(path.getParent()),
                path.equals(job.folder()) ? "--bind" : "--ro-bind",
                path,
                path);
          }
        });
  }

  static boolean inSystem(Path path) {
    return SYSTEM.stream().anyMatch(path::startsWith);
  }

  private static void add(List<String> words, Object... more) {
    for (Object word : more) {
      words.add(word.toString());
    }
  }
}
