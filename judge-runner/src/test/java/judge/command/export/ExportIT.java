package judge.command.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import judge.testing.Sums;
import judge.testing.UserFolder;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Subtasks, tools in CMS's protocols, and what an export makes of them. */
class ExportIT {
  private static final String INDEX =
"""
solution: right.sh
checker: {source: check.sh, protocol: cms}
subtasks:
  - {name: small, points: 30, cases: small, spec: 'n <= 5'}
  - {name: all, points: 70, cases: '*'}
spec: 'n; 1 <= n <= 100'
solutions:
  - {source: half.sh, score: 65}
  - {source: small.sh, expect: {small: AC, all: WA}}
""";

  @TempDir Path folder;
  private UserFolder user;

  @BeforeEach
  void writeTheProblem() {
    user =
        new UserFolder(folder)
            .write("p/cases.yaml", INDEX)
            .addCase("p/small", "2\n", "2\n")
            .addCase("p/large", "50\n", "50\n")
            .write(
                "p/check.sh",
                "read a <$2; read o <$3; case $o in $a) echo 1.0 ;; 51) echo 0.5 ;; *) echo 0.0 ;; esac\n")
            .write("p/right.sh", "cat\n")
            .write("p/half.sh", "read n; echo $((n + n / 50))\n")
            .write("p/small.sh", "echo 2\n");
  }

  @Test
  void aResultShortOfTheFullScoreIsHeadedPartial() {
    assertThat(Sums.expect(1, user, "run p -s p/half.sh --json r.json --html r.html").out())
        .contains("partial p:")
        .doesNotContain("AC p:");
    assertThat(user.json("r.json").at("/results/0/score").asDouble()).isEqualTo(65);
    assertThat(user.read("r.html")).contains("35 of 70, lost on large", "earned 50% of its points");
  }

  @Test
  void verifyHoldsACaseToItsSubtasksConstraints() {
    Sums.expect(0, user, "verify p");
    user.addCase("p/small", "6\n", "6\n").write("p/small.sh", "echo 6\n");
    assertThat(Sums.expect(1, user, "verify p").out()).contains("n <= 5");
  }

  @ParameterizedTest
  @CsvSource({"icpc, out.zip", "icpc, out", "folder, out"})
  void anExportGivesTheSameScoresAndReplacesNothing(String target, String out) {
    String export = "export p --no-sandbox --to " + target + " -o " + out;
    assertThat(Sums.expect(0, user, export).out())
        .contains("half.sh: partial, score 65", "small.sh: partial, score 30");
    user.judge("run", out, "-s", "p/half.sh", "--no-sandbox", "--json", "r.json");
    assertThat(user.json("r.json").at("/results/0/score").asDouble()).isEqualTo(65);
    assertThat(Sums.expect(2, user, export).err()).contains("already there");
  }

  @Test
  void whatTheTargetCannotExpressIsRefusedByName() {
    user.write("p/cases.yaml", INDEX + "files: {input: a.in}\n");
    assertThat(Sums.expect(2, user, "export p --to icpc -o out").err())
        .contains("files in place of standard input");
    assertThat(user.path("out")).doesNotExist();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "manager: talk.sh | read n; exec 4>$2 3<$1; echo $n >&4; read o <&3; [ \"$o\" = $n ] && echo 1 #OR# echo 0",
        "interactor: talk.sh | read n <$1; echo $n; read o; [ \"$o\" = $n ]"
      })
  void anInteractiveToolGetsAnAdapter(String key, String script) {
    user.write(
            "p/cases.yaml",
            key + "\nsolution: right.sh\nsolutions: [{source: small.sh, expect: WA}]\n")
        .write("p/talk.sh", script.replace("#OR#", "||") + "\n")
        .write("p/right.sh", "read n; echo $n\n")
        .write("p/small.sh", "read n; echo 2\n");
    assertThat(Sums.expect(0, user, "export p --no-sandbox --to icpc -o out").out())
        .contains("same right.sh: AC", "same small.sh: WA");
  }
}
