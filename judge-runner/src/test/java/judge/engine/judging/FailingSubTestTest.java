package judge.engine.judging;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import judge.engine.process.ExceededLimit;
import judge.model.problem.Case;
import judge.model.problem.Comparison;
import judge.model.problem.Problem;
import judge.model.problem.Tools;
import judge.model.problem.Verdict;
import judge.model.result.CaseResult;
import judge.model.spec.Spec;
import judge.testing.FakeRunner;
import judge.testing.FakeRunner.Reply;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The cases that random faults do not reach. Inputs are a count and so many lines. */
class FailingSubTestTest {
  private FakeRunner fake;

  @BeforeEach
  void start(@TempDir Path folder) {
    fake = new FakeRunner(folder);
  }

  /** A slash ends a line. */
  private Case stored(String input, String answer) {
    return fake.addCase("1", input.replace('/', '\n'), answer.replace('/', '\n'));
  }

  private Problem withSpec(Case testCase) {
    return fake.problem(testCase).withSpec(new Spec("spec", "t tests {n}", null));
  }

  private CaseResult judge(Problem problem, Function<List<String>, Reply> solution) {
    Path source =
        fake.program("solution", call -> solution.apply(call.input().lines().skip(1).toList()));
    return fake.judge(problem, source, JudgingMode.DEFAULT.with(JudgingMode.Option.FIND_SUB_TEST))
        .cases()
        .get(0);
  }

  private static Function<List<String>, Reply> each(UnaryOperator<String> answer) {
    return tests ->
        Reply.printing(tests.stream().map(test -> answer.apply(test) + "\n").collect(joining()));
  }

  private static void assertPlain(CaseResult result, Verdict verdict) {
    assertThat(result.verdict()).isEqualTo(verdict);
    assertThat(result.explanation()).doesNotContainPattern("test \\d");
  }

  @ParameterizedTest
  @CsvSource({
    "sorted, 5/1/8/4/6/9/, 1/4/6/8/9/",
    "prefix sums, 4/3/0/0/2/, 3/3/3/5/",
    "greatest so far, 5/1/4/6/2/9/, 1/4/6/6/9/",
    "without repeats, 4/7/8/7/9/, 7/8/9/"
  })
  void aListThatIsEchoedHasNoTests(String what, String input, String answer) {
    assertPlain(judge(fake.problem(stored(input, answer)), each(line -> line)), Verdict.WA);
  }

  @Test
  void recordsInTheWrongOrderAreNoTests() {
    Case byAge = stored("4/al 1/cy 3/bo 2/di 4/", "al/bo/cy/di/");
    assertPlain(judge(fake.problem(byAge), each(line -> line.substring(0, 2))), Verdict.WA);
  }

  @Test
  void queriesThatShareStateAreNoTests() {
    Problem seenBefore = fake.problem(stored("5/a/b/a/C/c/", "new/new/old/new/new/"));
    Function<List<String>, Reply> ignoringCase =
        names -> {
          List<String> lower = names.stream().map(name -> name.toLowerCase(Locale.ROOT)).toList();
          return Reply.printing(
              IntStream.range(0, lower.size())
                  .mapToObj(i -> lower.indexOf(lower.get(i)) < i ? "old\n" : "new\n")
                  .collect(joining()));
        };
    assertPlain(judge(seenBefore, ignoringCase), Verdict.WA);
    assertPlain(judge(seenBefore, each(name -> "new")), Verdict.WA);
  }

  @Test
  void whatTheComparisonForgivesFailsNoTest() {
    Comparison lenient =
        Comparison.of(Comparison.Mode.LINES, Comparison.parseTolerance("1e-3"))
            .withIgnoreCase(true);
    Case testCase =
        stored("4/1/2/3/4/", "Yes 1.0/Yes 2.0/Yes 3.5/Yes 4.0/")
            .withRules(FakeRunner.LINES.withComparison(lenient));
    assertThat(judge(fake.problem(testCase), each(n -> "YES " + n + ".0001")).message())
        .startsWith("test 3 of 4");
  }

