package judge.engine.host;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import judge.engine.compile.Program;
import judge.engine.compile.Tool;
import judge.engine.judging.Session;
import judge.engine.process.InteractiveRun;
import judge.engine.process.Job;
import judge.engine.process.Run;
import judge.engine.process.Runner;
import judge.model.problem.Limits;
import judge.support.concurrency.Interruption;

/**
 * Runs the programs that were added to it in resident hosts, and all others as the session's runner
 * does. What it finds is only a lead: a failure has to be repeated with the session's own runner
 * before it is reported.
 */
public final class HostedRunner implements Runner, AutoCloseable {
  private final Session session;
  private final Runner ordinary;
  private final Consumer<String> notes;
  private final List<HostedProgram> programs = new CopyOnWriteArrayList<>();
  private final AtomicInteger mismatches = new AtomicInteger();
  private volatile boolean relaxed;

  /**
   * @param notes with JUDGE_DEBUG, hears of each program that has to leave its hosts
   */
  public HostedRunner(Session session, Consumer<String> notes) {
    this.session = session;
    this.ordinary = session.runner();
    this.notes = notes;
  }

  /** Hosts the program's jobs under these limits, if there is a host for it on this platform. */
  public void add(String name, Program program, Limits limits) {
    if (ordinary.canStart()) {
      Job job = program.job(List.of(), limits, session.scratch().newPath(), Job.Use.SHARED, null);
      HostKind.of(program, job.command())
          .map(kind -> new HostedProgram(name, session, kind, program.toolchain(), job, this))
          .ifPresent(programs::add);
    }
  }

  public void add(Tool tool) {
    add(tool.toString(), tool.program(), tool.limits());
  }

  /** Whether any program still runs in hosts. */
  public boolean isHosting() {
    return !programs.stream().allMatch(HostedProgram::isRetired);
  }

  /** Grows whenever a host is caught differing from a process, which puts earlier runs in doubt. */
  public int mismatches() {
    return mismatches.get();
  }

  /** Gives up every host, since a result did not hold in ordinary processes. */
  public void reportMismatch() {
    if (isHosting()) {
      note(
          "a failure in resident hosts did not repeat in ordinary processes; only those are used from now on");
      distrustResults(this::close);
    }
  }

  /**
   * From now on a crash in a host is not repeated, and only a program's first run is spot-checked.
   * This is for shrinking, where many candidates are meant to crash, and where a failure that a
   * host hides costs no more than a larger result.
   */
  public void relaxChecks() {
    relaxed = true;
  }

  boolean isRelaxed() {
    return relaxed;
  }

  /** The hosts are retired first, so that work which is started again does not meet them. */
  void distrustResults(Runnable retire) {
    retire.run();
    mismatches.incrementAndGet();
  }

  void note(String text) {
    if (session.environment().variable("JUDGE_DEBUG").isPresent()) {
      notes.accept("judge: " + text);
    }
  }

  @Override
  public Run run(Job job) {
    Interruption.check();
    for (HostedProgram program : programs) {
      if (program.matches(job)) {
        return program.run(job);
      }
    }
    return ordinary.run(job);
  }

  @Override
  public InteractiveRun interact(Job solution, Job interactor, InteractiveRun.Options options) {
    return ordinary.interact(solution, interactor, options);
  }

  @Override
  public boolean measures() {
    return ordinary.measures();
  }

  @Override
  public long stackCeiling() {
    return ordinary.stackCeiling();
  }

  /** Ends the hosts. Later jobs get ordinary processes. */
  @Override
  public void close() {
    programs.forEach(HostedProgram::close);
  }
}
