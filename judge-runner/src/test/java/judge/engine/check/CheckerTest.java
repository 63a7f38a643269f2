package judge.engine.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import judge.engine.judging.JudgingMode;
import judge.model.problem.Case;
import judge.model.problem.Problem;
import judge.model.problem.ToolCall;
import judge.model.problem.Tools;
import judge.model.problem.Verdict;
import judge.model.result.SolutionResult;
import judge.support.text.ShellWords;
import judge.testing.FakeRunner;
import judge.testing.FakeRunner.Reply;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How checkers and interactors are called, and what their statuses mean. */
class CheckerTest {
  private FakeRunner fake;
  private Path solution;

  @BeforeEach
  void start(@TempDir Path folder) {
    fake = new FakeRunner(folder);
    solution = fake.program("solution", Reply::obeying);
  }

  private static Tools checkedBy(Path checker, String... arguments) {
    return Tools.NONE.withCheckers(
        List.of(new Tools.Helper(checker, Tools.Protocol.TESTLIB, List.of(arguments))));
  }

  @ParameterizedTest
  @CsvSource({
    "0, ok fine, AC, ",
    "1, wrong answer, WA, ",
    "2, wrong output format, PE, ",
    "4, extra, WA, ",
    "8, unexpected eof, WA, ",
    "3, FAIL, JE, ",
    "5, '', JE, ",
    "0, partially correct (0) none, WA, 0",
    "1, partially correct (1), WA, 1",
    "3, partially correct (3), WA, 3",
    "7, partially correct (7), WA, 7",
    "90, partially correct (40) testsys, WA, 40",
    "1, partially correct (9) was printed, WA, ",
    "7, points 0.5 half, AC, 0.5",
    "7, points 12, AC, 12",
    "7, points 0 none, WA, 0",
    "7, points many, JE, ",
    "7, '', JE, "
  })
  void aTestlibStatusIsReadTogetherWithItsMessage(
      int status, String words, Verdict verdict, Double score) {
    Problem problem =
        fake.problem(fake.addCase("1", Verdict.AC), fake.addCase("2", Verdict.AC))
            .withTools(checkedBy(fake.program("checker", call -> Reply.exiting(status, words))));
    SolutionResult result =
        fake.judge(problem, solution, JudgingMode.of(JudgingMode.Reach.FIRST_FAILURE));
    assertThat(result.verdict()).isEqualTo(verdict);
    assertThat(result.cases().get(0).score()).isEqualTo(score);
    assertThat(result.score()).isEqualTo(score == null ? null : 2 * score);
  }

  @ParameterizedTest
  @CsvSource({
    "checker, '', a.in output a.ans", "checker, -e 5, -e 5 a.in output a.ans",
        "checker, {answer} --got={output}, a.ans output",
    "interactor, '', a.in output a.ans", "interactor, 0, 0", "interactor, 0 {input}, 0 a.in"
  })
  void aToolsOwnArgumentsComeFirst(String role, String own, String expected) {
    Tools tools =
        checkedBy(
            fake.program(role, call -> Reply.printing("")),
            ShellWords.split(own).toArray(String[]::new));
    fake.judge(
        fake.problem(fake.addCase("a", Verdict.AC))
            .withTools(
                role.equals("checker")
                    ? tools
                    : Tools.NONE.withInteractor(tools.checkers().get(0))),
        solution);
    assertThat(fake.calls(role).get(0).arguments())
        .map(word -> new File(word).getName().replaceAll("\\d+\\.txt", "output"))
        .containsExactly(expected.split(" "));
  }

  @Test
  void aCheckerThatWritesToItsFilesLeavesTheCaseAsItWas() {
    Case testCase = fake.addCase("a", "1\n", "2\n");
    Path checker =
        fake.program(
            "checker",
            call -> {
              String seen = call.file(0) + call.file(1) + call.file(2);
              call.arguments().forEach(file -> call.write(file, "overwritten"));
              return Reply.exiting(seen.equals("1\n1\n2\n") ? 0 : 1, "");
            });
    assertThat(fake.judge(fake.problem(testCase).withTools(checkedBy(checker)), solution).verdict())
        .isEqualTo(Verdict.AC);
    assertThat(testCase.input()).hasContent("1");
    assertThat(testCase.answer()).hasContent("2");
  }

  @Test
  void aCheckerIsAskedEvenIfTheInteractorWroteNothingForIt() {
    Tools tools =
        checkedBy(
                fake.program("checker", call -> Reply.exiting(call.file(1).isEmpty() ? 1 : 0, "")))
            .withInteractor(
                new Tools.Helper(
                    fake.program("interactor", call -> Reply.printing("")),
                    Tools.Protocol.TESTLIB));
    assertThat(
            fake.judge(fake.problem(fake.addCase("a", Verdict.AC)).withTools(tools), solution)
                .verdict())
        .isEqualTo(Verdict.WA);
  }

  @Test
  void textThatNamesAFileAsAWholeHasNoArguments() {
    Path spaced = fake.write("my gen.py", "");
    Path folder = spaced.getParent();
    assertThat(ToolCall.parse("my gen.py", folder)).isEqualTo(ToolCall.of(spaced));
    assertThat(
            ToolCall.parse("'my gen.py' 7 '' n={size} {seed}", folder)
                .withSeedAndSize(3, 9)
                .arguments())
        .containsExactly("7", "", "n=9", "3");
    assertThat(ToolCall.of(spaced).withSeedAndSize(3, 9).arguments()).containsExactly("3", "9");
    assertThatThrownBy(() -> ToolCall.parse("my gen.py 7", folder))
        .hasMessage("my: no such file or folder");
  }
}
