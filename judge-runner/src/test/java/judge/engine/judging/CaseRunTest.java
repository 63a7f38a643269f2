package judge.engine.judging;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import judge.engine.process.ExceededLimit;
import judge.engine.process.Exit;
import judge.model.problem.Case;
import judge.model.problem.Comparison;
import judge.model.problem.JudgingRules;
import judge.model.problem.Problem;
import judge.model.problem.Tools;
import judge.model.problem.Verdict;
import judge.model.result.CaseResult;
import judge.model.result.Detail;
import judge.testing.FakeRunner;
import judge.testing.FakeRunner.Reply;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** One case from its run to its verdict, and what is kept and said of it. */
class CaseRunTest {
  private FakeRunner fake;
  private Path solution;

  @BeforeEach
  void start(@TempDir Path folder) {
    fake = new FakeRunner(folder);
    solution = fake.program("solution", Reply::obeying);
  }

  private CaseResult judge(Problem problem, Reply reply) {
    return fake.judge(problem, fake.program("solution", call -> reply)).cases().get(0);
  }

  private static List<String> hints(CaseResult result) {
    return result.check().details().stream()
        .filter(detail -> detail.kind() == Detail.Kind.HINT)
        .map(Detail::text)
        .toList();
  }

  @ParameterizedTest
  @CsvSource({
    "NONE, 0, 1, AC",
    "NONE, 1, 1, RTE",
    "CPU, 1, 1, TLE",
    "WALL, 1, 1, TLE",
    "MEMORY, 1, 1, MLE",
    "OUTPUT, 0, 1, OLE",
    "FILES, 0, 1, OLE",
    "NONE, 0, 2001, TLE"
  })
  void aLimitComesBeforeACrashAndBothBeforeARightOutput(
      ExceededLimit stop, int status, long millis, Verdict verdict) {
    Reply reply = new Reply("1\n", "", new Exit(status, 0), stop, millis);
    assertThat(judge(fake.problem(fake.addCase("a", "1\n", "1\n")), reply).verdict())
        .isEqualTo(verdict);
    assertThat(judge(fake.problem(fake.addCase("b", "1\n", null)), reply).verdict())
        .isEqualTo(verdict == Verdict.AC ? Verdict.NJ : verdict);
  }

  @Test
  void standardErrorIsAlwaysKeptAndAnAcceptedOutputOnRequest() {
    Problem problem =
        fake.problem(fake.addCase("right", Verdict.AC), fake.addCase("open", Verdict.NJ));
    fake.program("solution", call -> Reply.obeying(call).saying("debug\n".repeat(1000)));
    List<CaseResult> quiet = fake.judge(problem, solution).cases();
    assertThat(quiet.get(0).output()).isNull();
    assertThat(quiet.get(0).errors()).startsWith("debug").contains("980 more lines");
    assertThat(quiet.get(1).output()).hasContent("open");
    CaseResult verbose =
        fake.judge(problem, solution, JudgingMode.DEFAULT.with(JudgingMode.Option.VERBOSE))
            .cases()
            .get(0);
    assertThat(verbose.output()).hasContent("right");
    assertThat(verbose.errors()).hasLineCount(1000);
  }

  @ParameterizedTest
  @CsvSource({
    "LINES, 'YES 1', 'yes 1', --ignore-case",
    "LINES, 'a b', 'a  b', --compare tokens",
    "EXACT, 'a b', 'a b ', --compare lines",
    "LINES, 0.3333333333, 0.333333, --tolerance 1e-6",
    "LINES, 2.50, 2.5, --tolerance 1e-9",
    "EXACT, 0.66667, 0.6667, --tolerance 1e-4 --compare lines",
    "LINES, 'Yes 0.50', 'YES  0.5', --tolerance 1e-9 --ignore-case --compare tokens",
    "LINES, 0.5, 0.6, ",
    "LINES, 1000000007, 1000000008, ",
    "LINES, 'YES 1', 'yes 2', "
  })
  void aNearMissNamesTheOptionsThatWouldAcceptIt(
      Comparison.Mode mode, String answer, String output, String options) {
    CaseResult result =
        judge(
            fake.problem(fake.addCase("a", "", answer + "\n"))
                .withComparison(Comparison.of(mode, null)),
            Reply.printing(output + "\n"));
    assertThat(result.verdict()).isIn(Verdict.WA, Verdict.PE);
    assertThat(
            hints(result).stream()
                .map(hint -> hint.replaceAll(".*that, | --remember accepts it", "")))
        .containsExactlyElementsOf(Stream.ofNullable(options).toList());
  }

