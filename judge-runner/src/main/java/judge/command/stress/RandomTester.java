package judge.command.stress;

import java.nio.file.Path;
import java.util.Optional;
import judge.engine.judging.ToolFailureException;
import org.jspecify.annotations.Nullable;

/** Generates and tests one input at a time, and confirms what fails. Safe for many threads. */
final class RandomTester {
  /**
   * @param hash that of the input
   * @param failure null if the solution did not fail
   */
  record Outcome(long hash, @Nullable TestedInput failure) {}

  private final Testers testers;
  private final InputSource ordinary;
  private final InputSource hosted;

  RandomTester(Testers testers, InputSource source) {
    this.testers = testers;
    ordinary = source;
    hosted = testers.host(source);
  }

  /** The generator, in ordinary processes. */
  InputSource source() {
    return ordinary;
  }

  /** The generator, in hosts where it can be. */
  InputSource fastestSource() {
    return hosted;
  }

  /**
   * A failure that is returned, and a tool's fault that is thrown, was seen in ordinary processes.
   *
   * @param validate whether the input is validated even if it passes
   */
  Outcome run(GeneratorArguments arguments, boolean validate) {
    InputTester tester = testers.fastest();
    if (tester == testers.ordinary()) {
      return test(tester, ordinary.generate(arguments), arguments, validate);
    }
    Outcome repeated;
    try {
      byte[] input = hosted.generate(arguments);
      boolean suspect =
          (validate && tester.whyInvalid(input).isPresent()) || tester.test(input).failed();
      if (!suspect) {
        return new Outcome(DistinctCounter.hash(input), null);
      }
      repeated = test(testers.ordinary(), input, arguments, validate);
    } catch (ToolFailureException e) {
      // The generator's host may be the cause.
      repeated = test(testers.ordinary(), ordinary.generate(arguments), arguments, validate);
    }
    if (repeated.failure() == null) {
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
      tested = tester.test(input).generatedFrom(arguments);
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
          ordinary.tool(arguments)
              + " made an input that the validator refuses: "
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
}
