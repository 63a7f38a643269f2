package judge.engine.process;

import java.util.Optional;
import judge.engine.process.linux.LinuxRunner;
import judge.engine.process.portable.PortableRunner;
import judge.engine.process.windows.WindowsRunner;
import judge.support.concurrency.CancelledException;
import judge.support.files.Environment;
import judge.support.files.Scratch;

/** Runs programs: a job in, what it used out. Safe to call from many threads. */
public interface Runner {

  /** The best runner that this platform allows. */
  static Runner forThisPlatform(Scratch scratch, Environment environment) {
    boolean wallTimeOnly = environment.variable("JUDGE_MEASURE").orElse("").equals("wall");
    if (OperatingSystem.current() == OperatingSystem.WINDOWS) {
      return new WindowsRunner(scratch, environment, !wallTimeOnly);
    }
    IgnoredSignals.keepFromPrograms();
    return !wallTimeOnly && LinuxRunner.available()
        ? new LinuxRunner(scratch, environment)
        : new PortableRunner(scratch);
  }

  /** Loads the native library that the runner will need, which takes a while. */
  static void preload() {
    LinuxRunner.available();
  }

  /**
   * Returns when the job and everything that it started is dead.
   *
   * @throws CancelledException on Ctrl-C, or when the calling thread is interrupted
   */
  Run run(Job job);

  /** Runs two jobs, each reading what the other writes. */
  InteractiveRun interact(Job solution, Job interactor, InteractiveRun.Options options);

  /** Whether {@link #start} can start anything. */
  default boolean canStart() {
    return false;
  }

  /** Starts a job that keeps running. Empty where the runner cannot, as anywhere but on Linux. */
  default Optional<ResidentProcess> start(Job job) {
    return Optional.empty();
  }

  /** Whether CPU time and memory are measured, and not wall time alone. */
  boolean measures();

  /** The largest stack that the host lets a program have. */
  default long stackCeiling() {
    return Long.MAX_VALUE;
  }
}
