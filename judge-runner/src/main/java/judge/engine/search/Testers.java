package judge.engine.search;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import judge.engine.host.HostedRunner;
import judge.engine.judging.JudgingMode;
import judge.engine.judging.Session;
import judge.model.problem.Limits;

/**
 * The ways to test an input: quickly in resident hosts, with time to spare in ordinary processes,
 * and as {@code judge run} would. Only the last decides what is reported.
 */
public final class Testers implements AutoCloseable {
  private static final JudgingMode MODE =
      JudgingMode.of(JudgingMode.Reach.FIRST_FAILURE, JudgingMode.Option.TRANSCRIPT);
  // A run that barely exceeds the time limit would pass on the next machine.
  private static final int CLEAR_PERCENT = 125;

  private final Session session;
  private final Target target;
  private final boolean isolated;
  private final HostedRunner hosts;
  private final InputTester ordinary;
  private final InputTester lenient;
  private final InputTester hosted;
  private final Set<Path> generators = new HashSet<>();

  /**
   * @throws CompileErrorException if the solution does not compile
   */
  public Testers(Session session, Target target, boolean isolated, Consumer<String> notes) {
    this.session = session;
    this.target = target;
    this.isolated = isolated;
    hosts = new HostedRunner(session, notes);
    ordinary = new InputTester(session, target, MODE, notes);
    Target longer =
        target.with(
            target
                .problem()
                .withLimits(
                    Limits.Changes.ofTime(
                        ordinary.statedTimeLimit().multipliedBy(CLEAR_PERCENT).dividedBy(100))));
    // The same warnings have just been given.
    lenient = new InputTester(session, longer, MODE, warning -> {});
    if (isolated) {
      hosted = lenient;
    } else {
      hosted =
          new InputTester(
              session.withRunner(hosts),
              longer,
              MODE.with(JudgingMode.Option.KEEP_NO_FILES),
              warning -> {});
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

  /** An ordinary tester whose TLE is a clear one. */
  public InputTester lenient() {
    return lenient;
  }

  /** The same in hosts, where any program has one. */
  public InputTester fastest() {
    return hosts.isHosting() ? hosted : lenient;
  }

  /** The same generator, in hosts unless they are ruled out. */
  public InputSource host(InputSource source) {
    source.tools().stream()
        .filter(tool -> !isolated && generators.add(tool.source()))
        .forEach(hosts::add);
    return source.in(session.withRunner(hosts));
  }

  @Override
  public void close() {
    hosts.close();
  }
}
