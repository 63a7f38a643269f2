package judge.command.add;

import static judge.testing.Sums.expect;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import judge.testing.Sums;
import judge.testing.UserFolder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code judge add}. */
class AddIT {
  @TempDir Path folder;

  @Test
  void addsACleanCaseWithTheReferencesAnswer() {
    UserFolder user = Sums.in(folder);
    UserFolder.Outcome added =
        user.judgeWithInput(
            "\ufeff1\r\n5\r\n", "add", "p", "--name", "more/two", "--input", "-", "--note", "a: b");
    assertThat(added.out()).contains("answer from the reference p/right.sh");
    assertThat(added.err()).contains("'one' has the same input");
    assertThat(user.read("p/more/two.in") + user.read("p/more/two.ans")).isEqualTo("1\n5\n5\n");
    assertThat(user.read("p/cases.yaml"))
        .isEqualTo(Sums.INDEX + "  - name: more/two\n    note: \"a: b\"\n");
  }

  @Test
  void keepsAnAnswerThatDisagreesAndAStrayOne() {
    UserFolder user =
        Sums.in(folder).write("in", "1\n6\n").write("ans", "7\n").write("p/two.ans", "mine");
    assertThat(expect(0, user, "add p --name two --input in --answer ans").err())
        .contains("disagree");
    assertThat(user.read("p/two.ans") + user.read("p/two.ans.bak")).isEqualTo("7\nmine");
  }

  @Test
  void aRefusalChangesNothing() {
    UserFolder user =
        Sums.in(folder).write("in", "1\n6\n").write("bad", "2\n6\n").write("dies.sh", "exit 9");
    user.write("p/inner/cases.yaml", "");
    List<String> before = Sums.files(user, "p");
    Map.of(
            "--name x --input bad", "bad count",
            "--name ONE --input in", "is taken",
            "--name ../x --input in", "leaves the problem's folder",
            "--name inner/x --input in", "nothing was added",
            "--name x --input in --reference dies.sh", "the reference dies.sh exited with status 9")
        .forEach(
            (words, cause) -> assertThat(expect(2, user, "add p " + words).err()).contains(cause));
    assertThat(Sums.files(user, "p")).isEqualTo(before);
    assertThat(Sums.files(user, "p/inner")).containsExactly("cases.yaml");
    assertThat(user.read("p/cases.yaml")).isEqualTo(Sums.INDEX);
  }

  @Test
  void sixAtOnceAllLand() {
    UserFolder user = Sums.in(folder);
    user.command(
        "sh",
        "-c",
        "for i in 1 2 3 4 5 6; do printf '1\\n%s\\n' $i | \"$JUDGE\" add p --input - & done; wait");
    assertThat(user.read("p/cases.yaml"))
        .contains("case-1", "case-2", "case-3", "case-4", "case-5", "case-6");
    assertThat(expect(0, user, "run p").out()).contains("7 of 7 cases passed");
    assertThat(Sums.files(user, "p")).noneMatch(name -> name.startsWith("."));
  }

  @ParameterizedTest
  @ValueSource(strings = {".judge-lock", "two.ans", "two.in"})
  void aKillAsAFileAppearsLeavesAProblemThatLoadsAndTakesCases(String file) {
    UserFolder user = Sums.in(folder).write("in", "1\n6\n").env("TMPDIR", folder.toString());
    try (UserFolder.Running add = user.startJudge("add", "p", "--name", "two", "--input", "in")) {
      // The writes are a few milliseconds apart, so a sleep would miss them.
      UserFolder.await(
          file,
          () -> !add.process().isAlive() || Files.exists(user.path("p/" + file)),
          Thread::onSpinWait);
      add.process().destroyForcibly();
      add.finish();
    }
    int cases = Files.exists(user.path("p/two.in")) ? 3 : 2;
    expect(0, user, "add p --name three --input in");
    assertThat(user.read("p/cases.yaml")).startsWith(Sums.INDEX);
    assertThat(expect(0, user, "run p").out()).contains(cases + " of " + cases + " cases passed");
  }

  @Test
  void aPlainFolderStaysPlainAndKeepsItsEndings() {
    UserFolder user =
        new UserFolder(folder).write("t/1.in", "1\n").write("t/1.out", "1\n").write("two", "2\n");
    expect(0, user, "add t --name 2 --input two --answer two");
    assertThat(Sums.files(user, "t")).containsExactly("1.in", "1.out", "2.in", "2.out");
  }

  @Test
  void aCaseWithNoNameIsNumberedAndItsAnswerShown() {
    UserFolder user = Sums.in(folder).write("in", "2\n6 7\n").write("p/Case-2.ans", "mine");
    assertThat(expect(0, user, "add p --input in").out())
        .contains("added p/case-1.in")
        .endsWith("answer:\n  13\n");
    assertThat(expect(0, user, "add p --input in").out()).contains("added p/case-3.in");
    assertThat(user.read("p/Case-2.ans")).isEqualTo("mine");
  }

  @Test
  void theSolutionBeingWrittenGivesNoAnswerUnasked() {
    UserFolder user =
        new UserFolder(folder).write("p/a.sh", "cat").write("in", "1\n").write("brute.sh", "cat");
    assertThat(expect(2, user, "add p --input in").err())
        .contains("p/a.sh, the very solution", "--answer", "--reference");
    assertThat(Sums.files(user, "p")).containsExactly("a.sh");
    expect(0, user, "add p --input in --reference brute.sh");
    expect(0, user, "add p --input in --answer in");
  }

  @Test
  void aNameThatWindowsReservesIsWarnedOf() {
    UserFolder user = Sums.in(folder).write("in", "1\n6\n");
    assertThat(expect(0, user, "add p --name Con --input in").err())
        .contains("'Con.in' is reserved for a device on Windows");
    assertThat(expect(0, user, "add p --name console --input in").err()).doesNotContain("Windows");
  }
}
