package judge.engine.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import judge.testing.Hosts;
import judge.testing.Judged;
import judge.testing.UserFolder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A judge that is interrupted, or that cannot write. */
class EndingsIT {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"INT, 130", "TERM, 143"})
  void aSignalStopsEverythingAndShowsWhatFinished(String signal, int status) {
    Hosts.needsLinux();
    UserFolder user =
        new UserFolder(folder)
            .inSubprocess()
            .write("tmp/.keep", "")
            .env("TMPDIR", folder.resolve("tmp").toString())
            .addCase("p/1", "echo 1", "1")
            .addCase("p/2", "sleep 120 & echo $! >pid; wait", "1");
    // A build that runs in the background passes on an ignored SIGINT, which nothing could then
    // hear.
    try (UserFolder.Running running =
        user.start(
            "env",
            "--default-signal=INT",
            UserFolder.DIST.resolve("judge").toString(),
            "run",
            "p",
            "-c",
            "sh",
            "--time",
            "60s",
            "--json",
            "r.json")) {
      running.awaitText("AC");
      UserFolder.await("the sleeper", () -> user.path("pid").toFile().length() > 0);
      running.signal(signal);
      UserFolder.Outcome outcome = running.finish();
      assertThat(outcome.status()).isEqualTo(status);
      assertThat(outcome.out())
          .contains("interrupted p: 1 of 2 cases finished")
          .doesNotContain("RTE", "TLE");
    }
    assertThat(Hosts.isAlive(user.read("pid"))).isFalse();
    assertThat(user.path("tmp").toFile().list()).containsExactly(".keep");
    assertThat(user.json("r.json").at("/results/0/verdict").isNull()).isTrue();
  }

  @ParameterizedTest
  @ValueSource(strings = {"cpu", "wall", "sandbox"})
  void afterKill9TheSolutionEndsAndTheNextRunSweepsTheScratchFolder(String mode) {
    Hosts.needsLinux();
    // The odd time tells this test's sleeper from any other.
    String seconds = "120." + Math.abs(folder.hashCode());
    UserFolder user =
        new UserFolder(folder)
            .write("tmp/judge-notes/judge.lock", "mine")
            .env("TMPDIR", folder.resolve("tmp").toString())
            .env("JUDGE_MEASURE", mode)
            .addCase(
                "p/1", (mode.equals("wall") ? "" : "setsid ") + "sleep " + seconds + " & wait", "")
            .addCase("q/1", "", "");
    List<String> words = new ArrayList<>(List.of("run", "p", "-c", "sh", "--time", "60s"));
    if (mode.equals("sandbox")) {
      Hosts.needsSandbox();
      words.add("--sandbox");
    }
    try (UserFolder.Running running = user.startJudge(words.toArray(String[]::new))) {
      Supplier<Optional<ProcessHandle>> sleeper =
          () ->
              running
                  .process()
                  .descendants()
                  .filter(
                      process ->
                          process.info().commandLine().orElse("").matches("\\S*sleep " + seconds))
                  .findAny();
      UserFolder.await("the sleeper", () -> sleeper.get().isPresent());
      String pid = "" + sleeper.get().orElseThrow().pid();
      // A run that starts meanwhile leaves the living judge's folder alone.
      assertThat(user.judge("run", "q", "-c", "cat").status()).isZero();
      assertThat(user.path("tmp").toFile().list()).hasSize(2);
      running.signal("KILL");
      long killed = System.nanoTime();
      UserFolder.await("the sleeper's end", () -> !Hosts.isAlive(pid));
      assertThat(Duration.ofNanos(System.nanoTime() - killed)).isLessThan(Duration.ofSeconds(60));
      running.finish();
    }
    assertThat(user.judge("run", "q", "-c", "cat").status()).isZero();
    assertThat(user.path("tmp").toFile().list()).containsExactly("judge-notes");
  }

  @ParameterizedTest
  @ValueSource(strings = {"cpu", "wall"})
  void ctrlZStopsTheSolutionAndCostsItNoTime(String mode) {
    Hosts.needsLinux();
    UserFolder user =
        new UserFolder(folder)
            .env("JUDGE_MEASURE", mode)
            .addCase(
                "p/1",
                "sleep 0.2; echo $$ $PPID >pids; until [ -f go ]; do sleep 0.02; done; yes 1234 | head -n 1000000",
                "1234\n".repeat(1_000_000));
    // With job control, the judge gets a process group of its own, as it has in a terminal.
    try (UserFolder.Running running =
        user.start(
            "bash",
            "-c",
            "set -m; \"$JUDGE\" run p -c sh --time "
                + (mode.equals("wall") ? "2s" : "500ms")
                + " & set +m; wait -f $!")) {
      UserFolder.await("the solution", () -> user.path("pids").toFile().length() > 0);
      String[] pids = user.read("pids").strip().split(" ");
      user.command("bash", "-c", "kill -TSTP -" + pids[1]);
      try {
        UserFolder.await("the judge's stop", () -> Hosts.state(pids[1]).equals("T"));
        LockSupport.parkNanos(2_100_000_000);
        assertThat(Hosts.state(pids[0])).isIn("T", "D");
      } finally {
        user.write("go", "").command("bash", "-c", "kill -CONT -" + pids[1]);
      }
      running.awaitText(" p");
      UserFolder.await("the judge's end", () -> !Hosts.isAlive(pids[1]));
      assertThat(running.finish().out()).contains("AC p");
    }
  }

  @Test
  void failingFastLeavesNoCaseRunning() {
    Hosts.needsLinux();
    UserFolder user =
        new UserFolder(folder)
            .write("a.sh", "exec sh")
            .addCase("p/1", "until [ -s " + folder + "/pids ]; do sleep 0.01; done; exit 1", "");
    IntStream.range(2, 40)
        .forEach(i -> user.addCase("p/" + i, "echo $$ >>" + folder + "/pids; exec sleep 120", ""));
    assertThat(
            Judged.by(user, "run", "p", "-s", "a.sh", "--time", "60s", "-j", "16", "--fail-fast")
                .verdicts())
        .containsOnlyKeys("1");
    assertThat(user.read("pids").lines()).isNotEmpty().noneMatch(Hosts::isAlive);
  }

  @Test
  void aClosedPipeEndsInSilence() {
    UserFolder user =
        new UserFolder(folder)
            .inSubprocess()
            .addCase("p/1", "until [ -f closed ]; do sleep 0.1; done", "");
    UserFolder.Outcome outcome =
        user.command(
            "sh",
            "-c",
            "{ \"$JUDGE\" run p -c sh --time 60s; echo $? >status; } | { head -1; exec <&-; touch closed; }");
    assertThat(outcome.err()).isEmpty();
    assertThat(user.read("status")).isEqualTo("141\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {">/dev/full", "--json /dev/full"})
  void aReportThatCannotBeWrittenIsTheJudgesFault(String where) {
    Hosts.needsLinux();
    UserFolder.Outcome outcome =
        new UserFolder(folder)
            .inSubprocess()
            .addCase("p/1", "1", "1")
            .command("sh", "-c", "\"$JUDGE\" run p -c cat " + where);
    assertThat(outcome.status()).isEqualTo(3);
    assertThat(outcome.err()).matches("judge: cannot write .*No space left on device\n");
  }

  @Test
  void aFullScratchDiskIsAMessageAndNoVerdict() {
    Hosts.needsSandbox();
    UserFolder user =
        new UserFolder(folder)
            .inSubprocess()
            .write("tmp/.keep", "")
            .addCase("p/1", "1234567\n".repeat(300_000), "1234567\n".repeat(300_000))
            .env("TMPDIR", folder.resolve("tmp").toString());
    UserFolder.Outcome outcome =
        user.command(
            "bwrap",
            "--dev-bind",
            "/",
            "/",
            "--size",
            "500000",
            "--tmpfs",
            folder.resolve("tmp").toString(),
            UserFolder.DIST.resolve("judge").toString(),
            "run",
            "p",
            "-c",
            "cat");
    assertThat(outcome.status()).isEqualTo(3);
    assertThat(outcome.err()).contains("No space left on device").doesNotContain("\tat ");
    assertThat(outcome.out()).doesNotContain("WA", "RTE", "AC");
  }
}
