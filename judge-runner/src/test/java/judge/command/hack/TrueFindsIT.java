package judge.command.hack;

import static judge.testing.Sums.expect;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import judge.testing.Sums;
import judge.testing.UserFolder;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What hack and stress call a failure, and what they only doubt. */
class TrueFindsIT {
  private static final String TESTS = "t tests {n; a[n]}; 1 <= t <= 6; 1 <= n <= 4; 1 <= a_i <= 9";
  private static final String SUMS =
      "read t; s=0; for ((k = 1; k <= t; k++)); do RESET; read n; read -a a; for x in ${a[@]}; do ((s += x)); done; echo \"LABEL$s\"; done\n";
  // It takes as many milliseconds as COST says.
  private static final String BURN =
      """
      #include <stdio.h>
      #include <time.h>
      int main() { long n; scanf("%ld", &n); while (clock() < (COST) * (CLOCKS_PER_SEC / 1000)) {} puts("ok"); }
      """;

  @TempDir Path folder;
  private UserFolder user;

  @BeforeEach
  void makeTheUser() {
    user = new UserFolder(folder);
  }

  @Test
  void aRunJustOverTheLimitIsNoFind() {
    UserFolder.needs("gcc");
    user.write("a.c", BURN.replace("COST", "n == 1 ? 1060 : 0"))
        .write("input.spec", "n; 1 <= n <= 1000");
    user.write("gen.sh", "echo $1");
    assertThat(
            expect(2, user, "stress a.c --generator gen.sh --time 1s --seed 1 --count 3 --isolated")
                .out())
        .contains("near the limit (1.", "of 1 s", "input kept in")
        .doesNotContain("TLE");
  }

  @Test
  void theSearchClimbsFromACostlyInputToAClearFailure() {
    UserFolder.needs("gcc");
    // No pattern gives a value in the band that fails, but the cost rises towards it.
    user.write("a.c", BURN.replace("COST", "n > 3000 ? 0 : n > 2400 ? 9000 : n / 25"))
        .write("input.spec", "n; 1 <= n <= 1000000");
    assertThat(expect(1, user, "hack a.c --time 100ms --for 120s").out())
        .containsPattern("TLE on n = (2[4-9]\\d\\d|3000) ");
  }

  @Test
  void aReferenceThatCrashesIsPutDownToTheSpecAndTheSearchGoesOn() {
    user.write("input.spec", "n; 1 <= n <= 40")
        .addCase("1", "2\n", "2\n")
        .write("brute.sh", "read n; ((n % 2 == 0)) && echo $n")
        .write("right.sh", "cat")
        .write("wrong.sh", "read n; echo $((n % 2 == 1 || n == 30 ? 0 : n))");
    UserFolder.Outcome found = expect(1, user, "hack wrong.sh --for 120s");
    assertThat(found.out()).contains("WA on n = 30 ", "legal as far as the spec goes");
    assertThat(found.err()).contains("guarantee of the statement that the spec lacks");
    assertThat(expect(2, user, "stress right.sh --seed 1 --count 30").out())
        .contains("the reference failed on")
        .doesNotContain("no failure");
    // A validator says that the input is legal, so then the reference is at fault.
    user.write("valid.sh", "exit 0");
    expect(3, user, "stress right.sh --seed 1 --count 30 --validator valid.sh");
  }

  @Test
  void aFindKeepsToWhatEveryStoredCaseHasIfItCan() {
    user.write("input.spec", "n; a[n]; b[n]; 1 <= n <= 6; 1 <= a_i, b_i <= 9")
        .addCase("1", "2\n1 2\n2 1\n", "3\n")
        .addCase("2", "1\n4\n4\n", "4\n")
        .write("brute.sh", Sums.RIGHT)
        .write("second.sh", Sums.RIGHT.replace("read -a a;", "read; read -a a;"))
        .write(
            "short.sh",
            Sums.RIGHT.replace("read -a a;", "read; read -a a;").replace("${a[@]}", "${a[@]:0:5}"));
    assertThat(expect(1, user, "hack short.sh --for 120s --save x").out())
        .contains("WA on n = 6 ")
        .doesNotContain("every stored case");
    expect(0, user, "spec --spec 'n; a[n]; b[n]; b is rearranged a'");
    assertThat(expect(1, user, "hack second.sh --count 60").out())
        .contains("every stored case has 'b is rearranged a'");
  }

  @Test
  void theHeadlineHasOnlyThePatternsThatMatter() {
    user.write("input.spec", "n; a[n]; b[n]; 1 <= n <= 30000; 1 <= a_i, b_i <= 1e9")
        .write(
            "a.sh",
            "awk 'NR == 3 { for (i = 1; i <= NF; i++) if ($i != 1) exit; if (NF > 20000) exit 1 }'");
    assertThat(
            expect(1, user, "hack a.sh --for 120s --time 20s --shrink-for 60s")
                .out()
                .lines()
                .filter(line -> line.startsWith("RTE on"))
                .findFirst()
                .orElseThrow())
        .contains("each b = 1 ")
        .doesNotContain(" a ");
  }

