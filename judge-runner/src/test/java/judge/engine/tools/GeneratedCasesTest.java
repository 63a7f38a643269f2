package judge.engine.tools;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import judge.engine.process.ExceededLimit;
import judge.engine.process.Exit;
import judge.model.problem.Case;
import judge.model.problem.CaseGroup;
import judge.model.problem.Grading;
import judge.model.problem.Problem;
import judge.model.problem.Recipe;
import judge.model.problem.ToolCall;
import judge.model.problem.Tools;
import judge.model.problem.Verdict;
import judge.model.result.CaseResult;
import judge.model.result.Results;
import judge.model.result.SolutionResult;
import judge.support.files.Folders;
import judge.testing.FakeRunner;
import judge.testing.FakeRunner.Reply;
import judge.testing.UserFolder;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GeneratedCasesTest {
  private FakeRunner fake;
  private Path solution;
  private Path generator;
  private Tools tools;

  @BeforeEach
  void start(@TempDir Path folder) {
    fake = new FakeRunner(folder);
    solution = fake.program("solution", Reply::obeying);
    generator =
        fake.program("generator", call -> Reply.printing(String.join(",", call.arguments())));
    Path validator = fake.program("validator", call -> Reply.printing(""));
    tools =
        Tools.NONE
            .withSolution(fake.program("reference", Reply::obeying))
            .withValidators(List.of(new Tools.Helper(validator, Tools.Protocol.TESTLIB)));
  }

  private Case generated(String name, String... arguments) {
    return Case.generated(
        name, Recipe.of(new ToolCall(generator, List.of(arguments))), "", FakeRunner.LINES);
  }

  private SolutionResult judge(Case... cases) {
    return fake.judge(fake.problem(cases).withTools(tools), solution);
  }

  private List<Integer> runs() {
    return Stream.of("generator", "validator", "reference")
        .map(name -> fake.calls(name).size())
        .toList();
  }

  @Test
  void aCaseIsMadeAgainOnlyWhenSomethingThatMadeItChanges() {
    CaseResult result = judge(generated("big", "5", "a b")).cases().get(0);
    assertThat(result.verdict()).isEqualTo(Verdict.AC);
    assertThat(result.testCase().input()).hasContent("5,a b");
    assertThat(result.testCase().answer()).hasContent("5,a b");
    judge(generated("renamed", "5", "a b"));
    assertThat(runs()).containsExactly(1, 1, 1);
    judge(generated("big", "5", "a", "b"));
    assertThat(runs()).containsExactly(2, 2, 2);
    fake.program("reference", call -> Reply.printing("other"));
    assertThat(judge(generated("big", "5", "a b")).verdict()).isEqualTo(Verdict.WA);
    assertThat(runs()).containsExactly(2, 3, 3);
    fake.program("generator", call -> Reply.printing("other"));
    assertThat(judge(generated("big", "5", "a b")).verdict()).isEqualTo(Verdict.AC);
    fake.program("validator", call -> Reply.exiting(1, "stricter"));
    assertThat(judge(generated("big", "5", "a b")).verdict()).isEqualTo(Verdict.JE);
  }

  @Test
  void anInputThatLeftTheCacheGetsANewAnswerIfItComesOutDifferently() {
    fake.program("generator", call -> Reply.printing("draw " + fake.calls("generator").size()));
    Folders.delete(judge(generated("a")).cases().get(0).testCase().input());
    CaseResult again = judge(generated("a")).cases().get(0);
    assertThat(again.testCase().answer()).hasContent("draw 2");
    assertThat(again.verdict()).isEqualTo(Verdict.AC);
  }

  @Test
  void casesThatAreNeverJudgedAreNeverMade() {
    Grading stop =
        Grading.of(
            Grading.OnReject.STOP,
            Grading.Verdicts.FIRST_ERROR,
            Grading.Scores.SUM,
            Grading.Points.DEFAULT);
    Problem problem =
        fake.problem(
            new CaseGroup(
                "g", List.of(fake.addCase("sample", Verdict.WA), generated("big", "1")), stop));
    assertThat(fake.judge(problem.withTools(tools), solution).verdict()).isEqualTo(Verdict.WA);
    assertThat(runs()).containsExactly(0, 0, 0);
  }

  @ParameterizedTest
  @CsvSource({
    "generator, generator.sh exited with status 1",
    "validator, made an invalid input",
    "reference, reference.sh exited with status 1"
  })
  void aFailingToolIsThatCasesJudgeErrorAndNothingIsCached(String tool, String message) {
    fake.program(
        tool,
        call ->
            new Reply("half an output", "its own words", new Exit(1, 0), ExceededLimit.NONE, 1));
    for (int time = 1; time <= 2; time++) {
      SolutionResult result = judge(generated("big", "7"), fake.addCase("stored", Verdict.AC));
      assertThat(result.cases()).map(CaseResult::verdict).containsExactly(Verdict.JE, Verdict.AC);
      assertThat(result.cases().get(0).explanation())
          .contains(message, "making the case big with generator.sh 7", "its own words");
      assertThat(fake.calls(tool)).hasSize(time);
    }
  }

  @Test
  void oneRunOfAGeneratorServesEveryFileThatItWrites() {
    fake.program(
        "generator",
        call -> {
          call.write("1", "one").write("2", "two");
          return Reply.printing("");
        });
    Recipe recipe = Recipe.of(ToolCall.of(generator));
    List<CaseResult> results =
        judge(
                Stream.of("1", "2", "3")
                    .map(
                        file ->
                            Case.generated(
                                file, recipe.withGeneratedFile(file), "", FakeRunner.LINES))
                    .toArray(Case[]::new))
            .cases();
    assertThat(results.get(1).testCase().input()).hasContent("two");
    assertThat(results)
        .map(CaseResult::verdict)
        .containsExactly(Verdict.AC, Verdict.AC, Verdict.JE);
    assertThat(results.get(2).message()).contains("did not write the file 3");
    assertThat(fake.calls("generator")).hasSize(1);
  }

  @Test
  void aStoredInputIsAnsweredAndAStoredAnswerIsKept() {
    SolutionResult result =
        judge(
            fake.addCase("input", "4\r\n", null).withRecipe(Recipe.STORED_INPUT),
            generated("answer", "5").withAnswer(fake.write("5.ans", "6")));
    assertThat(result.cases()).map(CaseResult::verdict).containsExactly(Verdict.AC, Verdict.WA);
    assertThat(fake.calls("reference")).map(FakeRunner.Call::input).containsExactly("4\n");
  }

  @Test
  void filesMustHaveTheHashesThatTheProblemLists() {
    String abc = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad";
    Case plain = generated("a", "abc");
    SolutionResult result =
        judge(
            plain.withRecipe(plain.recipe().withInputSha256(abc).withAnswerSha256(abc)),
            plain.withRecipe(plain.recipe().withInputSha256("00").withAnswerSha256(abc)),
            plain.withRecipe(plain.recipe().withInputSha256(abc).withAnswerSha256("00")));
    assertThat(result.cases())
        .map(CaseResult::verdict)
        .containsExactly(Verdict.AC, Verdict.JE, Verdict.JE);
    assertThat(result.cases().get(1).message()).startsWith("the input").contains(abc + ", not 00");
    assertThat(result.cases().get(2).message()).startsWith("the answer");
  }

  @Test
  void withNoReferenceAGeneratedCaseIsNotJudged() {
    tools = tools.withSolution(null);
    SolutionResult result = judge(generated("a", "1"));
    assertThat(result.verdict()).isEqualTo(Verdict.NJ);
    assertThat(new Results(List.of(result), List.of(), false).exitStatus()).isEqualTo(2);
  }

  @Test
  void anInteractiveCasesAnswerIsWhatTheInteractorWritesForTheReference() {
    Path interactor =
        fake.program(
            "interactor",
            call -> {
              call.write(call.arguments().get(1), "run " + fake.calls("interactor").size());
              return Reply.printing("");
            });
    Path checker =
        fake.program(
            "checker", call -> Reply.exiting(1, call.file(1) + " against " + call.file(2)));
    tools =
        tools
            .withInteractor(new Tools.Helper(interactor, Tools.Protocol.TESTLIB))
            .withCheckers(List.of(new Tools.Helper(checker, Tools.Protocol.TESTLIB)));
    assertThat(judge(generated("a", "1")).cases().get(0).message())
        .isEqualTo("run 2 against run 1");
  }

  @Test
  void casesAreMadeSideBySideWithProgress() {
    fake.program(
        "generator",
        call -> {
          UserFolder.await("both runs", () -> fake.calls("generator").size() == 2);
          return Reply.printing(call.arguments().get(0));
        });
    List<String> progress = new CopyOnWriteArrayList<>();
    Problem problem = fake.problem(generated("a", "1"), generated("b", "2")).withTools(tools);
    Problem made =
        fake.inSession(
            2,
            session ->
                GeneratedCases.now(
                    session, GeneratedCases.onDemand(session, problem, progress::add)));
    assertThat(made.cases().get(1).answer()).hasContent("2");
    assertThat(progress).contains("generating a", "generating b", "answering b");
  }
}
