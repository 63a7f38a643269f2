package judge.command.verify;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import judge.command.common.CaseFilter;
import judge.command.common.ProblemLoader;
import judge.command.run.Shard;
import judge.engine.judging.JudgingMode;
import judge.engine.process.ExceededLimit;
import judge.engine.tools.GeneratedCases;
import judge.model.problem.Case;
import judge.model.problem.CaseGroup;
import judge.model.problem.Grading;
import judge.model.problem.JudgingRules;
import judge.model.problem.JurySolution;
import judge.model.problem.Problem;
import judge.model.problem.Recipe;
import judge.model.problem.SkippedCheck;
import judge.model.problem.TestItem;
import judge.model.problem.TimeMargins;
import judge.model.problem.ToolCall;
import judge.model.problem.ToolTest;
import judge.model.problem.Tools;
import judge.model.problem.Verdict;
import judge.model.result.Results;
import judge.report.RerunCommand;
import judge.report.terminal.Terminal;
import judge.support.concurrency.CancelledException;
import judge.support.files.Environment;
import judge.support.files.Invocation;
import judge.testing.FakeRunner;
import judge.testing.FakeRunner.Reply;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What verify finds, says and exits with. */
class VerifierTest {
  private FakeRunner fake;
  private Path solution;

  @BeforeEach
  void start(@TempDir Path folder) {
    fake = new FakeRunner(folder);
    solution = fake.program("solution", Reply::obeying);
  }

  private String shown;
  private CaseFilter filter = CaseFilter.ALL;
  private String shard = "1/1";
  private boolean strict;

