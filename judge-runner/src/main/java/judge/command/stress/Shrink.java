package judge.command.stress;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import judge.command.add.CaseWriter;
import judge.command.common.ExitStatus;
import judge.engine.judging.DraftCase;
import judge.engine.judging.SolutionJudge;
import judge.engine.judging.ToolFailureException;
import judge.engine.search.GeneratorInputs;
import judge.engine.search.InputSource;
import judge.engine.search.InputTester;
import judge.engine.search.Lanes;
import judge.engine.search.OutputCheck;
import judge.engine.search.RunCheck;
import judge.engine.search.SearchBuilds;
import judge.engine.search.Tally;
import judge.engine.search.Target;
import judge.engine.search.TestedInput;
import judge.engine.spec.generate.Plan;
import judge.engine.spec.shrink.Shrinker;
import judge.model.problem.Case;
import judge.model.problem.Problem;
import judge.model.problem.ToolCall;
import judge.model.problem.Verdict;
import judge.support.files.BadInputException;
import judge.support.text.Spelling;
import org.jspecify.annotations.Nullable;

/** What {@code judge shrink} does. */
public record Shrink(SearchSetup setup) {

  /** Starts from the problem's case of this name, and gives the exit status. */
  public int run(String name, @Nullable CaseWriter writer) {
    Case testCase = setup.problem().caseMaker().make(find(name));
    Optional<SearchBuilds> built =
        setup.build(
            new Target(setup.problem(), setup.solution(), testCase.rules(), null),
            UnaryOperator.identity());
    if (built.isEmpty()) {
      return ExitStatus.FAILED;
    }
    try (SearchBuilds builds = built.get()) {
      return shrink(builds, testCase, writer);
    }
  }

  private Case find(String typed) {
    Problem problem = setup.problem();
    SolutionJudge.requireCases(problem);
    List<String> names = problem.cases().stream().map(Case::name).toList();
    String name = names.contains(typed) ? typed : problem.caseStore().localName(typed);
    if (!names.contains(name)) {
      throw new BadInputException(
          problem.location(),
          "has no case '" + name + "'; the nearest is '" + Spelling.nearest(name, names) + "'");
    }
    return problem.cases().get(names.indexOf(name));
  }

  private int shrink(SearchBuilds builds, Case testCase, @Nullable CaseWriter writer) {
    InputTester tester = builds.complete().ordinary();
    setup.view().started("case " + testCase.name(), tester.buildNotes());
    boolean raw = testCase.rules().raw();
    byte[] input = DraftCase.read(testCase.input(), raw);
    Optional<String> rejection = tester.whyInvalid(input);
    if (rejection.isPresent()) {
      throw new BadInputException(testCase.input(), "the validator refuses it: " + rejection.get());
    }
    Path answer = testCase.answer();
    TestedInput tested =
        answer == null ? tester.test(input) : tester.test(input, DraftCase.read(answer, raw));
    setup.view().judged(testCase, tested);
    if (!tested.failed()) {
      return tested.result().outcome().exitStatus();
    } else if (answer != null && tested.verdict().coarse() == Verdict.WA) {
      requireFailureWithoutAnswer(tester, input, answer);
    }
    ToolCall call = setup.problem().tools().generatorCall();
    InputSource generator =
        call != null && (!tester.hasValidator() || input.length > Shrinker.MAX_BYTES)
            ? new GeneratorInputs(setup.session(), setup.problem(), List.of(call))
            : null;
    Lanes lanes =
        new Lanes(
            new RunCheck.Context(
                builds, new Tally(), /* skipsInvalid= */ false, (candidate, failure) -> {}),
            0,
            Plan.FULL_SIZE);
    Duration budget = Objects.requireNonNullElse(setup.shrinkTime(), SearchSetup.USUAL_SHRINK_TIME);
    new FailureHandler(
            setup,
            builds.complete(),
            new FailureHandler.Shrinking(
                budget, /* editsLarge= */ true, lanes, generator, Plan.FULL_SIZE),
            null)
        .handle(
            tested,
            (saved, words) ->
                saved == tested || saved.candidate() == null
                    ? "From the case " + testCase.name()
                    : "Found with " + saved.candidate().origin(),
            (shown, words) -> {})
        .saveOrKeep(writer);
    return ExitStatus.FAILED;
  }

  /** Candidates have no stored answer, so this case has to fail without its own too. */
  private void requireFailureWithoutAnswer(InputTester tester, byte[] input, Path answer) {
    Problem problem = setup.problem();
    try {
      if (tester.test(input).failed()) {
        return;
      } else if (problem.tools().solution() == null
          || OutputCheck.isOwnReference(problem, setup.solution())) {
        throw new BadInputException(
            problem.location(),
            "names no other solution to take answers from; give one, such as a brute force, with --reference");
      }
      throw new BadInputException(
          answer,
          "the reference agrees with the solution, and not with this answer; correct the answer, or give another --reference");
    } catch (ToolFailureException e) {
      setup.terminal().note("judge: going on to smaller inputs, although " + e.getMessage());
    }
  }
}
