package judge.engine.process.portable;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import judge.engine.process.CommonsExec;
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
import judge.support.concurrency.CancelledException;
import judge.support.files.Folders;
import judge.support.files.JudgeFaultException;
import judge.support.files.Scratch;
import org.apache.commons.exec.DefaultExecutor;
import org.apache.commons.exec.ExecuteStreamHandler;
import org.apache.commons.exec.ExecuteWatchdog;
import org.apache.commons.exec.Watchdog;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * One running job that Commons Exec waits for, with a thread for each of its output streams. The
 * watchdog stops it at the wall cap, and the runner's thread checks the other limits.
 */
final class PumpedProcess implements ExecuteStreamHandler {
  // How long a program may take to obey the watchdog's request before it is killed.
  private static final long GRACE_NANOS = 200_000_000;

  private final Job job;
  private final ProcessGroup group;
  private final FileQuota quota;
  private final OutputBuffer output;
  private final HeadTailBuffer errors = new HeadTailBuffer();
  private final List<StreamPump> pumps = new ArrayList<>();
  private final CompletableFuture<OutputStream> input = new CompletableFuture<>();
  private final Scratch scratch;
  private @Nullable Path outputFile;
  private StreamPump.Sink sink;
  private RunClock clock = new RunClock();
  private @Nullable Process process;
  private @Nullable Run result;
  private ExceededLimit stop = ExceededLimit.NONE;
  private boolean killed;

  PumpedProcess(Job job, ProcessGroup group, Scratch scratch) {
    this.job = job;
    this.group = group;
    quota = new FileQuota(job);
    output = new OutputBuffer(scratch, job.limits().output());
    sink = output::write;
    this.scratch = scratch;
  }

  /**
   * A program that writes to a pipe without blocking, as Node.js does, can lose the end of its
   * output.
   */
  void preferOutputFile() {
    Path file = scratch.newPath();
    outputFile = group.redirectOutput(file) ? file : null;
  }

  /** Sends the job's output there, and not to the run's buffer. */
  void redirect(StreamPump.Sink to) {
    sink = to;
  }

  /** Writes to the job's standard input. The writer never learns that the job has ended. */
  void write(byte[] bytes, int length) {
    try {
      OutputStream stream = input.join();
      stream.write(bytes, 0, length);
      stream.flush();
    } catch (IOException e) {
      return;
    }
  }

  /** Closes the job's standard input, as soon as it has started. */
  void closeInput() {
    input.thenAccept(IOUtils::closeQuietly);
  }

  /** Runs the job on this thread, until it has ended and all of its output is delivered. */
  Run run() {
    DefaultExecutor executor = CommonsExec.executor(this::startProcess, this);
    executor.setWatchdog(watchdog());
    try (group) {
      executor.execute(CommonsExec.verbatim(job.command()));
    } catch (IOException e) {
      // Once the job has ended, this only says that it left some input unread.
      if (ended().isEmpty()) {
        throw new JudgeFaultException("cannot start " + job.command().get(0), e);
      }
    } finally {
      input.complete(OutputStream.nullOutputStream());
    }
    pumps.forEach(StreamPump::rethrowFault);
    Run run = ended().orElseThrow(CancelledException::new);
    ExceededLimit exceeded =
        quota.exceeded() ? ExceededLimit.FILES : overflowed() ? ExceededLimit.OUTPUT : run.stop();
    Path file = outputFile;
    OutputBuffer printed =
        file == null || !Files.exists(file)
            ? output
            : OutputBuffer.ofFile(
                scratch,
                file,
                Math.min(file.toFile().length(), job.limits().output()),
                () -> Folders.delete(file));
    return new Run(
        run.exit(), exceeded, run.usage(), printed, errors.text(), errors.size(), run.diagnosis());
  }

  private Process startProcess() throws IOException {
    Process started = group.start();
    synchronized (this) {
      process = started;
      clock = new RunClock();
      if (killed) {
        group.kill();
      }
    }
    return started;
  }

  @SuppressWarnings("deprecation") // The builder cannot make a subclass.
  private ExecuteWatchdog watchdog() {
    return new ExecuteWatchdog(job.limits().wall().toMillis() + 1) {
      @Override
      public synchronized void timeoutOccured(Watchdog timer) {
        // The timer runs on through Ctrl-Z, and then leaves the cap to checkLimits.
        if (reachedWallCap()) {
          super.timeoutOccured(timer);
        }
      }
    };
  }

  private synchronized boolean reachedWallCap() {
    if (isRunning()
        && stop == ExceededLimit.NONE
        && clock.nanos() >= job.limits().wall().toNanos()) {
      stop = ExceededLimit.WALL;
    }
    return stop == ExceededLimit.WALL;
  }

  /** How the program ended, without its output, which may still be on its way. */
  synchronized Optional<Run> ended() {
    return Optional.ofNullable(result);
  }

  private boolean isRunning() {
    return process != null && result == null;
  }

  /** Samples the job, and kills it if it has exceeded a limit. */
  synchronized void checkLimits() {
    if (!isRunning()) {
      return;
    }
    Usage used = group.sample(Duration.ofNanos(clock.nanos()));
    ExceededLimit exceeded = exceeded(used);
    if (exceeded != ExceededLimit.NONE) {
      stop = stop == ExceededLimit.NONE ? exceeded : stop;
      group.kill();
    }
  }

  private ExceededLimit exceeded(Usage used) {
    ResourceLimits limits = job.limits();
    if (used.cpu() != null && used.cpu().compareTo(limits.cpu()) > 0) {
      return ExceededLimit.CPU;
    } else if (used.memory() != null && used.memory() > limits.memory()) {
      return ExceededLimit.MEMORY;
    } else if (used.wall().minusNanos(GRACE_NANOS).compareTo(limits.wall()) > 0) {
      return ExceededLimit.WALL;
    } else if (overflowed() || pumps.stream().anyMatch(StreamPump::failed)) {
      return ExceededLimit.OUTPUT;
    }
    return quota.farExceeded() ? ExceededLimit.FILES : ExceededLimit.NONE;
  }

  synchronized void kill() {
    killed = true;
    if (isRunning()) {
      group.kill();
    }
  }

  private boolean overflowed() {
    return output.overflowed()
        || (outputFile != null && outputFile.toFile().length() > job.limits().output())
        || errors.size() > job.limits().errors();
  }

  @Override
  public void setProcessInputStream(OutputStream stream) {
    input.complete(stream);
  }

  @Override
  public synchronized void setProcessOutputStream(InputStream stream) {
    pumps.add(new StreamPump(stream, sink));
  }

  @Override
  public synchronized void setProcessErrorStream(InputStream stream) {
    pumps.add(new StreamPump(stream, errors::write));
  }

  @Override
  public void start() {
    pumps.forEach(StreamPump::start);
  }

  /** Commons Exec calls this when the program has ended, or its own thread was interrupted. */
  @Override
  public void stop() {
    synchronized (this) {
      Usage used = group.sample(Duration.ofNanos(clock.nanos()));
      group.kill();
      Exit exit =
          requireNonNull(process).isAlive()
              ? new Exit(0, Exit.SIGKILL)
              : group.exit(process.exitValue());
      result = new Run(exit, stop, used, output, "", 0, group.diagnosis());
    }
    pumps.forEach(StreamPump::finish);
  }
}
