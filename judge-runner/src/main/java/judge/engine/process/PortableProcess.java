package judge.engine.process;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import judge.model.result.Usage;
import judge.support.concurrency.Tasks;
import judge.support.files.JudgeFaultException;
import judge.support.files.Scratch;
import org.apache.commons.exec.DefaultExecutor;
import org.apache.commons.exec.ExecuteStreamHandler;
import org.apache.commons.exec.ExecuteWatchdog;
import org.apache.commons.exec.ProcessDestroyer;
import org.jspecify.annotations.Nullable;

/**
 * One running job where only wall time can be had. The watchdog stops it; threads carry its
 * streams.
 */
final class PortableProcess implements ExecuteStreamHandler, ProcessDestroyer {
  /** Takes what a program writes. */
  interface Sink {
    void accept(byte[] bytes, int length) throws IOException;
  }

  private final Job job;
  private final OutputBuffer output;
  private final HeadTailBuffer errors = new HeadTailBuffer();
  private final Set<ProcessHandle> descendants = ConcurrentHashMap.newKeySet();
  private final List<Thread> pumps = new ArrayList<>();
  private final CompletableFuture<OutputStream> input = new CompletableFuture<>();
  private volatile Sink sink;
  private volatile @Nullable Process process;
  private volatile @Nullable JudgeFaultException fault;
  private volatile boolean killed;

  PortableProcess(Job job, Scratch scratch) {
    this.job = job;
    OutputBuffer spool = new OutputBuffer(scratch, job.budget().output());
    output = spool;
    sink = spool::write;
  }

  /** Sends the job's output there, and not to the run's spool. */
  void redirect(Sink to) {
    sink = to;
  }

  /** The job's standard input, once it has started. */
  OutputStream input() {
    return Tasks.await(input);
  }

  /** Runs the job to its end on this thread. */
  Run run(Duration cap) {
    ExecuteWatchdog watchdog = ExecuteWatchdog.builder().setTimeout(cap).get();
    DefaultExecutor executor = CommonsExec.executor(job.folder(), this);
    executor.setWatchdog(watchdog);
    executor.setProcessDestroyer(this);
    long started = System.nanoTime();
    try {
      Exit exit =
          Exit.ofShell(executor.execute(CommonsExec.verbatim(job.command()), job.environment()));
      if (fault != null) {
        throw fault;
      }
      ExceededLimit stop =
          overflowed()
              ? ExceededLimit.OUTPUT
              : watchdog.killedProcess() ? ExceededLimit.WALL : ExceededLimit.NONE;
      return new Run(
          exit,
          stop,
          new Usage(null, Duration.ofNanos(System.nanoTime() - started), null),
          output,
          errors.text());
    } catch (IOException e) {
      throw new JudgeFaultException("cannot start " + job.command().get(0), e);
    } finally {
      input.cancel(false);
    }
  }

  /**
   * Notes the job's children while they can be found, and ends what the watchdog's request did not.
   */
  void tend(boolean overdue) {
    Process running = process;
    if (running != null) {
      running.descendants().forEach(descendants::add);
      if (overdue || killed || fault != null || overflowed()) {
        running.toHandle().destroyForcibly();
        descendants.forEach(ProcessHandle::destroyForcibly);
      }
    }
  }

  void kill() {
    killed = true;
    tend(true);
  }

  private boolean overflowed() {
    return output.overflowed() || errors.size() > job.budget().errors();
  }

  private void pump(InputStream from, Sink to) {
    Thread pump =
        new Thread(
            () -> {
              byte[] buffer = new byte[65536];
              try {
                for (int count = from.read(buffer); count >= 0; count = from.read(buffer)) {
                  to.accept(buffer, count);
                }
              } catch (IOException e) {
                // The stream was closed under the pump because the job is over.
                return;
              } catch (JudgeFaultException e) {
                fault = e;
              }
            });
    pump.setDaemon(true);
    pumps.add(pump);
  }

  @Override
  public void setProcessInputStream(OutputStream stream) {
    input.complete(stream);
  }

  @Override
  public void setProcessOutputStream(InputStream stream) {
    pump(stream, sink);
  }

  @Override
  public void setProcessErrorStream(InputStream stream) {
    pump(stream, errors::write);
  }

  @Override
  public void start() {
    pumps.forEach(Thread::start);
  }

  @Override
  public void stop() {
    descendants.forEach(ProcessHandle::destroyForcibly);
    try {
      for (Thread pump : pumps) {
        // A child that was never seen may hold the stream open for ever.
        pump.join(1000);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  @Override
  public boolean add(Process started) {
    process = started;
    return true;
  }

  @Override
  public boolean remove(Process ended) {
    return true;
  }

  @Override
  public int size() {
    return process == null ? 0 : 1;
  }
}
