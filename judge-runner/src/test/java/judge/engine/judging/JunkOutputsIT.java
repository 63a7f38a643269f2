package judge.engine.judging;

import static judge.testing.Sums.expect;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import judge.support.text.ShellWords;
import judge.testing.UserFolder;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A checker is blind only if it rejects nothing on any case. */
class JunkOutputsIT {
  // Any output will do unless the number is a multiple of 7.
  private static final String LENIENT = "read n <$1; ((n % 7)) || grep -qix seven $2\n";
  private static final String INDEX = "solution: right.sh\nchecker: check.sh\n";

  @TempDir Path folder;
  private UserFolder user;

  @BeforeEach
  void writePrograms() {
    user =
        new UserFolder(folder)
            .write("p/cases.yaml", INDEX)
            .write("p/check.sh", LENIENT)
            .write("p/gen.sh", "echo $1\n")
            .write("p/right.sh", "read n; ((n % 7)) && echo anything at all $n || echo seven\n")
            .write("class/mine.sh", "echo Seven\n");
  }

  private void addCases(int count) {
    for (int n = 1; n <= count; n++) {
      user.addCase("p/" + n, n + "\n", n % 7 == 0 ? "seven\n" : "anything at all " + n + "\n");
    }
  }

  private void onlyABlindCheckerFails(String command) {
    assertThat(expect(0, user, command).toString()).doesNotContain("junk");
    UserFolder.Outcome blind = user.write("p/check.sh", "exit 0\n").judge(command.split(" "));
    assertThat(blind.status()).as("%s", blind).isNotZero();
    assertThat(blind.toString()).contains("accepts junk");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "run p -s class/mine.sh -j 1",
        "run p -s class/mine.sh -j 4",
        "run p -s class/mine.sh --case 1",
        "verify p",
        "verify p --case 1",
        "grade p --submissions class --no-sandbox"
      })
  void oneStoredCaseIsEnough(String command) {
    addCases(8);
    onlyABlindCheckerFails(command);
  }

  @Test
  void aGeneratedCaseIsEnough() {
    user.write(
        "p/cases.yaml",
        INDEX + "cases: [{name: a, generate: gen.sh 1}, {name: b, generate: gen.sh 7}]\n");
    onlyABlindCheckerFails("run p -s class/mine.sh -j 1");
  }

  @Test
  void noCaseIsMadeAfterTheOneThatShowsIt() {
    String log = "echo $1 | tee -a " + user.path("made") + "\n";
    user.write("p/gen.sh", log).write("p/cases.yaml", INDEX + "generator: gen.sh\n");
    expect(0, user.addCase("p/1", "1\n", "1\n"), "run p -s class/mine.sh");
    assertThat(user.read("made").lines()).hasSize(7);
  }

  @Test
  void aSearchNeedsNoStoredCase() {
    onlyABlindCheckerFails("stress p -s class/mine.sh --generator p/gen.sh --seed 1 --count 3");
  }

  @Test
  void aSearchByASpecNeedsNoStoredCase() {
    user.write("p/input.spec", "n\n1 <= n <= 7\n").write("p/cases.yaml", "checker: check.sh\n");
    user.write("p/check.sh", "read n <$1; ((n == 1)) || grep -qix seven $2\n");
    onlyABlindCheckerFails("stress p -s class/mine.sh --reference p/right.sh --seed 1 --count 9");
  }

  @Test
  void aCheckerThatTakesJunkForNoStillRejectsYes() {
    user.addCase("p/1", "1\n", "NO\n")
        .write("p/check.sh", "[ $(grep -cix yes $2) = $(grep -cix yes $3) ]\n");
    onlyABlindCheckerFails("run p -s class/mine.sh");
  }

  @Test
  void probingCostsOneRunOrAboutOneForEachCase() {
    addCases(30);
    String counting = "echo >>" + user.path("runs") + "\n";
    expect(0, user.write("p/check.sh", counting + "grep -q Seven $2"), "run p -s class/mine.sh");
    assertThat(user.read("runs")).hasSize(30 + 1);

    expect(3, user.write("runs", "").write("p/check.sh", counting), "run p -s class/mine.sh");
    assertThat(user.read("runs").length()).isLessThan(3 * 30);
  }

  @Test
  void aTestingToolHasToFailJunkOnOneCaseOnly() {
    addCases(7);
    user.write("p/cases.yaml", "solution: right.sh\n");
    String run = "run p -s class/mine.sh -j 1 --interactor 'tool.sh {input} {solution}'";
    user.write("tool.sh", "read said < <($2); read n <$1; ((n % 7)) || [ \"$said\" = Seven ]\n");
    expect(0, user, run);

    user.write("tool.sh", "read said < <($2)\n");
    assertThat(user.judge(ShellWords.split(run).toArray(String[]::new)).out()).contains("NJ");
  }
}
