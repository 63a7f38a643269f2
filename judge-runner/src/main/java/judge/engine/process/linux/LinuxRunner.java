package judge.engine.process.linux;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import judge.engine.process.HostLimits;
import judge.engine.process.InteractiveRun;
import judge.engine.process.Job;
import judge.engine.process.LocalRunner;
import judge.engine.process.OperatingSystem;
import judge.engine.process.PrivateFiles;
import judge.engine.process.ResidentProcess;
import judge.engine.process.Run;
import judge.support.concurrency.Interruption;
import judge.support.files.Environment;
import judge.support.files.FileNames;
import judge.support.files.JudgeFaultException;
import judge.support.files.Scratch;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;

/** Runs jobs with their real CPU time and peak memory, needing neither root nor cgroups. */
public final class LinuxRunner extends LocalRunner {
  static {
    // It saves starting the JDK's helper program for each run, but is deprecated from JDK 25 on.
    if (OperatingSystem.current() == OperatingSystem.LINUX && Runtime.version().feature() < 25) {
      System.setProperty("jdk.lang.Process.launchMechanism", "VFORK");
    }
  }

  private static final long MAX_INPUT_IN_MEMORY = Units.MIB;

  private final Launcher launcher = new Launcher();
  private final String searchPath;
  private @Nullable LinuxOrphanKiller orphanKiller;

  public LinuxRunner(Scratch scratch, Environment environment) {
    super(scratch);
    searchPath = environment.variable("PATH").orElse("/sbin");
    scratch.onClose(launcher::close);
  }

  public static boolean available() {
    if (OperatingSystem.current() != OperatingSystem.LINUX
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

  @Override
  protected Run execute(Job job) {
    try (LinuxProcess child = launch(job, inputPath(job), null)) {
      boolean over = false;
      while (!over) {
        over = child.step();
      }
      return child.finish();
    }
  }

  @Override
  protected InteractiveRun execute(Job solution, Job interactor, InteractiveRun.Options options) {
    return LinuxInteraction.run(this, solution, interactor, options);
  }

  /** Starts a job. Its output goes to the given path, or with null into a file for the run. */
  LinuxProcess launch(Job job, String input, @Nullable String output) {
    Interruption.check();
    hostLimits().requireTimeForJudge();
    return new LinuxProcess(job, scratch, launcher, newTag(), input, output);
  }

  @Override
  public boolean canStart() {
    return true;
  }

  @Override
  public Optional<ResidentProcess> start(Job job) {
    return Optional.of(new LinuxResidentProcess(privateFiles(job), launcher, newTag()));
  }

  @Override
  protected long traceRefusedBytes(Job job, @Nullable Job partner) {
    try (PrivateFiles files = privateFiles(job);
        Scratch.Folder empty = scratch.newFolder()) {
      Job again = job.use() == Job.Use.SCRATCH ? files.job().withFolder(empty.path()) : files.job();
      if (partner == null) {
        return trace(again, inputPath(again), "/dev/null", () -> false);
      }
      try (PrivateFiles partnersFiles = privateFiles(partner);
          Pipe fromJob = new Pipe().enlarged();
          Pipe toJob = new Pipe().enlarged();
          LinuxProcess running = launch(partnersFiles.job(), fromJob.path(), toJob.path())) {
        return trace(again, toJob.path(), fromJob.path(), running::step);
      }
    }
  }

  private long trace(Job job, String input, String output, BooleanSupplier partnerEnded) {
    long tag = newTag();
    try (Pipe gate = new Pipe()) {
      int pid = launcher.startAtGate(job, gate, input, output, "/dev/null");
      return new AllocationTrace(pid, tag, job.limits()).run(gate, partnerEnded);
    }
  }

  /** Making and removing a file on a disk takes a tenth of a small case. */
  @Override
  protected PrivateFiles.InputCopy copyInput(Path input) {
    File file = input.toFile();
    if (file.length() > MAX_INPUT_IN_MEMORY) {
      return super.copyInput(input);
    }
    try (InputStream in = new FileInputStream(file)) {
      MemoryFile copy = MemoryFile.of(in.readAllBytes());
      return new PrivateFiles.InputCopy(Path.of(copy.path()), copy::close);
    } catch (IOException e) {
      throw new JudgeFaultException("cannot copy " + FileNames.shown(input), e);
    }
  }

  private static String inputPath(Job job) {
    return job.input() == null ? "/dev/null" : job.input().toString();
  }

  private synchronized long newTag() {
    if (orphanKiller == null) {
      orphanKiller = new LinuxOrphanKiller(launcher, searchPath);
      scratch.onClose(orphanKiller::close);
    }
    return orphanKiller.newTag();
  }

  @Override
  public boolean measures() {
    return true;
  }

  @Override
  protected HostLimits hostLimits() {
    return ProcessTree.hostLimits();
  }
}
