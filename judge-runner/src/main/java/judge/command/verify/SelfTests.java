package judge.command.verify;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Future;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import judge.engine.judging.Checkers;
import judge.engine.judging.DraftCase;
import judge.engine.judging.Output;
import judge.engine.judging.Session;
import judge.engine.judging.ToolFailureException;
import judge.engine.tools.Validators;
import judge.model.problem.Case;
import judge.model.problem.JudgingRules;
import judge.model.problem.Problem;
import judge.model.problem.ToolTest;
import judge.model.problem.Verdict;
import judge.model.result.CheckResult;
import judge.support.concurrency.Tasks;
import judge.support.files.TextFiles;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;

/**
 * Runs the tests that a problem has for its own validators and checker.
 *
 * @param allValidators false if one of the problem's validators could not be run
 */
record SelfTests(
    Session session,
    Problem problem,
    Validators validators,
    boolean allValidators,
    Findings findings) {
  void testValidators() {
    List<ToolTest.OfValidators> tests = ofKind(ToolTest.OfValidators.class);
    if (!tests.isEmpty() && validators.isEmpty()) {
      findings.skipped("validator tests", "there is no validator to run them with");
    } else {
      run("validator", tests, this::check);
    }
  }

  /** With no checkers, because they cannot be built here, the tests are skipped. */
  void testChecker(@Nullable Checkers checkers) {
    List<ToolTest.OfChecker> tests = ofKind(ToolTest.OfChecker.class);
    if (tests.isEmpty()) {
      return;
    }
    if (checkers == null) {
      findings.skipped("checker tests", "the checker cannot be run");
    } else if (checkers.all().isEmpty() && checkers.interactor() != null) {
      findings.skipped("checker tests", "an interactor cannot check a stored output");
    } else {
      run("checker", tests, test -> check(test, checkers));
    }
  }

  private <T extends ToolTest> List<T> ofKind(Class<T> kind) {
    return problem.toolTests().stream().filter(kind::isInstance).map(kind::cast).toList();
  }

  /** Why a test did not pass. */
  private record Miss(String message, boolean failed) {
    static Optional<Miss> failure(String message) {
      return Optional.of(new Miss(message, /* failed= */ true));
    }
  }

  private <T extends ToolTest> void run(
      String tool, List<T> tests, Function<T, Optional<Miss>> check) {
    List<Future<Optional<Miss>>> running =
        tests.stream().map(test -> session.workers().submit(() -> check.apply(test))).toList();
    int passed = 0;
    for (int i = 0; i < tests.size(); i++) {
      String subject = tool + " test " + tests.get(i).name();
      try {
        Optional<Miss> miss = Tasks.await(running.get(i));
        if (miss.isEmpty()) {
          passed++;
        } else if (miss.get().failed()) {
          findings.failed(subject, miss.get().message());
        } else {
          findings.skipped(subject, miss.get().message());
        }
      } catch (ToolFailureException e) {
        findings.fault(subject, e);
      }
    }
    if (passed > 0) {
      findings.passed(
          tool + " tests", passed + " of " + Units.count(tests.size(), "test") + " as expected");
    }
  }

  private Optional<Miss> check(ToolTest.OfValidators test) {
    Optional<String> rejection = validators.whyInvalid(test.input(), test.rules());
    if (test.valid()) {
      return rejection.flatMap(why -> Miss.failure("expected valid, but it was rejected: " + why));
    } else if (rejection.isPresent()) {
      return Optional.empty();
    }
    return allValidators
        ? Miss.failure("expected invalid, but every validator accepts it")
        : Optional.of(
            new Miss(
                "it may be invalid only to a validator that cannot be run", /* failed= */ false));
  }

  private Optional<Miss> check(ToolTest.OfChecker test, Checkers checkers) {
    Case testCase = test.testCase();
    Optional<String> rejection =
        test.needsValidInput()
            ? validators.whyInvalid(testCase.input(), testCase.rules())
            : Optional.empty();
    if (rejection.isPresent()) {
      return Miss.failure("its input is invalid: " + rejection.get());
    }
    CheckResult result = checkers.check(testCase, Output.of(test.output()));
    return Expectations.among(problem, test.expected(), result.verdict())
        ? Optional.empty()
        : Miss.failure(
            "expected "
                + test.expected().stream()
                    .sorted()
                    .map(Verdict::name)
                    .collect(Collectors.joining(" or "))
                + ", got "
                + result.verdict()
                + (result.message().isEmpty() ? "" : ": " + result.message()));
  }

  /**
   * An ICPC package's secret answers may be mere notes for its own validator, so those only get a
   * warning.
   */
  void testAnswers(Checkers checkers) {
    List<Case> stored =
        checkers.all().isEmpty() || problem.interactiveOrMultiPass()
            ? List.of()
            : problem.cases().stream()
                .filter(
                    one ->
                        !one.hasGenerator()
                            && one.answer() != null
                            && one.answer().toFile().length() > 0)
                .toList();
    List<Future<CheckResult>> checks =
        stored.stream()
            .map(
                one ->
                    session
                        .workers()
                        .submit(
                            () ->
                                checkers.check(
                                    one,
                                    Output.of(
                                        TextFiles.bytes(
                                            requireNonNull(one.answer()), DraftCase.MAX_BYTES)))))
            .toList();
    Map<Boolean, List<String>> refused =
        IntStream.range(0, stored.size())
            .filter(i -> Tasks.await(checks.get(i)).verdict() != Verdict.AC)
            .boxed()
            .collect(
                Collectors.partitioningBy(
                    i ->
                        problem.judging().has(JudgingRules.Rule.ANSWERS_MAY_BE_NOTES)
                            && !stored.get(i).sample(),
                    Collectors.mapping(
                        i ->
                            stored.get(i).name()
                                + " gets "
                                + Tasks.await(checks.get(i)).verdict()
                                + ": "
                                + Tasks.await(checks.get(i)).message(),
                        Collectors.toList())));
    requireNonNull(refused.get(false))
        .forEach(why -> findings.failed("answers", "the answer of " + why));
    requireNonNull(refused.get(true)).stream()
        .limit(1)
        .forEach(why -> findings.warning("answers", "the answer of " + why));
  }
}
