package judge.engine.search;

import java.time.Duration;
import java.util.function.Consumer;
import judge.engine.compile.CompileErrorException;
import judge.engine.host.HostedRunner;
import judge.engine.judging.JudgingMode;
import judge.engine.judging.Session;
import judge.model.problem.Limits;
import judge.model.problem.Problem;

/**
 * The two ways to test an input: quickly in resident hosts, and in ordinary processes, which alone
 * decide what is reported.
 */
public final class Testers implements AutoCloseable {
  private static final JudgingMode MODE =
      JudgingMode.of(JudgingMode.Reach.FIRST_FAILURE, JudgingMode.Option.TRANSCRIPT);

  private final Session session;
  private final Target target;
  private final boolean isolated;
  private final HostedRunner hosts;
  private final InputTester ordinary;
  private final InputTester hosted;

  /**
   * @throws CompileErrorException if the solution does not compile
   */
  public Testers(Session session, Target target, boolean isolated, Consumer<String> notes) {
    this.session = session;
    this.target = target;
    this.isolated = isolated;
    hosts = new HostedRunner(session, notes);
    ordinary = new InputTester(session, target, MODE, notes);
    if (isolated) {
      hosted = ordinary;
    } else {
      JudgingMode mode = MODE.with(JudgingMode.Option.KEEP_NO_FILES);
      // The same warnings have just been given.
      hosted = new InputTester(session.withRunner(hosts), target, mode, warning -> {});
      hosted.addTo(hosts, "the solution " + target.solution().label());
    }
  }

  public Session session() {
    return session;
  }

  public Target target() {
    return target;
  }

  public HostedRunner hosts() {
    return hosts;
  }

  public InputTester ordinary() {
    return ordinary;
  }

  /** The tester that uses hosts or, where no program has one, the ordinary one. */
  public InputTester fastest() {
    return hosts.isHosting() ? hosted : ordinary;
  }

  /** An ordinary tester under another time limit. */
  public InputTester withTimeLimit(Duration time) {
    Problem longer = target.problem().withLimits(Limits.Changes.ofTime(time));
    return new InputTester(
        session, new Target(longer, target.solution(), target.rules()), MODE, warning -> {});
  }

  /** The same generator, in hosts unless they are ruled out. */
  InputSource host(InputSource source) {
    if (!isolated) {
      source.tools().forEach(hosts::add);
    }
    return source.in(session.withRunner(hosts));
  }

  @Override
  public void close() {
    hosts.close();
  }
}