  @Test
  void anEmptyOutputPointsAtNamedFilesOnlyIfTheSourceOpensSome() {
    Problem problem = fake.problem(fake.addCase("a", "1", "1"));
    fake.write("solution.sh", "data = open(0).read()\n");
    assertThat(hints(judge(problem, Reply.printing("")))).isEmpty();
    fake.write(
        "solution.sh",
        "freopen(\"barn.in\", \"r\", stdin); freopen(\"barn.out\", \"w\", stdout);\n");
    assertThat(hints(judge(problem, Reply.printing(""))))
        .singleElement()
        .asString()
        .contains("files: {input: barn.in, output: barn.out}");
    assertThat(hints(judge(problem, Reply.printing("2")))).isEmpty();
  }

  @Test
  void aStoppedProgramIsPointedAtNamedFilesOnlyIfItNamesAnInput() {
    Problem problem = fake.problem(fake.addCase("a", "1", "1"));
    fake.write("solution.sh", "fopen(\"log\", \"w\");\n");
    assertThat(hints(judge(problem, Reply.stoppedAt(ExceededLimit.MEMORY)))).isEmpty();
    fake.write("solution.sh", "fopen(\"barn.in\", \"r\");\n");
    assertThat(hints(judge(problem, Reply.stoppedAt(ExceededLimit.MEMORY)))).hasSize(1);
  }

  @Test
  void aFileWithCrOnlyLineEndsIsNamedAsTheCause() {
    assertThat(
            judge(fake.problem(fake.addCase("a", "1\n", "1\r2\r")), Reply.printing("1\n2\n"))
                .message())
        .contains("the lines of a.ans end in CR alone");
    assertThat(
            judge(fake.problem(fake.addCase("b", "1\r2\r", "3\r\n")), Reply.exiting(1, ""))
                .message())
        .contains("the lines of b.in end in CR alone");
  }

  @ParameterizedTest
  @CsvSource({"1e6, 1e-6", "1E+9, 1e-9", "6, 1e-6", "1, 1e-6", "0.5, ", "1e-6, "})
  void aPackagesOwnToleranceOfOneOrMoreIsWarnedOf(String tolerance, String meant) {
    Case wide =
        fake.addCase("a", Verdict.AC)
            .withRules(
                FakeRunner.LINES.withComparison(
                    Comparison.of(Comparison.Mode.LINES, null)
                        .withTolerance(Comparison.parseTolerance(tolerance))));
    assertThat(
            fake.problem(wide).warnings().stream()
                .map(warning -> warning.replaceAll(".*did you mean |\\?", "")))
        .containsExactlyElementsOf(Stream.ofNullable(meant).toList());
  }

  private Problem interactive(String answer, String written) {
    Path interactor =
        fake.program(
            "interactor",
            call -> {
              call.write(call.arguments().get(1), written);
              return Reply.exiting(0, "ok");
            });
    return fake.problem(fake.addCase("a", "", answer))
        .withTools(Tools.NONE.withInteractor(new Tools.Helper(interactor, Tools.Protocol.TESTLIB)));
  }

  @ParameterizedTest
  @CsvSource({"7, 7, AC", "7, 8, WA", "7, '', AC", "' ', 8, AC", ", 8, AC"})
  void anInteractorsOutputIsComparedWithTheAnswerUnlessEitherIsEmpty(
      String answer, String written, Verdict verdict) {
    Problem problem = interactive(answer, written);
    CaseResult result = judge(problem, Reply.printing(""));
    assertThat(result.verdict()).isEqualTo(verdict);
    assertThat(result.explanation().contains("--checker none")).isEqualTo(verdict == Verdict.WA);
    assertThat(
            judge(problem.withRule(JudgingRules.Rule.INTERACTOR_DECIDES_ALONE), Reply.printing(""))
                .verdict())
        .isEqualTo(Verdict.AC);
  }

  @Test
  void aStuckDialogueAsksAboutFlushingAndAPassingOneIsKeptOnRequest() {
    Problem problem = interactive(null, "");
    assertThat(hints(judge(problem, Reply.stoppedAt(ExceededLimit.WALL))))
        .singleElement()
        .asString()
        .contains("did you flush");
    assertThat(hints(judge(problem, Reply.stoppedAt(ExceededLimit.CPU)))).isEmpty();
    fake.program("solution", call -> Reply.printing("5\n"));
    assertThat(
            fake.judge(problem, solution, JudgingMode.DEFAULT.with(JudgingMode.Option.VERBOSE))
                .cases()
                .get(0)
                .dialogue())
        .isEqualTo("> 5\n");
  }
}
