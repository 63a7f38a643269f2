package judge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.IntStream;
import judge.testing.Desk;
import judge.testing.Hosts;
import judge.testing.Judged;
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
    Desk desk =
        new Desk(folder)
            .write("tmp/.keep", "")
            .env("TMPDIR", folder.resolve("tmp").toString())
            .addCase("p/1", "echo 1", "1")
            .addCase("p/2", "sleep 120 & echo $! >pid; wait", "1");
    // A build that runs in the background passes on an ignored SIGINT, which nothing could then
    // hear.
    try (Desk.Running running =
        desk.start(
            "env",
            "--default-signal=INT",
            Desk.DIST.resolve("judge").toString(),
            "run",
            "p",
            "-c",
            "sh",
            "--time",
            "60s",
            "--json",
            "r.json")) {
      running.awaitText("AC");
      Desk.await("the sleeper", () -> desk.path("pid").toFile().length() > 0);
      running.signal(signal);
      Desk.Outcome outcome = running.finish();
      assertThat(outcome.status()).isEqualTo(status);
      assertThat(outcome.out())
          .contains("interrupted p: 1 of 2 cases finished")
          .doesNotContain("RTE", "TLE");
    }
    assertThat(Hosts.isAlive(desk.read("pid"))).isFalse();
    assertThat(desk.path("tmp").toFile().list()).containsExactly(".keep");
    assertThat(desk.json("r.json").at("/results/0/verdict").isNull()).isTrue();
  }

  @Test
  void failingFastLeavesNoCaseRunning() {
    Hosts.needsLinux();
    Desk desk =
        new Desk(folder).addCase("p/1", "until [ -s pids ]; do sleep 0.01; done; exit 1", "");
    IntStream.range(2, 40)
        .forEach(i -> desk.addCase("p/" + i, "echo $$ >>pids; exec sleep 120", ""));
    assertThat(
            Judged.by(desk, "run", "p", "-c", "sh", "--time", "60s", "-j", "16", "--fail-fast")
                .verdicts())
        .containsOnlyKeys("1");
    assertThat(desk.read("pids").lines()).isNotEmpty().noneMatch(Hosts::isAlive);
  }

  @Test
  void aClosedPipeEndsInSilence() {
    Desk desk = new Desk(folder).addCase("p/1", "until [ -f closed ]; do sleep 0.1; done", "");
    Desk.Outcome outcome =
        desk.command(
            "sh",
            "-c",
            "{ \"$JUDGE\" run p -c sh --time 60s; echo $? >status; } | { head -1; exec <&-; touch closed; }");
    assertThat(outcome.err()).isEmpty();
    assertThat(desk.read("status")).isEqualTo("141\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {">/dev/full", "--json /dev/full"})
  void aReportThatCannotBeWrittenIsTheJudgesFault(String where) {
    Hosts.needsLinux();
    Desk.Outcome outcome =
        new Desk(folder)
            .addCase("p/1", "1", "1")
            .command("sh", "-c", "\"$JUDGE\" run p -c cat " + where);
    assertThat(outcome.status()).isEqualTo(3);
    assertThat(outcome.err()).matches("judge: cannot write .*No space left on device\n");
  }

  @Test
  void aFullScratchDiskIsAMessageAndNoVerdict() {
    Hosts.needsSandbox();
    Desk desk =
        new Desk(folder)
            .write("tmp/.keep", "")
            .addCase("p/1", "1234567\n".repeat(300_000), "1234567\n".repeat(300_000))
            .env("TMPDIR", folder.resolve("tmp").toString());
    Desk.Outcome outcome =
        desk.command(
            "bwrap",
            "--dev-bind",
            "/",
            "/",
            "--size",
            "500000",
            "--tmpfs",
            folder.resolve("tmp").toString(),
            Desk.DIST.resolve("judge").toString(),
            "run",
            "p",
            "-c",
            "cat");
    assertThat(outcome.status()).isEqualTo(3);
    assertThat(outcome.err()).contains("No space left on device").doesNotContain("\tat ");
    assertThat(outcome.out()).doesNotContain("WA", "RTE", "AC");
  }
}
