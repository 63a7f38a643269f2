package judge.format.folder;

import static judge.testing.Sums.expect;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import judge.format.ProblemFiles;
import judge.support.files.Folders;
import judge.support.text.ShellWords;
import judge.testing.Judged;
import judge.testing.Sums;
import judge.testing.UserFolder;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In a flat or cph folder each source is a problem, and saving for one changes nothing else. */
class OwnFilesIT {
  @TempDir Path folder;
  private UserFolder user;

  @BeforeEach
  void makeTheUser() {
    user = new UserFolder(folder).write("in.txt", "7\n").write("want.txt", "7\n");
  }

  private void round() {
    user.write("B.sh", "cat\n")
        .addCase("B_1", "1\n", "1\n")
        .write("C.sh", "echo yes\n")
        .addCase("C_1", "1\n", "YES\n");
  }

  private void cph(String source, String tests) {
    user.write(
        ".cph/." + source + "_0a1b.prob",
        ("{'name': 'A', 'url': 'https://codeforces.com/contest/1/problem/A', 'timeLimit': 7000, 'memoryLimit': 99, 'tests': ["
                + tests
                + "]}")
            .replace('\'', '"'));
  }

  private Map<String, String> verdicts(String words) {
    return Judged.by(user, ShellWords.split("run " + words).toArray(String[]::new)).verdicts();
  }

  @Test
  void aSourceHasItsOwnSettingsSpecBruteForceAndFinds() {
    round();
    user.write("C_brute.sh", "read n; ((n == 3)) && echo NO || echo YES\n")
        .write("c.SPEC", "n; 1 <= n <= 4\n");

    expect(0, user, "C.sh --ignore-case --time 9s --remember");
    assertThat(expect(1, user, "hack C.sh --for 60s --save three").out())
        .contains("saved C_three.in");

    assertThat(verdicts("C.sh")).containsOnly(entry("C_1", "AC"), entry("C_three", "WA"));
    assertThat(verdicts("C.sh --case three")).containsOnlyKeys("C_three");
    assertThat(verdicts("C_brute.sh")).containsOnly(entry("C_1", "AC"), entry("C_three", "AC"));
    assertThat(expect(0, user, "B.sh").out()).contains("2 s", "1 of 1 case");
    assertThat(expect(2, user, "hack B.sh").err()).contains("B.spec");
    assertThat(expect(0, user, "spec C.sh").out()).contains("2 of 2 cases");
    assertThat(user.path("cases.yaml")).doesNotExist();
  }

  @Test
  void aSourceHasItsOwnGenerator() {
    round();
    user.write("B_gen.sh", "echo $1\n").write("B_brute.sh", "read n; echo $((n % 5))\n");

    expect(1, user, "stress B.sh --seed 4 --no-shrink --save five");

    assertThat(user.read("B_five.in") + user.read("B_five.ans")).isEqualTo("5\n0\n");
    assertThat(expect(2, user, "stress C.sh").err()).contains("no generator");
  }

  @Test
  void addNeedsToKnowWhoseTheCaseIs() {
    round();
    user.write("D.sh", "cat\n").write("brute.sh", "cat\n");

    assertThat(expect(2, user, "add --input in.txt --answer want.txt").err())
        .contains("B, C, D", "name the source");
    expect(0, user, "add --name B_9 --input in.txt --answer want.txt");
    expect(0, user, "add D.sh --input in.txt --answer want.txt --note mine");
    expect(0, user, "add B.sh --input in.txt");
    assertThat(expect(2, user, "add C.sh --input in.txt").err())
        .contains("brute.sh gets WA on the case C_1");

    assertThat(verdicts("B.sh")).containsOnlyKeys("B_1", "B_2", "B_9");
    assertThat(verdicts("C.sh")).containsOnlyKeys("C_1");
    assertThat(verdicts("D.sh")).containsOnlyKeys("D_1");
  }

  @Test
  void aSecondAttemptSharesTheCasesAndIsAskedBeforeItGetsItsOwn() {
    user.write("sum.sh", "cat\n").write("other.sh", "cat\n");

    expect(0, user, "add sum.sh --input in.txt --answer want.txt");
    assertThat(verdicts("other.sh")).containsOnlyKeys("sum_1");
    assertThat(expect(2, user, "add other.sh --input in.txt --answer want.txt").err())
        .contains("--name other_1");
    expect(0, user, "add other.sh --name other_1 --input in.txt --answer want.txt");

    assertThat(verdicts("other.sh")).containsOnlyKeys("other_1");
    user.write("sum_fast.sh", "cat\n");
    assertThat(verdicts("sum_fast.sh")).containsOnlyKeys("sum_1");
  }

  @Test
  void savingInACphFolderKeepsItsTestsAndLimits() {
    user.write("two_sum.sh", "echo 1\n").write("knapsack.sh", "cat\n").write("brute.sh", "cat\n");
    cph("two_sum.sh", "{'input': '1', 'output': '1'}");
    cph("knapsack.sh", "{'input': '2', 'output': '2'}");

    expect(1, user, "stress two_sum.sh --spec 'n; 1 <= n <= 9' --seed 1 --save found");
    expect(1, user, "two_sum.sh --memory 77MiB --remember");

    assertThat(verdicts("two_sum.sh"))
        .containsExactly(entry("cph-1", "AC"), entry("two_sum_found", "WA"));
    assertThat(expect(1, user, "two_sum.sh").out()).contains("7 s, 77 MiB");
    assertThat(expect(0, user, "knapsack.sh").out()).contains("7 s, 99 MiB", "1 of 1 case");
  }

