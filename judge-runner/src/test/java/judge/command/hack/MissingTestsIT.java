package judge.command.hack;

import static judge.testing.Sums.expect;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import judge.testing.UserFolder;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** How a setter learns what the cases lack, and adds it. */
class MissingTestsIT {
  private static final String INDEX =
      """
      solution: right.sh
      spec: n; 1 <= n <= 1000
      limits: {time: 20s}
      subtasks:
        - {name: small, points: 30, cases: 'small/*', spec: 'n <= 20'}
        - {name: all, points: 70, cases: '*'}
      """;

  @TempDir Path folder;
  private UserFolder user;

  @BeforeEach
  void writeTheProblem() {
    user =
        new UserFolder(folder)
            .write("cases.yaml", INDEX)
            .write("right.sh", "cat")
            .addCase("small/1", "1\n", "1\n")
            .addCase("large", "300\n", "300\n");
  }

  private void wrongWhere(String name, String condition) {
    user.write(name, "read n; echo $((" + condition + " ? 0 : n))");
  }

  @Test
  void verifyListsUnreachedBoundsForEachSubtaskAndShowsAGrid() {
    wrongWhere("w.sh", "n > 20");
    user.write("cases.yaml", INDEX + "solutions: [{source: w.sh, score: 30}]");
    assertThat(expect(0, user, "verify .").out())
        .contains(
            "bounds of the subtask small: no case has n = 20 (the greatest is 1)\n",
            "bounds of the subtask all: no case has n = 1000 (the greatest is 300)\n")
        .containsPattern(
            "small \\(30\\) +all \\(70\\) +score\n +right.sh +AC +AC +100\n +w.sh +AC +WA +30\n");
  }

  @Test
  void aRecipeThatNamesASubtaskKeepsToItAndJoinsIt() {
    user.write(
        "cases.yaml",
        INDEX + "cases: [{name: top, from-spec: '1 100 reach n=greatest', subtask: small}]");
    assertThat(expect(0, user, "verify .").out())
        .contains("bounds of the subtask small: each is reached");
    user.write("cases.yaml", user.read("cases.yaml").replace("subtask: small", "subtask: smal"));
    assertThat(expect(2, user, "verify .").err()).contains("cases.yaml", "the nearest is 'small'");
  }

  @Test
  void verifySaysWhenNearlyAllAnswersAreTheSame() {
    user =
        new UserFolder(folder.resolve("many"))
            .write("input.spec", "t tests {n}; t <= 20; n <= 9")
            .addCase("1", "12\n" + "1\n".repeat(12), "NO\n".repeat(11) + "YES\n");
    assertThat(expect(0, user, "verify .").out())
        .contains("nearly all are the same: 11 of 12 are 'NO'");
    user.addCase("2", "2\n1\n1\n", "YES\nYES\n");
    assertThat(expect(0, user, "verify .").out()).doesNotContain("nearly all");
  }

  @Test
  void aSearchKeepsToItsSubtask() {
    wrongWhere("w.sh", "n > 20");
    wrongWhere("edge.sh", "n >= 20");
    assertThat(expect(0, user, "hack -s w.sh --subtask small --count 80").out())
        .contains("subtask small", "not broken");
    expect(1, user, "stress -s edge.sh --subtask small --seed 1 --save small/edge");
    assertThat(user.read("small/edge.in")).isEqualTo("20\n");
    assertThat(expect(2, user, "hack -s w.sh --subtask tiny").err()).contains("--subtask", "small");
  }

  @Test
  void allAddsTheFewCasesThatCatchEverySolution() {
    wrongWhere("a.sh", "n > 900");
    wrongWhere("b.sh", "n == 1000");
    wrongWhere("c.sh", "n == 20");
    wrongWhere("d.sh", "n == 300");
    user.write(
        "cases.yaml",
        INDEX
            + """
        solutions:
          - {source: a.sh, expect: WA}
          - {source: b.sh, expect: WA}
          - {source: c.sh, expect: {small: WA}}
          - {source: d.sh, expect: WA}
        """);
    expect(1, user, "verify .");
    assertThat(expect(1, user, "hack --all --count 150 --save new").out())
        .contains("d.sh already gets WA on the case large", "a missing test catches a.sh, b.sh\n");
    assertThat(user.read("new-1.in") + user.read("small/new-2.in")).isEqualTo("1000\n20\n");
    expect(0, user, "verify .");
    assertThat(expect(0, user, "hack --all --count 60").out())
        .contains("no missing test was found");
  }

  @Test
  void aWrongSolutionThatNothingCatchesIsNotSettled() {
    user.write("same.sh", "cat -")
        .write("cases.yaml", INDEX + "solutions: [{source: same.sh, expect: WA}]");
    assertThat(expect(2, user, "hack --all --count 60").out())
        .contains("not settled: same.sh should fail");
    assertThat(expect(2, user, "hack --all -s same.sh").err()).contains("name no source");
  }

  @Test
  void aScoreIsHeldInEachSubtaskAndEachCaseGetsANameThatCounts() {
    wrongWhere("big.sh", "n > 900");
    wrongWhere("edge.sh", "n == 20 || n == 300");
    user.addCase("big/1", "300\n", "300\n")
        .write(
            "cases.yaml",
            INDEX.replace("'*'", "['small/*', 'big/*', large]")
                + "solutions: [{source: big.sh, score: 30}, {source: edge.sh, score: 0}]");
    expect(1, user, "hack --all --count 150 --save h");
    assertThat(user.path("big/h-1.in")).exists();
    assertThat(user.read("small/h-2.in")).isEqualTo("20\n");
    expect(0, user, "verify .");
  }

  @Test
  void aFindThatNoPatternFitsNamesItsSubtaskAndIsNoSample() {
    wrongWhere("edge.sh", "n == 20");
    user.addCase("sample/1", "1\n", "1\n")
        .write("cases.yaml", INDEX.replace("'small/*'", "sample"));
    expect(1, user, "hack -s edge.sh --subtask small --save h");
    assertThat(expect(1, user, "run -s edge.sh").out()).contains("score 0 of 100");
    assertThat(user.path("h.in")).exists();
  }
}
