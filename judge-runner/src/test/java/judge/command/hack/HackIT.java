package judge.command.hack;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import judge.testing.Sums;
import judge.testing.UserFolder;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Attacks from a spec alone, on real programs. */
class HackIT {
  private static final String ARRAY = "n; a[n]; 1 <= n <= 2e5; 1 <= a_i <= 1e9";
  private static final String SUM =
      "#include <stdio.h>\nint main() { int n, x; TYPE s = 0; scanf(\"%d\", &n); while (n--) { scanf(\"%d\", &x); s += x; } printf(\"%lld\\n\", (long long) s); }\n";

  @TempDir Path folder;
  private UserFolder user;

  @BeforeEach
  void writeASample() {
    UserFolder.needs("gcc");
    user = new UserFolder(folder).addCase("1", "2\n1 2\n", "3\n").write("input.spec", ARRAY);
  }

  @Test
  void findsAnOverflowWithNoReference() {
    user.write("a.c", SUM.replace("TYPE", "int"));
    assertThat(Sums.expect(1, user, "hack a.c --for 120s --shrink-for 2s").out())
        .contains("overflow");
  }

  @Test
  void savesALargeInputThatFailsAgain() {
    user.write(
        "a.c",
        SUM.replace("TYPE s = 0;", "long long s = 0;")
            .replace("while (n--)", "if (n > 150000) return 1; while (n--)"));
    assertThat(Sums.expect(1, user, "hack a.c --for 120s --shrink-for 1s --save big").out())
        .contains("RTE");
    assertThat(user.read("big.in").length()).isGreaterThan(300_000);
    assertThat(Sums.expect(1, user, "a.c --case big").out()).contains("RTE");
  }

  @Test
  void doesNotCallASoundSolutionWrongOrAccepted() {
    user.write("a.c", SUM.replace("TYPE", "long long"));
    assertThat(Sums.expect(0, user, "hack a.c --for 3s --time 10s").out()).doesNotContain("AC ");
  }

  @Test
  void draftsASpecAndNamesTheValueThatBreaksOne() {
    assertThat(Sums.expect(1, user, "spec --spec 'n; a[n]; a_i <= 1'").out())
        .contains("1.in", "line 2");
    assertThat(Sums.expect(2, user, "spec --spec 'a[5]; 1 <= a_i <= 3; a is distinct'").err())
        .contains("distinct");
    user.write("input.spec", "").addCase("2", "3\n5 6 7\n", "18\n");
    assertThat(Sums.expect(0, user, "spec").out()).contains("[n]");
  }

  @ParameterizedTest
  @ValueSource(strings = {"check.py", "check.cpp"})
  void aWrittenCheckerGivesAJudgeErrorUntilItIsFilledIn(String name) {
    UserFolder.needs(name.endsWith("py") ? "python3" : "g++");
    user.write("a.c", SUM.replace("TYPE", "long long"));
    Sums.expect(0, user, "spec --checker " + name);
    assertThat(Sums.expect(3, user, "a.c --checker " + name).out())
        .contains("JE")
        .doesNotContain("compile");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "hack a.c --for 2s",
        "stress a.c --count 16",
        "time a.c --scale --sizes 100 --runs 1"
      })
  void inputsThatStayBelowTheBoundsGiveNoComfort(String command) {
    user.write("a.c", SUM.replace("TYPE", "long long"))
        .write("input.spec", "n; a[n]; 2 <= n <= 500; 1 <= a_i <= 2; n <= 9 or (sum a)^2 % 4 = 3");
    assertThat(Sums.expect(2, user, command).out())
        .contains("short of the bounds", " of 500")
        .doesNotContain("safe", "not broken");
  }

  @Test
  void timesBothEndsOfASharedBoundWithNoStoredCase() {
    user = new UserFolder(folder.resolve("bare")).write("a.c", "int main() { return 0; }\n");
    assertThat(
            Sums.expect(
                    0,
                    user,
                    "time a.c --scale --sizes 100 --runs 1 --reference a.c --time 20s --spec 't tests {n; a[n]}; t <= 50; n <= 900; sum n <= 900'")
                .out())
        .contains("size-100-2", "safe");
  }
}
