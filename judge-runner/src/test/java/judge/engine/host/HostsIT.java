package judge.engine.host;

import static judge.testing.Sums.expect;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import judge.support.text.ShellWords;
import judge.testing.Hosts;
import judge.testing.UserFolder;
import org.apache.commons.io.IOUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Resident hosts never cost a verdict. The generator prints its arguments: a habit and a number.
 */
class HostsIT {
  private static final String GENERATOR =
      """
      #include <stdio.h>
      int main(int count, char **words) { for (int i = 1; i < count; i++) puts(words[i]); }
      """;
  private static final String REFERENCE =
      """
      #include <stdio.h>
      int main(void) { int n; if (scanf("%*s %d", &n) == 1) printf("%d\\n", n); }
      """;
  private static final String SLOWER = "it gets ordinary processes";

  @TempDir Path folder;
  private UserFolder user;

  @BeforeEach
  void writePrograms() throws IOException {
    Hosts.needsLinux();
    UserFolder.needs("gcc");
    user =
        new UserFolder(folder)
            .env("JUDGE_DEBUG", "1")
            .write("gen.c", GENERATOR)
            .write("ref.c", REFERENCE);
    for (String name : List.of("solution.c", "solution.py", "Main.java.txt")) {
      user.write(name.replace(".txt", ""), IOUtils.resourceToByteArray("/judge/host/" + name));
    }
  }

  private static String command(String source, String habit, String options) {
    return "stress -s %s --generator 'gen.c %s' --reference ref.c --seed 1 --no-shrink %s"
        .formatted(source, habit.contains("{seed}") ? habit : habit + " {seed}", options);
  }

  private UserFolder.Outcome stress(int status, String source, String habit, String options) {
    return expect(status, user, command(source, habit, options));
  }

  @Test
  void onlyTheSpotChecksOfAWellBehavedProgramStartAProcess() {
    UserFolder.Outcome outcome =
        stress(0, "solution.c", "log {seed} " + user.path("log"), "--count 70");

    assertThat(outcome.out()).contains("70 inputs tried", "70 distinct");
    assertThat(outcome.err()).isEmpty();
    assertThat(logged("host")).hasSize(70).noneMatch(Hosts::isAlive);
    assertThat(logged("ordinary")).hasSize(4);
  }

  @Test
  void theHostForJavaWorksAsItIsInTheJar() {
    user.inSubprocess();
    assertThat(stress(0, "Main.java", "usual", "--count 20").err()).isEmpty();
  }

  @Test
  void isolatedAndRunUseNoHost() {
    String habit = "log {seed} " + user.path("log");
    stress(0, "solution.c", habit, "--count 5 --isolated");
    user.addCase("one", habit.replace("{seed}", "1"), "1\n");
    expect(0, user, "run -s solution.c");

    assertThat(logged("ordinary")).hasSize(6);
    assertThat(logged("host")).isEmpty();
  }

  /** The parent of each run of this kind. */
  private List<String> logged(String kind) {
    return user.read("log")
        .lines()
        .filter(line -> line.startsWith(kind))
        .map(line -> line.split(" ")[1])
        .toList();
  }

  @ParameterizedTest
  @CsvSource({"wrong, WA", "crash, RTE", "status, RTE", "spin, TLE", "flood, OLE", "hoard, MLE"})
  void aRunThatEndsBadlyGetsTheVerdictOfAnOrdinaryProcess(String habit, String verdict) {
    assertThat(
            stress(
                    1,
                    "solution.c",
                    habit,
                    "--count 9 --memory 64MiB --output-limit 1MiB --time "
                        + (verdict.equals("TLE") ? "400ms" : "20s"))
                .out())
        .contains(verdict + " on seed 7");
  }

  @Test
  void aFailureThatOnlyAHostShowsIsNotReported() {
    UserFolder.Outcome outcome = stress(0, "solution.c", "wrong-in-host", "--count 9 -j 1");

    assertThat(outcome.out()).contains("no failure: 9 inputs");
    assertThat(outcome.err()).contains("did not repeat in ordinary processes");
  }

