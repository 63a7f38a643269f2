package judge.engine.search;

import java.nio.file.Path;
import java.util.Optional;
import judge.engine.judging.ToolFailureException;
import judge.model.problem.Verdict;
import org.jspecify.annotations.Nullable;

/** Generates and tests one input at a time, and confirms what fails. Safe for many threads. */
public final class RandomTester {
  /**
   * @param hash that of the input
   * @param failure null if the solution did not fail
   */
  record Outcome(long hash, @Nullable TestedInput failure) {}

  /** What has been tested so far. An input of a spec that a validator refuses is skipped. */
  public record Tally(
      int largestSize, long skipped, long compared, @Nullable TestedInput slowest) {}

  private volatile Tally tally = new Tally(0, 0, 0, null);

  public Tally tally() {
    return tally;
  }

  private synchronized void count(GeneratorArguments arguments, @Nullable TestedInput tested) {
    TestedInput slowest = tally.slowest;
    tally =
        tested == null
            ? new Tally(tally.largestSize, tally.skipped + 1, tally.compared, slowest)
            : new Tally(
                Math.max(tally.largestSize, arguments.size()),
                tally.skipped,
                tally.compared + (tested.verdict() == Verdict.NJ ? 0 : 1),
                slowest == null || tested.time().compareTo(slowest.time()) > 0 ? tested : slowest);
  }

  private final Testers testers;
  private final InputSource ordinary;
  private final InputSource hosted;

  public RandomTester(Testers testers, InputSource source) {
    this.testers = testers;
    ordinary = source;
    hosted = testers.host(source);
  }

  /** The generator, in ordinary processes. */
  public InputSource source() {
    return ordinary;
  }

  /** The generator, in hosts where it can be. */
  public InputSource fastestSource() {
    return hosted;
  }

  /**
   * A failure that is returned, and a tool's fault that is thrown, was seen in ordinary processes.
   *
   * @param validate whether the input is validated even if it passes
   */
  Outcome run(GeneratorArguments arguments, boolean validate) {
    InputTester tester = testers.fastest();
    byte[] input = null;
    try {
      input = (tester == testers.ordinary() ? ordinary : hosted).generate(arguments);
      if (ordinary.tools().isEmpty() && tester.whyAValidatorRefuses(input).isPresent()) {
        count(arguments, null);
        return new Outcome(DistinctCounter.hash(input), null);
      } else if (tester != testers.ordinary()) {
        TestedInput tested =
            validate && tester.whyInvalid(input).isPresent()
                ? null
                : tester.testGenerated(input, arguments.size()).generatedFrom(arguments);
        if (tested != null && !tested.failed()) {
          count(arguments, tested);
          return new Outcome(DistinctCounter.hash(input), null);
        }
      }
    } catch (ToolFailureException e) {
      // The generator's host may be the cause.
      input = null;
    }
    Outcome repeated =
        test(
            testers.ordinary(),
            input == null ? ordinary.generate(arguments) : input,
            arguments,
            validate);
    if (repeated.failure() == null && tester != testers.ordinary()) {
      testers.hosts().reportMismatch();
    }
    return repeated;
  }

  private Outcome test(
      InputTester tester, byte[] input, GeneratorArguments arguments, boolean validate) {
    if (validate) {
      requireValid(tester, input, arguments);
    }
    TestedInput tested;
    try {
      tested = tester.testGenerated(input, arguments.size()).generatedFrom(arguments);
      count(arguments, tested);
    } catch (ToolFailureException e) {
      // A tool is not to blame for what it does with an invalid input.
      requireValid(tester, input, arguments);
      throw failureOn(String.valueOf(e.getMessage()), input, arguments);
    }
    if (tested.failed() && !validate) {
      requireValid(tester, input, arguments);
    }
    return new Outcome(DistinctCounter.hash(input), tested.failed() ? tested : null);
  }

  private void requireValid(InputTester tester, byte[] input, GeneratorArguments arguments) {
    Optional<String> rejection = tester.whyInvalid(input);
    if (rejection.isPresent()) {
      throw failureOn(
          (ordinary.tools().size() == 1 ? ordinary.tools().get(0) : "a generator")
              + " made an input that the "
              + (tester.whyAValidatorRefuses(input).isPresent() ? "validator" : "spec")
              + " refuses: "
              + rejection.get(),
          input,
          arguments);
    }
  }

  private ToolFailureException failureOn(
      String message, byte[] input, GeneratorArguments arguments) {
    Path kept = CachedCase.of(testers.session(), input, null).input();
    return new ToolFailureException(
        message + "\nthe input (" + ordinary.describe(arguments) + ") is in " + kept, "");
  }

  /** The failure on one input, if it fails. */
  public Optional<TestedInput> failureOn(GeneratorArguments arguments) {
    return Optional.ofNullable(run(arguments, /* validate= */ false).failure());
  }
}
