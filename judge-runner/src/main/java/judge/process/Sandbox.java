package judge.process;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import judge.files.Folders;
import judge.files.JudgeFault;
import judge.files.Names;
import judge.text.Units;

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
      throw new JudgeFault("the sandbox needs Linux, with CPU time and memory measured");
    }
    this.runner = runner;
    this.scratch = scratch;
    this.bubblewrap = new Bubblewrap(STARTED);
    Duration patience = Duration.ofSeconds(20);
    Budget budget =
        new Budget(patience, patience, Units.GIB, 8 * Units.MIB, Units.MIB, Units.MIB, Units.MIB);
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
        throw new JudgeFault("the sandbox cannot start a program: " + trial.errors().strip());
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
  public Dialogue converse(Job solution, Job interactor, Dialogue.Terms terms) {
    Dialogue held =
        runner.converse(bubblewrap.wrap(solution, null), bubblewrap.wrap(interactor, null), terms);
    // A solution that is cut off by a quick rejection may not have got as far as starting.
    boolean cutOff = held.interactorFirst() && held.solution().errors().isEmpty();
    return new Dialogue(
        cutOff ? held.solution() : unwrap(held.solution()),
        unwrap(held.interactor()),
        held.interactorFirst(),
        held.transcript());
  }

  private static Run unwrap(Run run) {
    if (!run.errors().startsWith(STARTED)) {
      run.close();
      throw new JudgeFault(
          "the sandbox cannot start: "
              + (run.errors().isBlank() ? run.exit() : run.errors().strip()));
    }
    Exit exit = run.exit().signal() == 0 ? Exit.ofShell(run.exit().status()) : run.exit();
    Stop stop = run.stop() == Stop.NONE && exit.signal() == Exit.SIGXFSZ ? Stop.FILES : run.stop();
    return new Run(exit, stop, run.usage(), run.output(), run.errors().substring(STARTED.length()));
  }

  @Override
  public Path share(Path file, Path folder) {
    try {
      Path copy =
          Files.createDirectory(folder.resolve(Names.base(scratch.newPath())))
              .resolve(Names.base(file));
      Folders.open(Files.copy(file, copy), false);
      return copy;
    } catch (IOException e) {
      throw new JudgeFault("cannot copy " + Names.shown(file) + " for the sandbox", e);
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