  @Test
  void spacingIsATestsFaultOnlyWithinIt() {
    Problem problem = withSpec(stored("3/1/2/3/", "1 x//2 x//3 x/"));
    assertPlain(judge(problem, each(n -> n + " x")), Verdict.PE);
    assertThat(judge(problem, each(n -> n + (n.equals("2") ? "  x\n" : " x\n"))).message())
        .startsWith("test 2 of 3");
  }

  @Test
  void aCheckerSaysWhichOfTheDifferentOutputsIsWrong() {
    // Any multiple is right.
    Path checker =
        fake.program(
            "checker",
            call -> {
              List<String> tests = call.file(0).lines().skip(1).toList();
              List<String> got = call.file(1).lines().toList();
              boolean right =
                  got.size() == tests.size()
                      && IntStream.range(0, got.size())
                          .allMatch(
                              i -> Long.parseLong(got.get(i)) % Long.parseLong(tests.get(i)) == 0);
              return Reply.exiting(right ? 0 : 1, "");
            });
    Problem problem =
        fake.problem(stored("4/2/5/7/10/", "4/10/14/20/"))
            .withTools(
                Tools.NONE.withCheckers(
                    List.of(new Tools.Helper(checker, Tools.Protocol.TESTLIB))));
    assertThat(judge(problem, each(n -> "30")).explanation())
        .contains("test 3 of 4", "answer of test 3:\n  14", "output of test 3:\n  30");
  }

  @Test
  void aCrashOnEveryInputOrByChanceIsNoTestsFault() {
    Problem problem = withSpec(stored("3/1/2/3/", "1/2/3/"));
    assertPlain(judge(problem, tests -> Reply.exiting(1, "")), Verdict.RTE);
    AtomicInteger runs = new AtomicInteger();
    assertPlain(
        judge(
            problem,
            tests ->
                runs.incrementAndGet() == 1 ? Reply.exiting(1, "") : each(n -> n).apply(tests)),
        Verdict.RTE);
  }

  @Test
  void aSolutionThatStopsEarlyIsNotSaidToCarryState() {
    CaseResult result =
        judge(
            withSpec(stored("3/1/0/3/", "1/0/3/")),
            tests ->
                each(n -> n)
                    .apply(tests.contains("0") ? tests.subList(0, tests.indexOf("0") + 1) : tests));
    assertThat(result.explanation())
        .contains("test 3 of 3", "stop at an earlier test")
        .doesNotContain("carried");
  }

  private Problem doubling(int tests) {
    return withSpec(
        stored(
            IntStream.rangeClosed(1, tests)
                .mapToObj(n -> n + "/")
                .collect(joining("", tests + "/", "")),
            IntStream.rangeClosed(1, tests).mapToObj(n -> 2 * n + "/").collect(joining())));
  }

  private static Function<List<String>, Reply> doublingExcept(String test) {
    return each(n -> n.equals(test) ? "0" : "" + 2 * Integer.parseInt(n));
  }

  @Test
  void manyTestsTakeFewRuns() {
    assertThat(judge(doubling(20_000), doublingExcept("17777")).message())
        .startsWith("test 17777 of 20000");
    assertThat(fake.calls("solution").size()).isLessThan(16);
  }

  @Test
  void theSearchGivesUpOnASlowSolution() {
    assertPlain(
        judge(doubling(100), doublingExcept("77").andThen(reply -> reply.taking(1900))),
        Verdict.WA);
    assertThat(fake.calls("solution")).hasSizeLessThan(6);
  }

  @Test
  void aTimeOutIsNotSearched() {
    assertPlain(judge(doubling(100), tests -> Reply.stoppedAt(ExceededLimit.CPU)), Verdict.TLE);
    assertThat(fake.calls("solution")).hasSize(1);
  }
}
