package judge.engine.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import judge.engine.cache.Memo;
import judge.engine.judging.DraftCase;
import judge.engine.judging.SubTestsAlone;
import judge.engine.spec.InputSpec;
import judge.model.problem.Case;
import judge.model.problem.Verdict;
import judge.model.result.CheckResult;
import judge.model.result.Outcome;
import judge.support.text.Units;

/**
 * Looks for a sub-test whose answer changes when it is run alone. It is ready only where a stored
 * answer shows that the tests are independent, and that such a comparison is fair.
 */
public final class CarriedStateCheck implements Check {
  private static final int MAX_CASES = 5;
  private static final long MAX_BYTES = 64 * Units.KIB;

  private final RunCheck plain;
  private final InputSpec spec;
  private final Memo<String, Boolean> evidence = new Memo<>();
  private volatile boolean refuted;

  public CarriedStateCheck(RunCheck plain, InputSpec spec) {
    this.plain = plain;
    this.spec = spec;
  }

  @Override
  public Testers testers() {
    return plain.testers();
  }

  @Override
  public boolean isReady() {
    return !refuted && plain.isReady();
  }

  @Override
  public Optional<TestedInput> test(Candidate candidate, boolean validate) {
    refuted = !evidence.get("", this::storedAnswersShowIndependence);
    InputTester tester = testers().ordinary();
    if (refuted || !plain.isLegal(tester, candidate, validate)) {
      return Optional.empty();
    }
    SubTestsAlone.Result result = compare(testers().fastest(), candidate.input());
    if (result.changed() != null) {
      // Only ordinary processes decide.
      result = compare(tester, candidate.input());
    }
    SubTestsAlone.Changed changed = result.changed();
    if (changed == null) {
      return result.compared() == 0
          ? Optional.empty()
          : Optional.of(testers().fastest().testUnanswered(candidate.input()).from(candidate))
              .filter(ran -> !ran.failed());
    }
    TestedInput ran = tester.testUnanswered(changed.input());
    return Optional.of(
        new TestedInput(
            ran.draft(),
            ran.result()
                .withCheck(
                    CheckResult.of(
                        Verdict.WA,
                        changed.inWords() + ": state is carried over from an earlier test",
                        List.of())),
            null));
  }

  private SubTestsAlone.Result compare(InputTester tester, byte[] input) {
    return tester
        .subTestsAlone(spec)
        .compare(input, testers().target().rules(), part -> tester.whyInvalid(part).isEmpty());
  }

  /**
   * Where the solution gets a stored answer right, what it prints for each test is that test's
   * answer.
   */
  private boolean storedAnswersShowIndependence() {
    InputTester tester = testers().ordinary();
    List<SubTestsAlone.Result> results = new ArrayList<>();
    for (Case stored : testers().target().problem().smallestCases(Integer.MAX_VALUE, MAX_BYTES)) {
      byte[] input = DraftCase.read(stored.input(), stored.rules().raw());
      if (stored.answer() != null
          && results.size() < MAX_CASES
          && spec.testsIn(input) > 1
          && tester
                  .test(input, DraftCase.read(stored.answer(), stored.rules().raw()))
                  .result()
                  .outcome()
              == Outcome.Kind.FULL) {
        results.add(compare(tester, input));
      }
    }
    return results.stream().anyMatch(result -> result.compared() > 0)
        && results.stream().allMatch(result -> result.changed() == null);
  }
}
