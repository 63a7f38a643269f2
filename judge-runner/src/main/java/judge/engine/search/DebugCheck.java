package judge.engine.search;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.Optional;
import judge.model.problem.Verdict;

/**
 * Looks for undefined behaviour. A debug build is slower and needs more stack, so only its findings
 * count.
 */
public final class DebugCheck implements Check {
  private final SearchBuilds builds;
  private final RunCheck plain;
  private final long due;

  /**
   * @param delay how long the search has the machine to itself before this build starts
   */
  public DebugCheck(SearchBuilds builds, RunCheck plain, Duration delay) {
    this.builds = builds;
    this.plain = plain;
    due = System.nanoTime() + delay.toNanos();
  }

  @Override
  public boolean isReady() {
    return System.nanoTime() - due >= 0 && builds.isComplete() && builds.debug().isPresent();
  }

  @Override
  public Testers testers() {
    return builds.debug().orElseThrow();
  }

  /** A run that met a limit has checked nothing. */
  @Override
  public Optional<TestedInput> test(Candidate candidate, boolean validate) {
    InputTester tester = testers().ordinary();
    return plain.isLegal(tester, candidate, /* validate= */ true)
        ? Optional.of(tester.testUnanswered(candidate.input()).from(candidate))
            .filter(tested -> !tested.failed() || isLead(tested))
        : Optional.empty();
  }

  @Override
  public boolean isLead(TestedInput tested) {
    return tested.verdict() == Verdict.RTE
        && !tested.result().explanation().contains("stack-overflow");
  }

  /** It does not count on an input that the reference fails too. */
  @Override
  public Optional<TestedInput> confirm(TestedInput lead) {
    return plain
        .answered(plain.testers().ordinary(), requireNonNull(lead.candidate()))
        .map(any -> lead);
  }
}
