package judge.engine.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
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

  @Test
  void failingFastLeavesNoCaseRunning() {
    Hosts.needsLinux();
    UserFolder user =
        new UserFolder(folder)
            .inSubprocess()
            .addCase("p/1", "until [ -s pids ]; do sleep 0.01; done; exit 1", "");
    IntStream.range(2, 40)
        .forEach(i -> user.addCase("p/" + i, "echo $$ >>pids; exec sleep 120", ""));
    assertThat(
            Judged.by(user, "run", "p", "-c", "sh", "--time", "60s", "-j", "16", "--fail-fast")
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
