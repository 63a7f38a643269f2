package judge.engine.process;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import judge.support.files.FileNames;
import judge.support.files.Folders;
import judge.support.files.JudgeFaultException;
import judge.support.files.Scratch;
import judge.support.text.Units;

/** Runs every job inside bubblewrap, or not at all. */
public final class Sandbox implements Runner {
  // Written to standard error from inside, so that a sandbox that never started is not the job's
  // fault.
  private static final String STARTED = "+";

  private final Runner runner;
  private final Scratch scratch;
  private final Bubblewrap bubblewrap;

  /** Fails, with the reason, where the sandbox cannot start. */
  public Sandbox(Runner runner, Scratch scratch) {
    if (!runner.measures()) {
      throw new JudgeFaultException("the sandbox needs Linux, with CPU time and memory measured");
    }
    this.runner = runner;
    this.scratch = scratch;
    this.bubblewrap = new Bubblewrap(STARTED);
    Duration timeout = Duration.ofSeconds(20);
    ResourceLimits budget =
        new ResourceLimits(
            timeout, timeout, Units.GIB, 8 * Units.MIB, Units.MIB, Units.MIB, Units.MIB);
    try (Scratch.Folder folder = scratch.newFolder();
        Run trial =
            run(
                new Job(
                    List.of("/bin/sh", "-c", ":"),
                    Map.of(),
                    folder.path(),
                    Job.Use.SCRATCH,
                    null,
                    budget,
                    List.of()))) {
      if (!trial.succeeded()) {
        throw new JudgeFaultException(
            "the sandbox cannot start a program: " + trial.errors().strip());
      }
    }
  }

  /** Keeps a folder out of sight even if it lies within one that jobs see, such as /usr. */
  public void hide(Path folder) {
    bubblewrap.hide(folder);
  }

  @Override
  public Run run(Job job) {
    try (Scratch.Folder copies = scratch.newFolder()) {
      // A program can reopen its input for writing through /proc, so it gets a copy.
      Path input = job.input() == null ? null : share(job.input(), copies.path());
      return unwrap(runner.run(bubblewrap.wrap(job, input)));
    }
  }

  @Override
  public InteractiveRun converse(Job solution, Job interactor, InteractiveRun.Terms terms) {
    InteractiveRun held =
        runner.converse(bubblewrap.wrap(solution, null), bubblewrap.wrap(interactor, null), terms);
    // A solution that is cut off by a quick rejection may not have got as far as starting.
    boolean cutOff = held.interactorFirst() && held.solution().errors().isEmpty();
    return new InteractiveRun(
        cutOff ? held.solution() : unwrap(held.solution()),
        unwrap(held.interactor()),
        held.interactorFirst(),
        held.transcript());
  }

  private static Run unwrap(Run run) {
    if (!run.errors().startsWith(STARTED)) {
      run.close();
      throw new JudgeFaultException(
          "the sandbox cannot start: "
              + (run.errors().isBlank() ? run.exit() : run.errors().strip()));
    }
    Exit exit = run.exit().signal() == 0 ? Exit.ofShell(run.exit().status()) : run.exit();
    ExceededLimit stop =
        run.stop() == ExceededLimit.NONE && exit.signal() == Exit.SIGXFSZ
            ? ExceededLimit.FILES
            : run.stop();
    return new Run(exit, stop, run.usage(), run.output(), run.errors().substring(STARTED.length()));
  }

  @Override
  public Path share(Path file, Path folder) {
    try {
      Path copy =
          Files.createDirectory(folder.resolve(FileNames.base(scratch.newPath())))
              .resolve(FileNames.base(file));
      Folders.open(Files.copy(file, copy), false);
      return copy;
    } catch (IOException e) {
      throw new JudgeFaultException("cannot copy " + FileNames.shown(file) + " for the sandbox", e);
    }
  }

  @Override
  public boolean measures() {
    return true;
  }

  @Override
  public long stackCeiling() {
    return runner.stackCeiling();
  }

  @Override
  public boolean isolates() {
    return true;
  }
}
