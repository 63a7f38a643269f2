package judge.engine.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import judge.support.files.TextFiles;
import judge.testing.Hosts;
import judge.testing.Judged;
import judge.testing.UserFolder;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Misbehaving native programs get the real judge's verdict, whoever runs them and however many at
 * once.
 */
class ProgramsIT {
  // What the program is told to do, and a pattern for its verdict and message.
  private static final String[][] SLOW_ACTS = {
    {"burn 20000", "TLE stopped at the CPU time limit of 300 ms"},
    {"sleep 60", "TLE stopped at the wall-clock cap of 1.6 s.*"},
    {"threads 200", "TLE .*CPU time.*"},
    {"children 200", "TLE .*CPU time.*"},
    {"orphans 200", "TLE .*CPU time.*"},
  };
  // These get ample time, since touching fresh memory can cost a virtual machine much of it.
  private static final String[][] OTHER_ACTS = {
    {"nothing", "AC "},
    {"hoarders 24", "MLE .*64 MiB"},
    {"share 30", "AC "},
    {"touch 600", "MLE stopped at the memory limit of 64 MiB"},
    {"recurse 200000", "AC "},
    {"flood 64", "OLE stopped at the output limit of 1 MiB"},
    {"errors 1", "AC "},
    {"exit 1", "RTE exited with status 1"},
    {"raise 11", "(?s)RTE killed by SIGSEGV.*"},
    {"raise 2", "(?s)RTE killed by SIGINT.*"},
    {"group", "(?s)RTE killed by SIGKILL.*"},
  };

  @TempDir Path folder;
  private UserFolder user;

  @BeforeEach
  void writeTheProgram() {
    Hosts.needsLinux();
    UserFolder.needs("gcc");
    user = new UserFolder(folder).write("a.c", TextFiles.resource("/programs/misbehave.c"));
  }

  @Test
  void eachActGetsItsVerdict() {
    sideBySide(
        () -> judgeEveryAct("own", Judged::by, "-j", "1"),
        () -> judgeEveryAct("ordinary", Hosts::asOrdinaryUser, "-j", "8"));
  }

  @Test
  void eachActGetsItsVerdictInTheSandbox() {
    Hosts.needsSandbox();
    sideBySide(
        () -> judgeEveryAct("own", Judged::by, "-j", "2", "--sandbox"),
        () -> judgeEveryAct("ordinary", Hosts::asOrdinaryUser, "-j", "3", "--sandbox"));
  }

  /** Much of each run is spent waiting for a sleeping program. */
  private static void sideBySide(Runnable first, Runnable second) {
    CompletableFuture<Void> other = CompletableFuture.runAsync(second);
    try {
      first.run();
    } finally {
      other.join();
    }
  }

  private void judgeEveryAct(
      String name, BiFunction<UserFolder, String[], Judged> judge, String... options) {
    folder.toFile().setExecutable(true, false);
    UserFolder user = new UserFolder(folder.resolve(name)).write("a.c", this.user.read("a.c"));
    judgeActs(user, "slow", "300ms", SLOW_ACTS, judge, options);
    Judged run = judgeActs(user, "other", "20s", OTHER_ACTS, judge, options);
    assertThat(run.testCase("nothing").get("memoryKiB").asLong()).isBetween(200L, 8000L);
    assertThat(run.testCase("touch 600").get("memoryKiB").asLong()).isLessThan(600L * 1024);
  }

  private static Judged judgeActs(
      UserFolder user,
      String problem,
      String time,
      String[][] acts,
      BiFunction<UserFolder, String[], Judged> judge,
      String... options) {
    user.write(
        problem + "/cases.yaml", "limits: {time: " + time + ", memory: 64MiB, output: 1MiB}");
    for (String[] act : acts) {
      user.addCase(problem + "/" + act[0], act[0] + "\n", "ok\n");
    }
    List<String> words = new ArrayList<>(List.of("run", problem, "-s", "a.c"));
    words.addAll(List.of(options));
    Judged run = judge.apply(user, words.toArray(String[]::new));
    for (String[] act : acts) {
      assertThat(run.said(act[0])).as(act[0]).matches(act[1]);
    }
    assertThat(run.status()).isEqualTo(1);
    return run;
  }

