package judge.engine.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.Consumer;
import judge.support.concurrency.Interruption;
import judge.support.files.JudgeFaultException;
import org.apache.commons.io.function.IORunnable;

/** Runs a job that talks to a person, and so has no limits. */
public final class LiveRun {
  private LiveRun() {}

  /** Returns its exit status. Each line that it prints is passed on as it comes. */
  public static int run(
      Job job, InputStream typed, Consumer<String> output, Consumer<String> errors) {
    Process process;
    try {
      process = CommonsExec.start(job.command(), job.environment(), job.folder());
    } catch (IOException e) {
      throw new JudgeFaultException("cannot start " + job.command().get(0), e);
    }
    try {
      pump(
          () -> {
            try (OutputStream input = process.getOutputStream()) {
              for (int next = typed.read(); next >= 0; next = typed.read()) {
                input.write(next);
                input.flush();
              }
            }
          });
      List<Thread> printing =
          List.of(
              pump(() -> process.inputReader(UTF_8).lines().forEach(output)),
              pump(() -> process.errorReader(UTF_8).lines().forEach(errors)));
      while (process.isAlive() || printing.stream().anyMatch(Thread::isAlive)) {
        Interruption.pause(10);
      }
      Interruption.check();
      return process.exitValue();
    } finally {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.destroyForcibly();
    }
  }

  private static Thread pump(IORunnable copying) {
    Thread thread =
        new Thread(
            () -> {
              try {
                copying.run();
              } catch (IOException | UncheckedIOException e) {
                // The program has ended, and its exit status says the rest.
              }
            });
    thread.setDaemon(true);
    thread.start();
    return thread;
  }
}