  @Test
  void halfMarksAreAFailure() {
    user.write("a.sh", "cat")
        .write("check.sh", "echo 0.5")
        .addCase("1", "1\n", "1\n")
        .write(
            "cases.yaml",
            "checker: {source: check.sh, protocol: cms}\nspec: n; 1 <= n <= 9\nsubtasks: [{name: all, points: 10, cases: '*'}]");
    assertThat(expect(1, user, "hack a.sh").out()).contains("partial on n = 1 ");
    assertThat(expect(1, user, "stress a.sh").out()).contains("partial on seed");
  }

  @Test
  void aReferenceThatIsNotBuiltInTimeGivesNoComfort() {
    user.write("input.spec", "n; 1 <= n <= 9")
        .write("a.sh", "cat")
        .write("brute.slow", "")
        .write(
            "languages.yaml",
            "slow: {name: Slow, extensions: [slow], compile: 'sh -c \"sleep 100\" {sources}', run: cat, version: 'true'}")
        .env("JUDGE_LANGUAGES", user.path("languages.yaml").toString());
    assertThat(
            expect(2, user, "hack a.sh --for 1s --compile-time 110s --reference brute.slow").out())
        .contains("no output was checked in time")
        .doesNotContain("small inputs");
  }

  @Test
  void carriedStateIsFoundWhereAStoredAnswerShowsTheTestsToBeIndependent() {
    // The sum is reset only after a test of one value.
    user.write("input.spec", TESTS)
        .write("a.sh", SUMS.replace("RESET", "((n == 1)) && s=0").replace("LABEL", "Case #$k: "))
        .addCase("1", "2\n1\n5\n2\n1 2\n", "Case #1: 5\nCase #2: 3\n");
    assertThat(expect(1, user, "hack a.sh --for 120s").out())
        .contains("when it is run alone: state is carried over");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      textBlock =
          """
      s=0  @ '$k '       @ 2/1/5/1/3 @ 1 5/2 3 @ true
      s=0  @ '$((k-1)):' @ 2/1/5/1/3 @ 0:5/1:3 @ true
      true @ ''          @ 2/1/5/1/3 @ 5/8     @ false
      true @ ''          @ 1/1/5     @ 5       @ false
      """)
  void numberedLinesAndSharedStateAreNoFinds(
      String reset, String label, String input, String answer, boolean checked) {
    user.write("input.spec", TESTS)
        .write("a.sh", SUMS.replace("RESET", reset).replace("LABEL", label))
        .addCase("1", input.replace('/', '\n') + "\n", answer.replace('/', '\n') + "\n");
    String said = expect(0, user, "hack a.sh --count 120 --time 20s").out();
    assertThat(said.contains("with sub-tests alone")).as(said).isEqualTo(checked);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      textBlock =
          """
      true @ ''    @ 1/1/5     @ 5       @ 1 @ FAIL sub-tests alone: a.sh, on the case big
      true @ ''    @ 2/1/5/1/3 @ 5/8     @ 0 @ write 'times' for 'tests'
      s=0  @ '$k ' @ 1/1/5     @ 1 5     @ 0 @ ok   sub-tests alone
      s=0; o=(_ 1st 2nd 3rd 4th 5th 6th) @ '${o[k]} ' @ 1/1/5 @ 1st 5 @ 0 @ ok   sub-tests alone
      s=0; ((k == 1)) && echo SUMS || echo ---- @ '' @ 1/1/5 @ SUMS/5 @ 0 @ ok   sub-tests alone
      s=0; o=(_ A B C D E F) @ 'Game ${o[k]}: ' @ 1/1/5 @ Game A: 5 @ 0 @ ok   sub-tests alone
      """)
  void verifyRunsTheModelOnSubTestsAlone(
      String reset, String label, String input, String answer, int status, String said) {
    user.write("input.spec", TESTS)
        .write("a.sh", SUMS.replace("RESET", reset).replace("LABEL", label))
        .addCase("sample", input.replace('/', '\n') + "\n", answer.replace('/', '\n') + "\n")
        .write(
            "cases.yaml",
            "solution: a.sh\ncases: [{name: big, from-spec: '1 100 reach t=greatest'}]");
    assertThat(expect(status, user, "verify .").out()).contains(said);
  }

  @Test
  void aReferenceThatStallsOnAShortInputIsShownIt() {
    user.write("input.spec", "n; 1 <= n <= 9")
        .addCase("1", "1\n", "1\n")
        .write("a.sh", "cat")
        .write("brute.sh", "read n; ((n == 2)) && sleep 60; echo $n")
        .write("cases.yaml", "limits: {tools: {time: 300ms}}");
    assertThat(user.judge("stress", "a.sh", "--seed", "1", "--count", "12").err())
        .contains("the spec lacks", "\n  2\n");
  }

  @Test
  void maxSizeHoldsEveryInputOfHackDown() {
    user.write("input.spec", "n; a[n]; 1 <= n <= 1e5; 1 <= a_i <= 1e9")
        .addCase("1", "2\n1 2\n", "")
        .write("a.sh", "read n x; read -a a; ((n < 6 && a[0] < 99))");
    assertThat(expect(0, user, "hack a.sh --max-size 3 --count 100").out())
        .contains("up to size 3");
  }

  @Test
  void shrinkingWritesNoNegativeZero() {
    user.write("input.spec", "x; x is real(2); -9 <= x <= 9").write("a.sh", "! grep -q -- -");
    assertThat(expect(1, user, "stress a.sh --seed 1").out())
        .contains("input:\n  -")
        .doesNotContainPattern("-0\\.0+\n");
  }
}
