package judge.command.run;

import static judge.testing.Sums.expect;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import judge.testing.UserFolder;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The short ways of saying what to judge, and the defaults in config.yaml. */
class ShortCommandsIT {
  @TempDir Path folder;
  private UserFolder user;

  @BeforeEach
  void makeFolder() {
    user = new UserFolder(folder).write("a.sh", "cat");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a.sh",
        "test a.sh",
        "run",
        "test",
        "run a.sh .",
        "run . a.sh",
        "--time 1s a.sh",
        "run -vj 1 a.sh",
        "run -- a.sh"
      })
  void aSourceIsJudgedOnTheCasesHere(String words) {
    assertThat(expect(0, user.addCase("1", "x", "x"), words).out())
        .contains(": a.sh (", "1 of 1 case passed");
  }

  @Test
  void theValueOfAnOptionIsNotTakenForTheSource() {
    user.addCase("1", "x", "y").write("yes.sh", "[ \"$(cat $2)\" = x ]");
    expect(0, user, "run --checker yes.sh a.sh");
    // The checker is not a candidate for the folder's one source either.
    assertThat(expect(0, user, "run --checker yes.sh").out()).contains(": a.sh (");
  }

  @Test
  void aFileOfAnotherExtensionNeedsItsLanguage() {
    user.addCase("1", "x", "x").write("a.txt", "cat");
    assertThat(expect(2, user, "a.txt").err()).contains("no language that the judge knows");
    expect(0, user, "a.txt --language sh");
  }

  @Test
  void severalSourcesAreNamedAndNoneIsGuessed() {
    user.addCase("1", "x", "x").write("b.sh", "cat");
    assertThat(expect(2, user, "run").err()).contains("holds a.sh, b.sh", "-s SOURCE");
  }

  @ParameterizedTest
  @ValueSource(strings = {"test", "tests", "cases"})
  void theOneSourceMayLieAboveItsTests(String tests) {
    assertThat(expect(0, user.addCase(tests + "/1", "x", "x"), "run").out()).contains(": a.sh (");
  }

  @Test
  void aPrefixOrASourceWithinNamesOneProblemOfARound() {
    for (String name : List.of("a-first", "b-second")) {
      user.write(name + "/cases.yaml", "")
          .write(name + "/main.sh", "cat")
          .addCase(name + "/1", "x", "x");
    }
    user.write("b", "a compiled program");
    assertThat(expect(0, user, "run b").out()).contains("AC b-second").doesNotContain("a-first");
    assertThat(expect(0, user, "b-second/main.sh").out())
        .contains("AC b-second")
        .doesNotContain("a-first");
    assertThat(expect(2, user, "a.sh").err())
        .contains("say which problem the solution is for: a-first, b-second");
  }

  @Test
  void aSourceInAPlainFolderIsJudgedOnTheCasesBesideIt() {
    user.addCase("a/1", "x", "x").addCase("b/test/1", "x", "y").write("b/main.sh", "echo y");

    assertThat(expect(0, user, "b/main.sh").out()).contains("AC b:");
    assertThat(expect(2, user, "gone.sh").err()).contains("gone.sh: no such file");
  }

  @Test
  void theCheckoutsProblemsAreNotMistakenForTheSourceHere(@TempDir Path checkout) {
    new UserFolder(checkout)
        .write("villa/cases.yaml", "solution: own.sh")
        .write("villa/own.sh", "cat")
        .addCase("villa/1", "x", "x");

    assertThat(expect(2, user.env("JUDGE_CASES", checkout.toString()), "run").err())
        .contains("no cases here for a.sh");
  }

  @Test
  void aSourceWithNoCasesIsToldSo(@TempDir Path checkout) {
    new UserFolder(checkout).write("villa/cases.yaml", "").write("keytask/cases.yaml", "");
    assertThat(expect(2, user.env("JUDGE_CASES", checkout.toString()), "a.sh").err())
        .contains("no cases here for a.sh", "(keytask, villa)", "--input");
    assertThat(expect(2, user, "b.sh").err()).contains("b.sh: no such file");
  }

  @Test
  void ignoreCaseKeepsTheRestOfTheComparison() {
    user.addCase("1", "yes 1.0\n", "YES 1.01\n").write("cases.yaml", "tolerance: 0.1");
    expect(1, user, "a.sh");
    expect(0, user, "a.sh --ignore-case");
    user.write("cases.yaml", "ignore-case: true");
    expect(0, user, "a.sh --tolerance 0.1");
    user.write("check.sh", "exit 0");
    assertThat(expect(2, user, "a.sh --checker check.sh --ignore-case").err())
        .contains("judged by a checker");
  }

  @Test
  void aWideToleranceIsRefused() {
    assertThat(expect(2, user.addCase("1", "1.0", "9.0"), "a.sh --tolerance 1e6").err())
        .contains("did you mean 1e-6");
  }

  @Test
  void aTestingToolWithArgumentsNeedsNoCases() {
    user.write("reply.sh", "read n; echo $n");
    user.write("tool.sh", "echo $1; read n; [ \"$n\" = 7 ]");
    expect(0, user, "reply.sh --interactor 'tool.sh 7'");
    user.write("cases.yaml", "interactive: true");
    expect(1, user, "reply.sh --interactor 'tool.sh 8'");
    assertThat(expect(2, user, "reply.sh").err()).contains("is interactive", "--interactor");
  }

  @ParameterizedTest
  @CsvSource({"--compare tokens, 0", "--checker no.sh, 1", "'', 2"})
  void anOptionStandsInForAValidatorThatIsAbsent(String option, int status) {
    user.write("p/problem.yaml", "validation: custom")
        .addCase("p/data/secret/1", "x\n", "x\n")
        .write("no.sh", "exit 1");
    expect(status, user, "run p a.sh --time 1s " + option);
  }

  @Test
  void theConfigsLibraryIsUsedUnlessAnotherIsTyped() {
    UserFolder.needs("python3");
    user.env("HOME", folder.resolve("home").toString())
        .write(".config/judge/config.yaml", "\ufeffSource-Path: ~/lib\r\n")
        .write("home/lib/word.py", "WORD = 'x'")
        .write("other/word.py", "WORD = 'y'")
        .write("p/main.py", "import word\nprint(word.WORD)")
        .addCase("p/1", "", "x\n");
    expect(0, user, "run p");
    assertThat(expect(1, user, "run p --source-path other").out()).contains("got 'y'");
    expect(0, user, "add p --input a.sh --reference p/main.py");
    assertThat(user.read("p/case-1.ans")).isEqualTo("x\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "source-path: [gone] | a.sh | config.yaml:1: source-path: there is no folder",
        "sourcepath: lib | a.sh | the nearest known key is 'source-path'",
        "language: cobol | new x | config.yaml:1: language: 'cobol' is not one of java",
        "template: t.cpp | new x | config.yaml:1: template: there is no file"
      })
  void aBadConfigIsNamed(String yaml, String words, String message) {
    user.addCase("1", "x", "x").write(".config/judge/config.yaml", yaml);
    assertThat(expect(2, user, words).err()).contains(message);
  }
}
