package judge.engine.process;

import com.sun.jna.Platform;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import judge.support.files.AtomicFile;
import judge.support.files.JudgeFaultException;
import judge.support.files.Scratch;

/** Runs jobs with their real CPU time and peak memory, needing neither root nor cgroups. */
final class LinuxRunner implements Runner {
  static {
    // It saves starting the JDK's helper program for each run, but is deprecated from JDK 25 on.
    if (System.getProperty("os.name").equals("Linux") && Runtime.version().feature() < 25) {
      System.setProperty("jdk.lang.Process.launchMechanism", "VFORK");
    }
  }

  private final Scratch scratch;

  LinuxRunner(Scratch scratch) {
    this.scratch = scratch;
  }

  static boolean available() {
    if (!System.getProperty("os.name").equals("Linux")
        || !List.of("amd64", "aarch64", "riscv64").contains(System.getProperty("os.arch"))) {
      return false;
    }
    try {
      return new File("/proc/" + Libc.getpid() + "/fd").canRead()
          && Libc.prctl(Libc.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0) == 0;
    } catch (LinkageError e) {
      return false;
    }
  }

  static void saveNativeLibrary(Path folder) {
    String name = "libjnidispatch.so";
    try (InputStream in =
        Platform.class.getResourceAsStream(Platform.RESOURCE_PREFIX + "/" + name)) {
      if (in != null) {
        AtomicFile.write(folder.resolve(name), in::transferTo);
      }
    } catch (IOException e) {
      throw new JudgeFaultException("cannot unpack " + name, e);
    }
  }

  @Override
  public Run run(Job job) {
    String input = job.input() == null ? "/dev/null" : job.input().toAbsolutePath().toString();
    try (LinuxProcess child = new LinuxProcess(job, scratch, input, null)) {
      boolean over = false;
      while (!over) {
        over = child.step();
      }
      return child.finish();
    }
  }

  @Override
  public InteractiveRun converse(Job solution, Job interactor, InteractiveRun.Terms terms) {
    return LinuxInteraction.hold(solution, interactor, terms, scratch);
  }

  @Override
  public boolean measures() {
    return true;
  }

  @Override
  public long stackCeiling() {
    return ProcessTree.ceiling(Libc.RLIMIT_STACK);
  }
}