  @Test
  void manyLinesAreAcceptedAndAnEndlessFileIsNot() {
    user.addCase("p/lines", "lines 50000\n", "ok\n".repeat(50000))
        .addCase("p/file", "file 200\n", "ok\n");
    Judged run = Judged.by(user, "run", "p", "-s", "a.c", "--time", "20s");
    assertThat(run.said("lines")).isEqualTo("AC ");
    assertThat(run.said("file")).startsWith("OLE").contains("files written");
  }

  @Test
  void aQuickCaseBesideSlowOnesShowsItsOwnTime() {
    user.addCase("p/4-quick", "burn 10\n", "ok\n");
    IntStream.rangeClosed(1, 7).forEach(i -> user.addCase("p/" + i, "burn 150\n", "ok\n"));
    Judged run = Judged.by(user, "run", "p", "-s", "a.c", "--time", "200ms", "--jobs", "8");
    assertThat(run.verdict()).as("%s", run.outcome()).isEqualTo("AC");
    assertThat(run.testCase("4-quick").get("cpuMs").asLong()).isBetween(9L, 75L);
    assertThat(run.testCase("7").get("cpuMs").asLong()).isGreaterThanOrEqualTo(149);
  }

  @Test
  void aWallCapHitBesideOtherCasesIsRunAgainAlone() {
    // The second case waits until the first is running; the first then stalls, but only once.
    user.write(
        "stall.sh",
        "read n; if [ $n = 2 ]; then until [ -d once ]; do sleep 0.1; done; elif mkdir once; then sleep 60; fi; echo ok");
    user.addCase("p/1", "1\n", "ok\n").addCase("p/2", "2\n", "ok\n");
    assertThat(
            Judged.by(user, "run", "p", "-c", "sh stall.sh", "--time", "100ms", "-j", "2")
                .verdicts())
        .containsEntry("1", "AC");
    assertThat(user.path("once")).exists();
  }

  @Test
  void theStackIsASettableLimitThatTheHostsOwnDoesNotChange() {
    user.addCase("p/1", "recurse 200000\n", "ok\n");
    assertThat(Judged.by(user, "run", "p", "-s", "a.c", "--stack", "8MiB").said("1"))
        .startsWith("RTE killed by SIGSEGV");
    assertThat(user.command("sh", "-c", "ulimit -Ss 2048; exec \"$JUDGE\" run p -s a.c").status())
        .isZero();
    UserFolder.Outcome capped =
        user.command("sh", "-c", "ulimit -s 8192; exec \"$JUDGE\" run p -s a.c");
    assertThat(capped.status()).isEqualTo(3);
    assertThat(capped.out()).contains("JE", "this host caps the stack at 8 MiB");
  }

  @Test
  void aChildThatLeftItsSessionIsDeadWhenTheCaseEnds() {
    UserFolder.needs("setsid");
    user.write(
        "leave.sh",
        """
        read n
        if [ $n = 1 ]; then
          env -i setsid sh -c 'echo $$ >pid; exec sleep 120' &
          until [ -s pid ]; do sleep 0.05; done
        fi
        [ $n = 2 ] && [ -d /proc/$(cat pid) ] && echo still there
        echo ok
        """);
    user.addCase("p/1", "1\n", "ok\n").addCase("p/2", "2\n", "ok\n");
    assertThat(Judged.by(user, "run", "p", "-c", "sh leave.sh", "-j", "1").verdicts())
        .containsEntry("1", "AC")
        .containsEntry("2", "AC");
  }

  @Test
  void aPythonErrorThatNamesItsCauseIsNotRunAgain() {
    UserFolder.needs("python3");
    user.addCase("p/1", "1\n", "ok\n")
        .write("b.py", "open(r'" + user.path("runs") + "', 'a').write('x')\n[][1]\n");
    assertThat(Judged.by(user, "run", "p", "-s", "b.py", "--time", "20s").verdict())
        .isEqualTo("RTE");
    assertThat(user.read("runs")).isEqualTo("x");
  }
}
