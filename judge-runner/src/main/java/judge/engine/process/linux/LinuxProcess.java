package judge.engine.process.linux;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.Optional;
import judge.engine.process.Diagnosis;
import judge.engine.process.Dialogue;
import judge.engine.process.ExceededLimit;
import judge.engine.process.Exit;
import judge.engine.process.FileQuota;
import judge.engine.process.HeadTailBuffer;
import judge.engine.process.Job;
import judge.engine.process.OutputBuffer;
import judge.engine.process.ResourceLimits;
import judge.engine.process.Run;
import judge.engine.process.RunClock;
import judge.model.result.Usage;
import judge.support.concurrency.Interruption;
import judge.support.files.Scratch;
import org.jspecify.annotations.Nullable;

/**
 * One running job on Linux. The calling thread waits in {@code poll} on the program's end and its
 * standard error, and samples its process tree between times, so a run needs no thread of its own.
 */
final class LinuxProcess implements AutoCloseable {
  private static final long MILLI = 1_000_000;
  private static final long SAMPLE_EVERY = 15 * MILLI;
  private static final int MAX_READ = 65536;

  // However busy the machine is, a run ends at this many times its wall cap.
  private static final int MAX_STARVATION = 100;

  private final Job job;
  private final Scratch scratch;
  private final @Nullable MemoryFile output;
  private final Pipe errorPipe = new Pipe();
  private final Pipe gate = new Pipe();
  private final HeadTailBuffer errors = new HeadTailBuffer();
  private final ProcessTree tree;
  private final int pidfd;
  private final FileQuota quota;
  private RunClock clock = new RunClock();
  private boolean awaitsSandbox;
  private long nextSample = SAMPLE_EVERY;
  // JNA copies the whole buffer for each call, so it grows only for a program that fills it.
  private byte[] buffer = new byte[512];

  private long lastSample;
  // The time in which no thread of the job, or of another side of its dialogue, wanted a core.
  private long idleNanos;

  private boolean batchingReads;
  private boolean finished;
  private ExceededLimit stop = ExceededLimit.NONE;

  LinuxProcess(
      Job job,
      Scratch scratch,
      Launcher launcher,
      long tag,
      String input,
      @Nullable String outputPath) {
    this.job = job;
    quota = new FileQuota(job);
    this.scratch = scratch;
    output = outputPath == null ? new MemoryFile() : null;
    awaitsSandbox = job.sandboxed();
    try {
      int pid =
          launcher.startAtGate(
              job,
              gate,
              input,
              output == null ? requireNonNull(outputPath) : output.path(),
              errorPipe.path());
      // The output is a file too, and must be able to pass its own limit.
      tree =
          new ProcessTree(
              pid,
              tag,
              job.limits().withFiles(Math.max(job.limits().files(), job.limits().output() + 1)));
      // Readable once the process has ended; -1 before Linux 5.3.
      pidfd = (int) Libc.syscall(Libc.SYS_PIDFD_OPEN, pid, 0);
      clock = new RunClock();
      gate.write(new byte[] {'\n'});
    } catch (RuntimeException e) {
      closeDescriptors();
      throw e;
    }
  }

  /** Waits a little, and says whether the job has ended or exceeded a limit. */
  boolean step() {
    Interruption.check();
    int[] wanted = new int[4];
    addPollEntries(wanted);
    Libc.poll(wanted, 2, timeout());
    return handleEvents(wanted);
  }

  /** Fills two entries for {@code poll}: the job's end and its errors. */
  void addPollEntries(int[] entries) {
    entries[0] = pidfd;
    // Waking for each short line would cost the writer CPU time; let a few gather.
    entries[2] = batchingReads ? -1 : errorPipe.readEnd();
    entries[1] = entries[3] = Libc.POLLIN;
  }

  /** How many milliseconds {@code poll} may wait. */
  int timeout() {
    return pidfd < 0 || batchingReads ? 1 : (int) Math.max(0, (nextSample - elapsed()) / MILLI + 1);
  }