  @Test
  void aCasesYamlHidesNoTestOfCphAndServesAWholeRound() {
    round();
    cph("B.sh", "{'input': '2', 'output': '3'}");
    user.write("cases.yaml", "ignore-case: true\n");

    assertThat(verdicts("B.sh")).containsExactly(entry("cph-1", "WA"), entry("B_1", "AC"));
    assertThat(verdicts("C.sh")).containsExactly(entry("C_1", "AC"));
    user.write("cases.yaml", "");
    assertThat(verdicts("B.sh")).containsOnlyKeys("cph-1", "B_1", "C_1");
  }

  @Test
  void aBlankAnswerInCphIsShownAndAnUnusedBoxIsNoTest() {
    user.write("A.sh", "read n; echo $((n * 2))\n");
    cph("A.sh", "{'input': '', 'output': ''}, {'input': '210', 'output': ' '}");

    UserFolder.Outcome run = expect(2, user, "A.sh");

    assertThat(run.out()).contains("420").doesNotContain("cph-1");
    assertThat(run.err()).contains("expected output of test 2 in cph").doesNotContain(".ans");
  }

  @Test
  void aNameThatWouldHideOtherCasesIsRefused() {
    user.write("a.sh", "cat\n").addCase("t1", "1\n", "1\n");

    assertThat(expect(2, user, "add a.sh --name a_1 --input in.txt --answer want.txt").err())
        .contains("would hide the case 't1'");
    expect(0, user, "add a.sh --input in.txt --answer want.txt");

    assertThat(verdicts("a.sh")).containsOnlyKeys("case-1", "t1");
  }

  @Test
  void aFindIsNotSavedWhereItWouldHideAZipOfTests() {
    new ProblemFiles(folder).zip("tests.zip", Map.of("1.in", "1\n", "1.ans", "1\n"));
    user.write("a.sh", "exit 1\n");

    assertThat(expect(2, user, "hack a.sh --spec 'n' --save x").err()).contains("is a zip");
  }

  @ParameterizedTest
  @CsvSource({
    "C.case.yaml, 2",
    "C.cases.yaml.txt, 2",
    "case.yml, 2",
    "B.cases.yaml, 1",
    "compose.yaml, 1"
  })
  void aMisnamedIndexIsRefused(String name, int status) {
    round();

    UserFolder.Outcome run = expect(status, user.write(name, "ignore-case: true\n"), "C.sh");

    assertThat(run.err().contains(name)).isEqualTo(status == 2);
  }

  @Test
  void aRoundWithNoCasesYetKeepsAFindToItsSource() {
    user.write("A.sh", "exit 1\n").write("B.sh", "cat\n");

    expect(1, user, "stress A.sh --spec n --save crash");

    assertThat(expect(1, user, "A.sh").out()).contains("run-time error on A_crash");
    assertThat(expect(2, user, "B.sh").err()).contains("has no cases");
  }

  @ParameterizedTest
  @CsvSource({
    "B.sh, tests/A/1, tests/B/1, tests/B/1",
    "B.sh, A/1, B/1, 1",
    "B_Two_Sum.sh, A_1, B_1, B_1"
  })
  void aSourceFindsItsTestsAsRoundsAreKept(String source, String others, String own, String name) {
    user.write(source, "cat\n")
        .write(source.replace('B', 'A'), "echo 2\n")
        .addCase(others, "1\n", "2\n")
        .addCase(own, "1\n", "1\n");

    expect(0, user, "add " + source + " --name more --input in.txt --answer want.txt");

    assertThat(verdicts(source)).hasSize(2).containsEntry(name, "AC");
    assertThat(expect(0, user, source.replace('B', 'A')).out()).contains("1 of 1 case");
  }

  @Test
  void anotherAttemptAndTheRerunOfABundleGetTheTestsOfCph() {
    UserFolder.needs("gcc");
    user.write("A.sh", "cat\n")
        .write("B.c", "int main() { return 0; }\n")
        .write("B_fast.sh", "cat\n");
    cph("A.sh", "{'input': '1', 'output': '2'}");
    cph("B.c", "{'input': '3', 'output': '3'}");

    assertThat(verdicts("B_fast.sh")).containsExactly(entry("cph-1", "AC"));
    assertThat(expect(1, user, "submit B.c --dry-run").out()).contains("run . -s B.c --case cph-1");
  }

  @Test
  void cphsCustomCheckerDecidesEvenInAFolderThatWasMoved(@TempDir Path home) {
    UserFolder moved =
        new UserFolder(home)
            .write("a.sh", "echo 1 3\n")
            .write("b.sh", "echo 1 1\n")
            .write(
                "sum.py",
                "import sys\nassert sum(map(int, open(sys.argv[2]).read().split())) == int(open(sys.argv[1]).read())\n");
    for (String source : List.of("a.sh", "b.sh")) {
      moved.write(
          ".cph/." + source + "_0a.prob",
          "{'name': 'A', 'customCheckerPath': 'C:\\\\cp\\\\sum.py', 'tests': [{'input': '4', 'output': '2 2'}, {'input': '4', 'output': ''}]}"
              .replace('\'', '"'));
    }
    assertThat(Sums.expect(0, moved, "run -s a.sh").out()).contains("2 of 2 cases passed");
    Sums.expect(1, moved, "run -s b.sh");
    Folders.delete(moved.path("sum.py"));
    assertThat(Sums.expect(2, moved, "run -s a.sh").err()).contains("sum.py, which is not there");
  }
}
