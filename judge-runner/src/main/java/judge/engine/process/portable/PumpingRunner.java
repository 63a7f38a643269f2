package judge.engine.process.portable;

import java.util.List;
import java.util.concurrent.Future;
import java.util.function.BooleanSupplier;
import judge.engine.process.Exit;
import judge.engine.process.InteractiveRun;
import judge.engine.process.Job;
import judge.engine.process.LocalRunner;
import judge.engine.process.Run;
import judge.engine.process.RunClock;
import judge.engine.process.Transcript;
import judge.support.concurrency.Interruption;
import judge.support.concurrency.Tasks;
import judge.support.files.Scratch;

/** Runs jobs with threads that copy their streams, where the judge cannot poll descriptors. */
public abstract class PumpingRunner extends LocalRunner {
  private static final int MAX_MILLIS_BETWEEN_CHECKS = 15;
  // How long an interactor may take to judge what a solution wrote before it failed.
  private static final long GRACE_NANOS = 500_000_000;

  public PumpingRunner(Scratch scratch) {
    super(scratch);
  }

  protected abstract ProcessGroup newGroup(Job job);

  @Override
  protected final Run execute(Job job) {
    Interruption.check();
    PumpedProcess child = new PumpedProcess(job, newGroup(job), scratch);
    child.closeInput();
    child.preferOutputFile();
    try (Tasks threads = new Tasks(1)) {
      Future<Run> run = threads.submit(child::run);
      supervise(List.of(child), run::isDone);
      return Tasks.await(run);
    }
  }

  @Override
  protected final InteractiveRun execute(
      Job solutionJob, Job interactorJob, InteractiveRun.Options options) {
    Transcript transcript = new Transcript();
    PumpedProcess solution = new PumpedProcess(solutionJob, newGroup(solutionJob), scratch);
    PumpedProcess interactor = new PumpedProcess(interactorJob, newGroup(interactorJob), scratch);
    solution.redirect(relay(transcript, Transcript.SOLUTION, interactor));
    interactor.redirect(relay(transcript, Transcript.INTERACTOR, solution));
    List<PumpedProcess> both = List.of(solution, interactor);
    try (Tasks threads = new Tasks(2)) {
      Future<Run> interactorRun = threads.submit(interactor::run);
      Future<Run> solutionRun = threads.submit(solution::run);
      BooleanSupplier interactorEnded =
          () -> interactor.ended().isPresent() || interactorRun.isDone();
      supervise(
          both,
          () ->
              solution.ended().isPresent()
                  || solutionRun.isDone()
                  || interactorEnded.getAsBoolean());
      if (solution.ended().filter(run -> !run.succeeded()).isPresent()) {
        RunClock grace = new RunClock();
        supervise(both, () -> interactorEnded.getAsBoolean() || grace.nanos() > GRACE_NANOS);
      }
      boolean interactorFirst = interactorEnded.getAsBoolean();
      Exit accepting = new Exit(options.acceptingStatus(), 0);
      if (interactorFirst
          && interactor.ended().filter(run -> run.exit().equals(accepting)).isEmpty()) {
        solution.kill();
      }
      // The other sees the end of its input once it has been given all that the first wrote.
      supervise(both, (interactorFirst ? interactorRun : solutionRun)::isDone);
      (interactorFirst ? solution : interactor).closeInput();
      supervise(both, () -> solutionRun.isDone() && interactorRun.isDone());
      return new InteractiveRun(
          Tasks.await(solutionRun),
          Tasks.await(interactorRun),
          interactorFirst,
          options.keepTranscript() ? transcript.text() : "");
    }
  }

  private static StreamPump.Sink relay(Transcript transcript, char writer, PumpedProcess reader) {
    return (bytes, length) -> {
      transcript.add(writer, bytes, length);
      reader.write(bytes, length);
    };
  }

  /** Holds the jobs to their limits until the condition is true. */
  private static void supervise(List<PumpedProcess> jobs, BooleanSupplier done) {
    try {
      for (int wait = 1;
          !done.getAsBoolean();
          wait = Math.min(2 * wait, MAX_MILLIS_BETWEEN_CHECKS)) {
        Interruption.pause(wait);
        jobs.forEach(PumpedProcess::checkLimits);
      }
      // Ctrl-C may have ended a job, which must not be taken for its own failure.
      Interruption.check();
    } catch (RuntimeException e) {
      jobs.forEach(PumpedProcess::kill);
      throw e;
    }
  }
}
