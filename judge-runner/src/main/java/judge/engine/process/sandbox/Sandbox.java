package judge.engine.process.sandbox;

import java.nio.file.Path;
import java.util.Optional;
import judge.engine.process.Exit;
import judge.engine.process.InteractiveRun;
import judge.engine.process.Job;
import judge.engine.process.OperatingSystem;
import judge.engine.process.ResidentProcess;
import judge.engine.process.Run;
import judge.engine.process.Runner;
import judge.support.files.JudgeFaultException;
import judge.support.files.Scratch;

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
    if (OperatingSystem.current() != OperatingSystem.LINUX) {
      throw new JudgeFaultException(
          "the sandbox needs Linux; there is none for " + System.getProperty("os.name"));
    } else if (!runner.measures()) {
      throw new JudgeFaultException("the sandbox needs Linux, with CPU time and memory measured");
    }
    this.runner = runner;
    this.scratch = scratch;
    this.bubblewrap = new Bubblewrap(STARTED);
    try (Run trial = run(Job.ofShell(":"))) {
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
    return unwrap(runner.run(bubblewrap.wrap(job)));
  }

  @Override
  public boolean canStart() {
    return true;
  }

  @Override
  public Optional<ResidentProcess> start(Job job) {
    return runner.start(bubblewrap.wrap(job));
  }

  @Override
  public InteractiveRun interact(Job solution, Job interactor, InteractiveRun.Options options) {
    InteractiveRun both =
        runner.interact(bubblewrap.wrap(solution), bubblewrap.wrap(interactor), options);
    // A solution that is cut off by a quick rejection may not have got as far as starting.
    boolean cutOff = both.interactorFirst() && both.solution().errors().isEmpty();
    return new InteractiveRun(
        cutOff ? both.solution() : unwrap(both.solution()),
        unwrap(both.interactor()),
        both.interactorFirst(),
        both.transcript());
  }

  private static Run unwrap(Run run) {
    if (!run.errors().startsWith(STARTED)) {
      run.close();
      throw new JudgeFaultException(
          "the sandbox cannot start: "
              + (run.errors().isBlank() ? run.exit() : run.errors().strip())
              + UserNamespaces.remedy(run.errors(), Path.of("/proc/sys")));
    }
    Exit exit = run.exit().signal() == 0 ? Exit.ofShell(run.exit().status()) : run.exit();
    return run.withErrors(run.errors().substring(STARTED.length())).withExit(exit);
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
