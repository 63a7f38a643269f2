package judge.engine.process;

import java.util.Optional;
import judge.engine.process.linux.LinuxRunner;
import judge.engine.process.portable.PortableRunner;
import judge.engine.process.windows.WindowsRunner;
import judge.support.concurrency.CancelledException;
import judge.support.files.Invocation;
import judge.support.files.Scratch;

/** Runs programs: a job in, what it used out. Safe to call from many threads. */
public interface Runner {

  /** The best runner that this platform allows. */
  static Runner forThisPlatform(Scratch scratch) {
    if (OperatingSystem.current() == OperatingSystem.WINDOWS) {
      return new WindowsRunner(scratch);
    }
    return canMeasure() ? new LinuxRunner(scratch) : new PortableRunner(scratch);
  }

  /** Whether the Linux runner can be used, and the user has not turned that off. */
  private static boolean canMeasure() {
    return !wallTimeRequested() && LinuxRunner.available();
  }

  /** Loads the native library that the runner will need, which takes a while. */
  static void preload() {
    canMeasure();
  }

  /** Whether the user has asked for wall time alone. */
  static boolean wallTimeRequested() {
    return "wall".equals(Invocation.current().variable("JUDGE_MEASURE").orElse(""));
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

  /** Whether jobs are kept from the user's files. */
  default boolean isolates() {
    return false;
  }
}
