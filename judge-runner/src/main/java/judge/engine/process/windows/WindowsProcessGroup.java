package judge.engine.process.windows;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import judge.engine.process.Diagnosis;
import judge.engine.process.Executables;
import judge.engine.process.Exit;
import judge.engine.process.Job;
import judge.engine.process.ResourceLimits;
import judge.engine.process.portable.ProcessGroup;
import judge.model.result.Usage;
import judge.support.files.Environment;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;

/** A job's processes on Windows, measured both by their job object and by sampling them. */
final class WindowsProcessGroup implements ProcessGroup {
  // Sampling stops a run much sooner. The job's own limits are for what happens between samples,
  // and committed memory includes what is never touched, such as most of a JVM's heap.
  private static final Duration SPARE_TIME = Duration.ofSeconds(5);
  private static final int MAX_COMMITTED_FACTOR = 2;
  private static final long SPARE_COMMITTED = Units.GIB;
  // STATUS_NO_MEMORY and STATUS_COMMITMENT_LIMIT.
  private static final Set<Integer> OUT_OF_MEMORY = Set.of(0xC0000017, 0xC000012D);
  private static final int MAX_MILLIS_TO_DIE = 2000;

  private final Job job;
  private final boolean measures;
  private final Environment environment;
  private @Nullable JobObject jobObject;
  private @Nullable WindowsProcess process;
  private long peak;

  WindowsProcessGroup(Job job, boolean measures, Environment environment) {
    this.job = job;
    this.measures = measures;
    this.environment = environment;
  }

  @Override
  public Process start() throws IOException {
    ResourceLimits limits = job.limits();
    long memory = Math.min(limits.memory(), Long.MAX_VALUE / 4);
    jobObject =
        new JobObject(
            limits.cpu().plus(SPARE_TIME), MAX_COMMITTED_FACTOR * memory + SPARE_COMMITTED);
    List<String> command = new ArrayList<>(job.command());
    // A build names its program without ".exe".
    command.set(
        0,
        new Executables(environment)
            .find(command.get(0))
            .map(Path::toString)
            .orElse(command.get(0)));
    process = new WindowsProcess(jobObject, command, job.environment(), job.folder(), job.input());
    return process;
  }

  @Override
  public Usage sample(Duration wall) {
    return measures ? new Usage(cpu(), wall, memory()) : new Usage(null, wall, null);
  }

  private @Nullable Duration cpu() {
    long ofJob = requireNonNull(jobObject).cpuNanos();
    OptionalLong ofProgram = requireNonNull(process).cpuNanos();
    return ofJob == 0 && ofProgram.isEmpty()
        ? null
        : Duration.ofNanos(Math.max(ofJob, ofProgram.orElse(0)));
  }

  private @Nullable Long memory() {
    long together = 0;
    for (WorkingSet set : requireNonNull(jobObject).workingSets()) {
      together += set.now();
      peak = Math.max(peak, set.peak());
    }
    peak = Math.max(peak, Math.max(together, requireNonNull(process).workingSet().peak()));
    long known = peak > 0 ? peak : jobObject.peakCommitted();
    return known > 0 ? known : null;
  }

  @Override
  public void kill() {
    requireNonNull(jobObject).kill();
  }

  @Override
  public Exit exit(int status) {
    return new Exit(status, 0);
  }

  @Override
  public Diagnosis diagnosis() {
    boolean refused =
        requireNonNull(jobObject).refusedMemory()
            || OUT_OF_MEMORY.contains(requireNonNull(process).exitValue());
    return new Diagnosis() {
      @Override
      public boolean memoryRefused() {
        return refused;
      }
    };
  }

  @Override
  public void close() {
    if (process != null) {
      process.close();
    }
    if (jobObject != null) {
      // Windows cannot delete the files of a process that is still dying.
      for (int i = 0; i < MAX_MILLIS_TO_DIE && !jobObject.isEmpty(); i++) {
        LockSupport.parkNanos(1_000_000);
      }
      jobObject.close();
    }
  }
}