  @Test
  void aShrunkInputThatFailsOnlyInAHostIsNotReported() {
    // Only a host, which imports ctypes, makes the numbers from 2 to 4 fail too.
    user.write(
        "strict.py",
        "import sys\nn = int(input().split()[1])\nprint(0 if n >= 5 or 'ctypes' in sys.modules and n > 1 else n)\n");
    user.write("valid.sh", "read habit n; [[ $habit == a && $n =~ ^[1-9][0-9]*$ ]]");
    user.addCase("big", "a 40\n", "40\n");

    UserFolder.Outcome outcome =
        expect(1, user, "shrink -s strict.py --reference ref.c --validator valid.sh --case big");
    assertThat(outcome.out()).contains("input:\n  a 5\n");
    assertThat(outcome.err()).contains("ordinary processes");
  }

  @Test
  void aFailureThatAHostHidIsFoundAtItsOwnSeed() {
    UserFolder.Outcome outcome = stress(1, "solution.c", "right-in-host", "--count 9 -j 1");

    assertThat(outcome.out()).contains("WA on seed 2");
    assertThat(outcome.err()).contains("the solution solution.c gave another result", SLOWER);
  }

  @Test
  void aRareOddExitIsFoundBetweenSpotChecks() {
    user.write(
        "odd.py",
        "import sys\nn = int(sys.stdin.read().split()[1])\nprint(n)\nsys.exit(0.0 if n == 7 else 0)\n");

    UserFolder.Outcome outcome = stress(1, "odd.py", "plain", "--count 9 -j 1");
    assertThat(outcome.out()).contains("RTE on seed 7");
    assertThat(outcome.err()).isEmpty();
  }

  @Test
  void aHostThatDiesIsReplaced() {
    assertThat(stress(0, "solution.c", "kill-host", "--count 20 -j 1").err()).isEmpty();
  }

  @Test
  void aProcessThatIsLeftRunningIsNoticed() {
    assertThat(stress(0, "solution.c", "stray", "--count 9").err())
        .contains("leaves a thread or process", SLOWER);
  }

  @ParameterizedTest
  @ValueSource(strings = {"Main.java", "solution.py"})
  void usualHabitsWorkInAHostAndLeaveNoState(String source) {
    UserFolder.Outcome outcome = stress(1, source, "usual", "--count 40 --time 20s -j 1");

    assertThat(outcome.out()).contains("WA on seed 37");
    assertThat(outcome.err()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "raw, 0, no failure, uses java.io.FileDescriptor.out",
    "property, 1, WA on seed 3, uses java.lang.System.setProperty",
    "daemon, 0, no failure, leaves a thread or process running"
  })
  void aJavaProgramThatCannotShareAJvmGetsItsOwn(
      String habit, int status, String result, String note) {
    UserFolder.Outcome outcome = stress(status, "Main.java", habit, "--count 3 -j 1");

    assertThat(outcome.out()).contains(result);
    assertThat(outcome.err()).contains("the solution Main.java " + note, SLOWER);
  }

  @Test
  void aJavaHostLosesUnflushedOutputAndReportsExceptionsAsAJvmDoes() {
    assertThat(stress(1, "Main.java", "unflushed", "--count 3 -j 1").err()).isEmpty();
    assertThat(stress(1, "Main.java", "throw", "--count 9 -j 1").out())
        .contains("RTE on seed 7", "ArithmeticException");
  }

  @Test
  void aGeneratorSeededByItsProcessIdIsNoticed() {
    user.write("pid.py", "import os\nprint('plain', os.getpid() + 100)\n");

    assertThat(
            expect(0, user, "stress -s solution.c --generator pid.py --reference ref.c --count 2")
                .err())
        .contains("the generator pid.py gave another result", SLOWER);
  }

  @Test
  void hostsStayInsideTheSandbox() {
    Hosts.needsSandbox();
    String habit = "peek {seed} " + user.write("secret", "").path("secret");

    stress(1, "solution.c", habit, "--count 20");
    UserFolder.Outcome outcome = stress(0, "solution.c", habit, "--count 20 --sandbox");
    // A program that lost its host would be named here.
    assertThat(outcome.err()).isEmpty();
  }

  @Test
  void hostsEndWhenTheJudgeIsKilled() {
    user.write("log", "");
    String words = command("solution.c", "log {seed} " + user.path("log"), "--for 1m -j 1");
    try (UserFolder.Running running =
        user.startJudge(ShellWords.split(words).toArray(String[]::new))) {
      UserFolder.await("a run in a host", () -> user.read("log").lines().count() > 20);
      running.signal("KILL");
      Path host = Path.of("/proc", logged("host").get(0), "exe");
      UserFolder.await("the host's end", () -> !Files.exists(host));
    }
  }
}
