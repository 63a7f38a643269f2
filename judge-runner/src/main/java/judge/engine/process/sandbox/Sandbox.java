package judge.engine.process.sandbox;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import judge.engine.process.ExceededLimit;
import judge.engine.process.Exit;
import judge.engine.process.InteractiveRun;
import judge.engine.process.Job;
import judge.engine.process.OperatingSystem;
import judge.engine.process.ResidentProcess;
import judge.engine.process.Run;
import judge.engine.process.Runner;
import judge.support.files.Environment;
import judge.support.files.Folders;
import judge.support.files.JudgeFaultException;
import org.jspecify.annotations.Nullable;

/** Runs the jobs that ask for it inside bubblewrap, or not at all, and the others as they are. */
public final class Sandbox implements Runner {
  private final Runner runner;
  private final Environment environment;
  private final Set<Path> hidden = ConcurrentHashMap.newKeySet();
  private @Nullable Bubblewrap bubblewrap;
  private @Nullable String fault;

  public Sandbox(Runner runner, Environment environment) {
    this.runner = runner;
    this.environment = environment;
  }

  /** Why no job can be sandboxed on this machine, if none can. The first call tries one. */
  public synchronized Optional<String> whyUnavailable() {
    if (bubblewrap == null && fault == null) {
      try {
        bubblewrap = tryOut();
      } catch (JudgeFaultException e) {
        fault = e.getMessage();
      }
    }
    return Optional.ofNullable(fault);
  }

  private Bubblewrap tryOut() {
    if (OperatingSystem.current() != OperatingSystem.LINUX) {
      throw new JudgeFaultException(
          "the sandbox needs Linux; there is none for " + System.getProperty("os.name"));
    } else if (!runner.measures()) {
      throw new JudgeFaultException("the sandbox needs Linux, with CPU time and memory measured");
    }
    List.of(environment.home(), environment.cache(), environment.folder()).forEach(this::hide);
    Bubblewrap found = new Bubblewrap(environment, hidden);
    Job job = Job.ofShell(":").withSandboxed(true);
    try (Run trial = unwrap(job, runner.run(found.wrap(job)))) {
      if (!trial.succeeded()) {
        throw new JudgeFaultException(
            "the sandbox cannot start a program: " + trial.errors().strip());
      }
    }
    return found;
  }

  /** Keeps a folder out of sight even if it lies within one that jobs see, such as /usr. */
  public void hide(Path folder) {
    hidden.add(Folders.real(folder));
  }

  @Override
  public Run run(Job job) {
    return unwrap(job, runner.run(wrap(job)));
  }

  @Override
  public boolean canStart() {
    return runner.canStart();
  }

  @Override
  public Optional<ResidentProcess> start(Job job) {
    return runner.start(wrap(job));
  }

  @Override
  public InteractiveRun interact(Job solution, Job interactor, InteractiveRun.Options options) {
    InteractiveRun both = runner.interact(wrap(solution), wrap(interactor), options);
    // A solution that is cut off by a quick rejection may not have got as far as starting.
    boolean cutOff = both.interactorFirst() && both.solution().errors().isEmpty();
    return new InteractiveRun(
        cutOff ? both.solution() : unwrap(solution, both.solution()),
        unwrap(interactor, both.interactor()),
        both.interactorFirst(),
        both.transcript());
  }

  private Job wrap(Job job) {
    if (!job.sandboxed()) {
      return job;
    }
    whyUnavailable()
        .ifPresent(
            why -> {
              throw new JudgeFaultException(why);
            });
    return requireNonNull(bubblewrap).wrap(job);
  }

  private static Run unwrap(Job job, Run run) {
    String errors = run.errors();
    if (!job.sandboxed()) {
      return run;
    } else if (!errors.startsWith(Bubblewrap.STARTED)) {
      run.close();
      throw new JudgeFaultException(
          "the sandbox cannot start: "
              + (errors.isBlank() ? run.exit() : errors.strip())
              + UserNamespaces.remedy(errors, Path.of("/proc/sys")));
    }
    // A sandbox that was killed wrote no ending.
    int end =
        run.exit().signal() == 0 && errors.lastIndexOf(Bubblewrap.ENDED) > 0
            ? errors.lastIndexOf(Bubblewrap.ENDED)
            : errors.length();
    String flags = errors.substring(end);
    Exit signal = Exit.ofShell(run.exit().status());
    // A shell says nothing of SIGINT and SIGPIPE.
    boolean signalled =
        run.exit().signal() == 0
            && (flags.indexOf(Bubblewrap.SIGNALLED) > 0
                || signal.signal() == Exit.SIGINT
                || signal.signal() == Exit.SIGPIPE);
    boolean full = flags.indexOf(Bubblewrap.FILES_FULL) > 0 && run.stop() == ExceededLimit.NONE;
    return run.withErrors(errors.substring(Bubblewrap.STARTED.length(), end))
        .withErrorBytes(run.errorBytes() - Bubblewrap.STARTED.length() - flags.length())
        .withExit(signalled ? signal : run.exit())
        .withStop(full ? ExceededLimit.FILES : run.stop())
        .withFileLimitSeen();
  }

  @Override
  public boolean measures() {
    return runner.measures();
  }

  @Override
  public long stackCeiling() {
    return runner.stackCeiling();
  }
}
