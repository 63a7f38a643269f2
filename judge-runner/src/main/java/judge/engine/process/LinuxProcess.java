package judge.engine.process;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.Arrays;
import judge.model.result.Usage;
import judge.support.concurrency.Interruption;
import judge.support.files.Folders;
import judge.support.files.Scratch;
import org.jspecify.annotations.Nullable;

/**
 * One running job on Linux. The calling thread waits in {@code poll} on the program's end and its
 * two output pipes, and samples its family between times, so a run needs no thread or file of its
 * own.
 */
final class LinuxProcess implements AutoCloseable {
  private static final long MILLI = 1_000_000;
  private static final long SAMPLE_EVERY = 15 * MILLI;
  private static final int MAX_READ = 65536;
  private static final int SAMPLES_PER_DISK_CHECK = 16;
  // However busy the machine is, a run ends at this many times its wall cap.
  private static final int MAX_STARVATION = 10;

  private final Job job;
  private final @Nullable Pipe outputPipe;
  private final Pipe errorPipe;
  private final OutputBuffer output;
  private final HeadTailBuffer errors = new HeadTailBuffer();
  private final ProcessTree family;
  private final int ending;
  private final long started;
  private long nextSample = SAMPLE_EVERY;
  // JNA copies the whole buffer for each call, so it grows only for a program that fills it.
  private byte[] buffer = new byte[512];
  private long excused;
  private int samples;
  private boolean trickling;
  private boolean handedOver;
  private ExceededLimit stop = ExceededLimit.NONE;

  /** Starts the job. Its output goes to the given path, or with null into the run's spool. */
  LinuxProcess(Job job, Scratch scratch, String input, @Nullable String outputPath) {
    Interruption.check();
    this.job = job;
    output = new OutputBuffer(scratch, job.budget().output());
    errorPipe = new Pipe();
    outputPipe = outputPath == null ? new Pipe().roomy() : null;
    try (Pipe gate = new Pipe()) {
      String sink = outputPipe == null ? requireNonNull(outputPath) : outputPipe.path();
      int pid = Launcher.hold(job, gate, input, sink, errorPipe.path());
      family = new ProcessTree(pid, job.budget());
      // Readable once the process has ended; -1 before Linux 5.3.
      ending = (int) Libc.syscall(Libc.SYS_PIDFD_OPEN, pid, 0);
      started = System.nanoTime();
      gate.write(new byte[] {'\n'});
    } catch (RuntimeException e) {
      closePipes();
      throw e;
    }
  }

  /** Waits a little, and says whether the job has ended or passed a limit. */
  boolean step() {
    Interruption.check();
    int[] wanted = new int[6];
    watch(wanted);
    Libc.poll(wanted, 3, timeout());
    return settle(wanted);
  }

  /** Fills three entries for {@code poll}: the job's end, its output and its errors. */
  void watch(int[] entries) {
    // Waking for each short line would cost the writer CPU time; let a few gather.
    boolean listen = !trickling;
    entries[0] = ending;
    entries[2] = listen && outputPipe != null ? outputPipe.readEnd() : -1;
    entries[4] = listen ? errorPipe.readEnd() : -1;
    entries[1] = entries[3] = entries[5] = Libc.POLLIN;
  }

  /** How many milliseconds {@code poll} may wait. */
  int timeout() {
    return ending < 0 || trickling ? 1 : (int) Math.max(0, (nextSample - elapsed()) / MILLI + 1);
  }

  /** Acts on what {@code poll} found, and says whether the job has ended or passed a limit. */
  boolean settle(int[] entries) {
    int read =
        (entries[3] >> 16 == 0 ? 0 : readOutput()) + (entries[5] >> 16 == 0 ? 0 : readErrors());
    trickling = read > 0 && read < 4096;
    if (stop != ExceededLimit.NONE || ((ending < 0 || entries[1] >> 16 != 0) && family.ended())) {
      return true;
    }
    if (elapsed() >= nextSample) {
      stop = sample();
      nextSample = elapsed() + SAMPLE_EVERY;
    }
    return stop != ExceededLimit.NONE;
  }

  /** Keeps the time that a partner has spent working from counting toward this job's wall cap. */
  void waitsFor(LinuxProcess partner) {
    excused = partner.family.cpuNanos();
  }

  /** Whether the job waits for input. */
  boolean readsPipe() {
    return family.readsPipe();
  }

  /** Kills whatever is left of the job, and gathers its figures. */
  Run finish() {
    Duration wall = Duration.ofNanos(elapsed());
    family.kill();
    while (readOutput() + readErrors() > 0 && stop == ExceededLimit.NONE) {
      Interruption.check();
    }
    if (stop == ExceededLimit.NONE && family.exit().signal() == Exit.SIGXFSZ) {
      stop = ExceededLimit.FILES;
    }
    if (family.exit().signal() == Exit.SIGINT) {
      // Ctrl-C can reach a program at its gate, a moment before the judge has heard of it.
      Interruption.pause(200);
    }
    handedOver = true;
    Usage usage = new Usage(Duration.ofNanos(family.cpuNanos()), wall, family.peakBytes());
    return new Run(family.exit(), stop, usage, output, errors.text());
  }

  private ExceededLimit sample() {
    ResourceLimits budget = job.budget();
    family.sample();
    long cap = budget.wall().toNanos() + excused;
    if (family.cpuNanos() > budget.cpu().toNanos()) {
      return ExceededLimit.CPU;
    } else if (family.peakBytes() > budget.memory()) {
      return ExceededLimit.MEMORY;
    } else if (elapsed() > cap
        && (elapsed() - family.starvedNanos() > cap || elapsed() > MAX_STARVATION * cap)) {
      return ExceededLimit.WALL;
    } else if (++samples % SAMPLES_PER_DISK_CHECK == 0
        && job.use() != Job.Use.CALLERS
        && Folders.size(job.folder()) > budget.files()) {
      return ExceededLimit.FILES;
    }
    return ExceededLimit.NONE;
  }

  private int readOutput() {
    int count = outputPipe == null ? 0 : read(outputPipe);
    output.write(buffer, count);
    stop = stop == ExceededLimit.NONE && output.overflowed() ? ExceededLimit.OUTPUT : stop;
    return count;
  }

  private int readErrors() {
    int count = read(errorPipe);
    errors.write(buffer, count);
    stop =
        stop == ExceededLimit.NONE && errors.size() > job.budget().errors()
            ? ExceededLimit.OUTPUT
            : stop;
    return count;
  }

  private int read(Pipe pipe) {
    int count = Math.max(0, pipe.read(buffer));
    if (count == buffer.length && count < MAX_READ) {
      buffer = Arrays.copyOf(buffer, MAX_READ);
    }
    return count;
  }

  private long elapsed() {
    return System.nanoTime() - started;
  }

  private void closePipes() {
    errorPipe.close();
    if (outputPipe != null) {
      outputPipe.close();
    }
  }

  @Override
  public void close() {
    Libc.close(ending);
    closePipes();
    if (!handedOver) {
      output.close();
      family.kill();
    }
  }
}
