package judge.engine.process;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Future;
import java.util.function.BooleanSupplier;
import judge.support.concurrency.CancelledException;
import judge.support.concurrency.Interruption;
import judge.support.concurrency.Tasks;
import judge.support.files.Scratch;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** Runs jobs on any platform. Wall time stands in for CPU time, and memory is not measured. */
final class PortableRunner implements Runner {
  private final Scratch scratch;

  PortableRunner(Scratch scratch) {
    this.scratch = scratch;
  }

  @Override
  public Run run(Job job) {
    PortableProcess child = new PortableProcess(job, scratch);
    try (Tasks threads = new Tasks(2)) {
      Future<Run> run = threads.submit(() -> child.run(job.budget().wall()));
      threads.submit(() -> feed(job.input(), child));
      tend(child, job, System.nanoTime(), run::isDone);
      return Tasks.await(run);
    }
  }

  @Override
  public InteractiveRun converse(Job solutionJob, Job interactorJob, InteractiveRun.Terms terms) {
    Transcript transcript = new Transcript();
    PortableProcess solution = new PortableProcess(solutionJob, scratch);
    PortableProcess interactor = new PortableProcess(interactorJob, scratch);
    solution.redirect(
        (bytes, length) -> relay(transcript, Transcript.SOLUTION, bytes, length, interactor));
    interactor.redirect(
        (bytes, length) -> relay(transcript, Transcript.INTERACTOR, bytes, length, solution));
    long started = System.nanoTime();
    try (Tasks threads = new Tasks(2)) {
      Future<Run> asks = threads.submit(() -> solution.run(solutionJob.budget().wall()));
      Future<Run> replies = threads.submit(() -> interactor.run(interactorJob.budget().wall()));
      try {
        tend(solution, solutionJob, started, () -> asks.isDone() || replies.isDone());
        if (asks.isDone() && !Tasks.await(asks).succeeded()) {
          // The interactor may be about to rule on what it already has.
          long deadline = System.nanoTime() + 500_000_000;
          tend(
              interactor,
              interactorJob,
              started,
              () -> replies.isDone() || System.nanoTime() > deadline);
        }
        boolean interactorFirst = replies.isDone();
        if (interactorFirst && Tasks.await(replies).exit().status() != terms.accepting()) {
          solution.kill();
        }
        IOUtils.closeQuietly((interactorFirst ? solution : interactor).input());
        tend(solution, solutionJob, started, asks::isDone);
        tend(interactor, interactorJob, started, replies::isDone);
        return new InteractiveRun(
            Tasks.await(asks),
            Tasks.await(replies),
            interactorFirst,
            terms.record() ? transcript.text() : "");
      } finally {
        solution.kill();
        interactor.kill();
      }
    }
  }

  /** Watches over a child until the condition holds. */
  private static void tend(PortableProcess child, Job job, long started, BooleanSupplier done) {
    try {
      for (int wait = 1; !done.getAsBoolean(); wait = Math.min(2 * wait, 20)) {
        Interruption.pause(wait);
        child.tend(System.nanoTime() - started > job.budget().wall().plusMillis(200).toNanos());
      }
    } catch (CancelledException e) {
      child.kill();
      throw e;
    }
  }

  /** Fails when the program leaves its input unread, which is its right. */
  private static long feed(@Nullable Path input, PortableProcess child) throws IOException {
    try (OutputStream out = child.input()) {
      return input == null ? 0 : Files.copy(input, out);
    }
  }

  private static void relay(
      Transcript transcript, char speaker, byte[] bytes, int length, PortableProcess listener) {
    transcript.add(speaker, bytes, length);
    try {
      listener.input().write(bytes, 0, length);
      listener.input().flush();
    } catch (IOException e) {
      // The listener is gone. The speaker must not learn that from a broken pipe.
      return;
    }
  }

  @Override
  public boolean measures() {
    return false;
  }
}