  private Results verify(Problem... problems) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Terminal terminal =
        new Terminal(
            new Invocation(
                InputStream.nullInputStream(),
                out,
                out,
                Set.of(),
                new Environment(Map.of(), solution.getParent())));
    Verifier.Options options =
        new Verifier.Options(
            filter, Shard.parse(shard), JudgingMode.DEFAULT, /* failFast= */ false, strict);
    Results outcome =
        fake.inSession(
            1,
            session ->
                new Verifier(
                        session,
                        new ProblemLoader(session, same -> same, Set.of(), terminal),
                        options,
                        terminal,
                        new RerunCommand("judge", List.of()))
                    .verify(
                        Stream.of(problems)
                            .map(problem -> GeneratedCases.onDemand(session, problem, text -> {}))
                            .toList()));
    shown = out.toString(UTF_8);
    return outcome;
  }

  private int status(Problem... problems) {
    return verify(problems).exitStatus();
  }

  private Problem listing(JurySolution listed, Verdict... verdicts) {
    TestItem[] cases =
        IntStream.range(0, verdicts.length)
            .mapToObj(i -> fake.addCase("c" + i, verdicts[i]))
            .toArray(TestItem[]::new);
    return fake.problem(cases).with().solutions(List.of(listed)).build();
  }

  private Problem accepted() {
    return listing(JurySolution.of(solution, Verdict.AC), Verdict.AC);
  }

  private JurySolution demanding(
      Set<Verdict> permitted, Set<Verdict> required, List<Double> scores) {
    JurySolution.Demand demand =
        new JurySolution.Demand(null, permitted, required, scores, "", /* boundsTime= */ true);
    return new JurySolution(
        solution,
        "tagged",
        Set.of(Verdict.values()),
        JurySolution.Score.ANY,
        List.of(demand),
        null,
        /* boundsTime= */ false);
  }

  private static Set<Verdict> set(String names) {
    return Stream.of(names.split(" ")).map(Verdict::valueOf).collect(Collectors.toSet());
  }

  private static List<Tools.Helper> testlib(Path source) {
    return List.of(new Tools.Helper(source, Tools.Protocol.TESTLIB));
  }

  @ParameterizedTest
  @CsvSource({"AC, AC, 0", "WA, WA, 0", "WA, AC, 1", "AC, TLE, 1", "WA, RTE, 1", "AC, NJ, 2"})
  void aSolutionIsHeldToItsVerdict(Verdict expected, Verdict got, int status) {
    assertThat(status(listing(JurySolution.of(solution, expected), Verdict.AC, got)))
        .isEqualTo(status);
  }

  @ParameterizedTest
  @CsvSource({
    "AC WA, WA, AC WA AC, 0, 3",
    "AC WA, WA, WA RTE AC, 1, 3",
    "AC WA, WA, AC AC AC, 1, 3",
    "AC TLE, TLE, TLE TLE TLE, 0, 1",
    "AC TLE RTE, RTE, TLE RTE TLE, 0, 2"
  })
  void demandsHoldForEveryCaseUpToATimeoutThatSettlesThem(
      String permitted, String required, String got, int status, int judged) {
    Results outcome =
        verify(
            listing(
                demanding(set(permitted), set(required), List.of()),
                Stream.of(got.split(" ")).map(Verdict::valueOf).toArray(Verdict[]::new)));
    assertThat(outcome.exitStatus()).as(shown).isEqualTo(status);
    assertThat(outcome.solutions().get(0).cases()).hasSize(judged);
  }

  @Test
  void memoryCountsAsACrashOnlyWhereVerdictsAreCoarse() {
    fake.program("solution", call -> Reply.stoppedAt(ExceededLimit.MEMORY));
    Problem problem = listing(demanding(set("AC RTE"), set("RTE"), List.of()), Verdict.AC);
    assertThat(status(problem)).isEqualTo(1);
    assertThat(status(problem.withRule(JudgingRules.Rule.COARSE_EXPECTATIONS))).isZero();
  }

  @Test
  void skippingEverySolutionIsNoPassExceptInAShardOrWithNoneListed() {
    Problem unknown = listing(JurySolution.of(fake.write("a.cobol", ""), Verdict.AC), Verdict.AC);
    assertThat(status(unknown)).isEqualTo(2);
    assertThat(shown)
        .contains("not checked: every solution of p was skipped", "not verified: 0 of 0");
    assertThat(status(accepted(), unknown)).isEqualTo(2);
    assertThat(
            status(
                unknown
                    .with()
                    .solutions(List.of())
                    .skipped(List.of(SkippedCheck.ofSolution("a", "why")))
                    .build()))
        .isEqualTo(2);
    assertThat(
            status(
                unknown
                    .with()
                    .solutions(List.of())
                    .skipped(List.of(new SkippedCheck("statement", "none")))
                    .build()))
        .isZero();
    shard = "2/2";
    assertThat(status(unknown)).isZero();
  }

  @Test
  void strictFailsOnASkipOrAWarningAlone() {
    Problem skipping =
        accepted().with().skipped(List.of(new SkippedCheck("statement", "none"))).build();
    Problem warning = accepted().with().formatWarnings(List.of("odd")).build();
    assertThat(status(skipping, warning)).isZero();
    strict = true;
    assertThat(List.of(status(accepted()), status(skipping), status(warning)))
        .containsExactly(0, 1, 1);
  }

  @Test
  void anExpectationThatTheChosenCasesCannotShowIsNotCountedAsMet() {
    Problem problem = listing(JurySolution.of(solution, Verdict.WA), Verdict.AC, Verdict.WA);
    filter = CaseFilter.named(List.of("c0"));
    assertThat(status(problem)).isZero();
    assertThat(shown)
        .contains(
            "(not checked)",
            "1 case left out by --case",
            "the expected result of 1 solution",
            "0 of 1 solution as expected");
    strict = true;
    assertThat(status(problem)).isEqualTo(1);
    filter = CaseFilter.named(List.of("c1"));
    assertThat(status(problem)).isZero();
    assertThat(shown).contains("1 of 1 solution as expected");
  }

  @Test
  void anInterruptedRunCountsTheSolutionsThatItNeverJudged() {
    Path stopped =
        fake.program(
            "stopped",
            call -> {
              throw new CancelledException();
            });
    verify(
        accepted()
            .with()
            .solutions(
                List.of(
                    JurySolution.of(solution, Verdict.AC), JurySolution.of(stopped, Verdict.WA)))
            .build());
    assertThat(shown).contains("not checked: 1 solution not judged").doesNotContain("\nok:");
  }

  @Test
  void validatorsAndCheckersAreHeldToTheirOwnTests() {
    Path validator =
        fake.program(
            "validator", call -> Reply.exiting(call.input().matches("c\\d\n") ? 0 : 1, "no"));
    Case good = fake.addCase("c1", Verdict.AC);
    Case bad = fake.addCase("bad", Verdict.AC);
    Path wrong = fake.write("wrong.out", "?");
    List<ToolTest> tests =
        List.of(
            new ToolTest.OfValidators("rightly valid", good.input(), good.rules(), true),
            new ToolTest.OfValidators("rightly invalid", bad.input(), good.rules(), false),
            new ToolTest.OfValidators("missed", good.input(), good.rules(), false),
            new ToolTest.OfValidators("refused", bad.input(), good.rules(), true),
            new ToolTest.OfChecker(good, wrong, set("WA"), true),
            new ToolTest.OfChecker(good, wrong, set("AC"), true),
            new ToolTest.OfChecker(bad, bad.answer(), set("AC"), true));
    assertThat(
            status(
                accepted()
                    .withTools(Tools.NONE.withValidators(testlib(validator)))
                    .with()
                    .toolTests(tests)
                    .build()))
        .isEqualTo(1);
    assertThat(shown)
        .contains(
            "validator tests: 2 of 4",
            "FAIL validator test missed: expected invalid",
            "FAIL validator test refused: expected valid",
            "checker tests: 1 of 3",
            "FAIL checker test c1: expected AC, got WA",
            "FAIL checker test bad: its input is invalid")
        .doesNotContain("junk");
  }

  @Test
  void aCheckerThatAcceptsJunkFailsAndOtherOddToolsAreWarnedOf() {
    Tools tools =
        Tools.NONE
            .withValidators(
                testlib(
                    fake.program(
                        "validator",
                        call -> Reply.exiting(call.input().startsWith("c0") ? 0 : 1, ""))))
            .withCheckers(
                testlib(
                    fake.program(
                        "checker", call -> Reply.exiting(call.file(1).isEmpty() ? 3 : 0, ""))));
    assertThat(status(accepted().withTools(tools))).isEqualTo(1);
    assertThat(shown)
        .contains(
            "warn validator: accepts junk as an input: random text after the input of c0\n",
            "FAIL checker: the checker checker.sh accepts junk");
  }

  @ParameterizedTest
  @CsvSource({
    "AC, 900, 1, false",
    "AC, 1, 1100, true",
    "TLE, 2900, 1, true",
    "TLE, 3100, 1, false",
    "TLE, 2100, 3100, false"
  })
  void aSolutionNearTheTimeLimitIsWarnedOf(
      Verdict expected, long first, long second, boolean warned) {
    fake.program(
        "solution",
        call -> Reply.obeying(call).taking(call.input().startsWith("c0") ? first : second));
    Problem problem = listing(JurySolution.of(solution, expected), Verdict.AC, Verdict.AC);
    assertThat(status(problem.with().timeMargins(new TimeMargins(2, 1.5)).build())).isZero();
    assertThat(shown.contains("warn solution.sh: is too near the time limit of 2 s"))
        .as(shown)
        .isEqualTo(warned);
  }

  @Test
  void aMissedScoreNamesItsGroupAndCase() {
    Grading whole =
        Grading.of(
            Grading.OnReject.STOP,
            Grading.Verdicts.FIRST_ERROR,
            Grading.Scores.ALL_OR_NOTHING,
            new Grading.Points(0, 0, 0, 50));
    Problem problem =
        fake.problem(
                new CaseGroup("easy", List.of(fake.addCase("e1", Verdict.AC)), whole),
                new CaseGroup(
                    "hard",
                    List.of(fake.addCase("h1", Verdict.AC), fake.addCase("h2", Verdict.TLE)),
                    whole))
            .with()
            .judging(new JudgingRules(JudgingRules.Objective.MAXIMISE, 1, Set.of()))
            .solutions(List.of(demanding(set("AC TLE"), set("AC TLE"), List.of(100.0, 100.0))))
            .build();
    assertThat(status(problem)).isEqualTo(1);
    assertThat(shown).contains("scored 50, expected 100; group hard scored 0 of 50, as h2 got TLE");
  }

  @Test
  void aGeneratedCaseThatCannotBeMadeIsTheJudgesFault() {
    Recipe recipe =
        Recipe.of(ToolCall.of(fake.program("generator", call -> Reply.exiting(1, "bad seed"))));
    assertThat(
            status(
                fake.problem(Case.generated("big", recipe, "", FakeRunner.LINES))
                    .withTools(Tools.NONE.withSolution(solution))))
        .isEqualTo(3);
    assertThat(shown).contains("JE   generated cases", "bad seed");
  }
}
