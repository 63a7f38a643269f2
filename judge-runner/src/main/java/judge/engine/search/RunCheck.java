package judge.engine.search;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import judge.engine.compile.Tool;
import judge.engine.judging.ToolFailureException;
import judge.engine.spec.generate.Plan;
import judge.model.problem.Verdict;

/**
 * Runs the solution on an input, and holds it to the limits and to the reference or the checker.
 */
public final class RunCheck implements Check {
  /** How a first run is made. */
  public enum Mode {
    /** In resident hosts, which suits inputs that take no time. */
    HOSTED,
    /** In a process of its own, with the reference if that is there and quick enough. */
    PROCESS,
    /** The same, but only while outputs can be compared. */
    COMPARED,
    /** With no reference, which is asked only about a failure. */
    LIMITS_ONLY,
    /** The same, but only while the reference is not known to keep up on the largest inputs. */
    AHEAD_OF_REFERENCE
  }

  /**
   * What all the checks of one search share.
   *
   * @param skipsInvalid whether a generator's invalid inputs are skipped too, as a spec's always
   *     are
   * @param referenceFailed hears of the first input of a spec on which the reference fails, and of
   *     each on which it exceeds a limit
   */
  public record Context(
      SearchBuilds builds,
      Tally tally,
      boolean skipsInvalid,
      BiConsumer<Candidate, ToolFailureException> referenceFailed) {}

  private final Context context;
  private final SearchBuilds builds;
  private final Mode mode;
  private final SlowReference slow;

  public RunCheck(Context context, Mode mode, SlowReference slow) {
    this.context = context;
    this.builds = context.builds;
    this.mode = mode;
    this.slow = slow;
  }

  @Override
  public Testers testers() {
    return builds.complete();
  }

  @Override
  public boolean isReady() {
    return switch (mode) {
      case HOSTED -> builds.isComplete();
      case COMPARED ->
          builds.isComplete() && !slow.skips(Plan.FULL_SIZE) && testers().ordinary().takesAnswers();
      case PROCESS, LIMITS_ONLY -> builds.isWorthStarting();
      case AHEAD_OF_REFERENCE -> builds.isWorthStarting() && !slow.keepsUp();
    };
  }

  @Override
  public int doubts() {
    return mode == Mode.HOSTED && isReady() ? testers().hosts().mismatches() : 0;
  }

  @Override
  public Optional<TestedInput> test(Candidate candidate, boolean validate) {
    Testers testers = builds.ready();
    InputTester tester = mode == Mode.HOSTED ? testers.fastest() : testers.lenient();
    long started = System.nanoTime();
    Optional<TestedInput> tested;
    try {
      tested =
          isLegal(tester, candidate, validate)
              ? Optional.of(
                  run(
                      tester,
                      candidate,
                      mode != Mode.LIMITS_ONLY && mode != Mode.AHEAD_OF_REFERENCE))
              : Optional.empty();
    } catch (ToolFailureException e) {
      // A run that meets a limit in a host has been repeated already.
      if (tester == testers.lenient() || e.isOverLimit()) {
        return afterFailure(e, candidate);
      }
      // A host may be the cause.
      tested =
          isLegal(testers.lenient(), candidate, validate)
              ? answered(testers.lenient(), candidate)
              : Optional.empty();
      tested.ifPresent(any -> testers.hosts().reportMismatch());
    }
    tested
        .filter(any -> mode == Mode.COMPARED)
        .ifPresent(
            run -> slow.noteLargest(Duration.ofNanos(System.nanoTime() - started), run.time()));
    tested.ifPresent(context.tally::ran);
    return tester == testers.lenient() ? tested : tested.map(TestedInput::inHosts);
  }

  private TestedInput run(InputTester tester, Candidate candidate, boolean answered) {
    int size = candidate.arguments().size();
    return (answered
            ? tester.testGenerated(
                candidate.input(),
                size,
                slow,
                stall -> context.referenceFailed.accept(candidate, stall))
            : tester.testUnanswered(candidate.input()))
        .from(candidate);
  }

  /** Empty if the reference fails, and the input is thought to be the cause. */
  Optional<TestedInput> answered(InputTester tester, Candidate candidate) {
    try {
      return Optional.of(run(tester, candidate, /* answered= */ true));
    } catch (ToolFailureException e) {
      return afterFailure(e, candidate);
    }
  }

  @Override
  public Optional<TestedInput> confirm(TestedInput lead) {
    Candidate candidate = requireNonNull(lead.candidate());
    InputTester ordinary = testers().ordinary();
    boolean hosted = lead.hosted();
    if (candidate.plan() == null && !isLegal(ordinary, candidate, /* validate= */ true)) {
      return Optional.empty();
    }
    byte[] answer = lead.draft().answer();
    Optional<TestedInput> again =
        answer == null || hosted
            ? answered(ordinary, candidate)
            : Optional.of(ordinary.test(lead.input(), answer).from(candidate));
    if (again.isEmpty() || again.get().failed()) {
      return again;
    } else if (lead.verdict() == Verdict.TLE) {
      context.tally.ran(again.get());
      return Optional.empty();
    } else if (hosted) {
      testers().hosts().reportMismatch();
      return Optional.empty();
    }
    // A solution that fails only now and then has failed all the same.
    return Optional.of(lead);
  }

  /**
   * @throws ToolFailureException for a generator's invalid input, unless those are skipped
   */
  boolean isLegal(InputTester tester, Candidate candidate, boolean validate) {
    byte[] input = candidate.input();
    Optional<String> why =
        candidate.plan() != null
            ? tester.whyAValidatorRefuses(input)
            : validate || context.skipsInvalid ? tester.whyInvalid(input) : Optional.empty();
    if (why.isPresent() && candidate.plan() == null && !context.skipsInvalid) {
      List<Tool> generators = candidate.source().tools();
      throw failureOn(
          (generators.size() == 1 ? generators.get(0) : "a generator")
              + " made an input that the "
              + (tester.whyAValidatorRefuses(input).isPresent() ? "validator" : "spec")
              + " refuses: "
              + why.get(),
          candidate);
    }
    why.ifPresent(any -> context.tally.refuse());
    return why.isEmpty();
  }

  private Optional<TestedInput> afterFailure(ToolFailureException failure, Candidate candidate) {
    InputTester tester = builds.ready().lenient();
    // A tool is not to blame for what it does with an invalid input.
    if (!isLegal(tester, candidate, /* validate= */ true)) {
      return Optional.empty();
    } else if (!failure.isOfReference()
        || candidate.plan() == null
        || tester.hasValidatorProgram()) {
      throw failureOn(String.valueOf(failure.getMessage()), candidate);
    } else if (context.tally.referenceFailed()) {
      context.referenceFailed.accept(candidate, failure);
    }
    return Optional.empty();
  }

  private ToolFailureException failureOn(String message, Candidate candidate) {
    Path kept = CachedCase.of(builds.ready().session(), candidate.input(), null).input();
    return new ToolFailureException(
        message + "\nthe input (" + candidate.origin() + ") is in " + kept, "");
  }
}