  /** Acts on what {@code poll} found, and says whether the job has ended or exceeded a limit. */
  boolean handleEvents(int[] entries) {
    int read = entries[3] >> 16 == 0 ? 0 : readErrors();
    batchingReads = read > 0 && read < 4096 && !awaitsSandbox;
    if (read > 0 && awaitsSandbox) {
      // The sandbox says that it is set up. What that took is not the program's.
      awaitsSandbox = false;
      tree.discountTimeSoFar();
      clock = new RunClock();
      lastSample = 0;
      idleNanos = 0;
      nextSample = SAMPLE_EVERY;
      gate.write(new byte[] {'\n'});
    }
    if (stop != ExceededLimit.NONE || ((pidfd < 0 || entries[1] >> 16 != 0) && tree.ended())) {
      return true;
    }
    if (elapsed() >= nextSample) {
      stop = sample();
      nextSample = elapsed() + SAMPLE_EVERY;
    }
    return stop != ExceededLimit.NONE;
  }

  /** Whether the job waits for input. */
  boolean readsPipe() {
    return tree.readsPipe();
  }

  /** Kills whatever is left of the job, and gathers its figures. */
  Run finish() {
    Duration wall = Duration.ofNanos(elapsed());
    tree.kill();
    Optional.ofNullable(job.side()).ifPresent(Dialogue.Side::end);
    while (readErrors() > 0 && stop == ExceededLimit.NONE) {
      Interruption.check();
    }
    if (quota.exceeded()) {
      stop = ExceededLimit.FILES;
    } else if (stop == ExceededLimit.NONE && printedTooMuch()) {
      stop = ExceededLimit.OUTPUT;
    }
    if (tree.exit().signal() == Exit.SIGINT) {
      // Ctrl-C can reach a program at its gate, a moment before the judge has heard of it.
      Interruption.pause(200);
    }
    finished = true;
    Usage usage = new Usage(Duration.ofNanos(tree.cpuNanos()), wall, tree.peakBytes());
    return new Run(
        tree.exit(),
        stop,
        usage,
        output == null
            ? OutputBuffer.of(scratch, new byte[0])
            : output.take(scratch, job.limits().output()),
        Launcher.attributed(job, tree.exit(), errors.text()),
        errors.size(),
        Diagnosis.NONE);
  }

  private ExceededLimit sample() {
    Suspension.handleCtrlZ();
    ProcessTree.hostLimits().requireTimeForJudge();
    long cpuBefore = tree.cpuNanos();
    tree.sample();
    boolean working = tree.runnable() || tree.cpuNanos() > cpuBefore;
    Dialogue.Side side = job.side();
    long now = elapsed();
    if (!tree.runnable() && (side == null || !side.othersWork())) {
      // When a sample is late, the job may have been waiting for the judge to read its output.
      idleNanos += Math.min(now - lastSample, 3 * SAMPLE_EVERY);
    }
    lastSample = now;
    ResourceLimits limits = job.limits();
    long cap = limits.wall().toNanos();
    if (printedTooMuch()) {
      return ExceededLimit.OUTPUT;
    } else if (tree.cpuNanos() > limits.cpu().toNanos()) {
      return ExceededLimit.CPU;
    } else if (tree.peakBytes() > limits.memory()) {
      return ExceededLimit.MEMORY;
    } else if (now > cap && (tree.cpuNanos() + idleNanos > cap || isStarved(now))) {
      return ExceededLimit.WALL;
    } else if (side != null
        && side.isStuck(working, working || awaitsSandbox ? "" : tree.waitingState())) {
      return ExceededLimit.STUCK;
    }
    return quota.farExceeded() ? ExceededLimit.FILES : ExceededLimit.NONE;
  }

  private boolean isStarved(long now) {
    return now / MAX_STARVATION > job.limits().wall().toNanos();
  }

  private boolean printedTooMuch() {
    return output != null && output.size() > job.limits().output();
  }

  private int readErrors() {
    int count = Math.max(0, errorPipe.read(buffer));
    errors.write(buffer, count);
    if (count == buffer.length && count < MAX_READ) {
      buffer = new byte[MAX_READ];
    }
    stop =
        stop == ExceededLimit.NONE && errors.size() > job.limits().errors()
            ? ExceededLimit.OUTPUT
            : stop;
    return count;
  }

  private long elapsed() {
    return clock.nanos();
  }

  private void closeDescriptors() {
    errorPipe.close();
    gate.close();
    if (!finished && output != null) {
      output.close();
    }
  }

  @Override
  public void close() {
    Libc.close(pidfd);
    closeDescriptors();
    if (!finished) {
      tree.kill();
    }
  }
}
