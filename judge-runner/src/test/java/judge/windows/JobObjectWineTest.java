package judge.windows;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import judge.support.files.TextFiles;
import judge.testing.Judged;
import judge.testing.UserFolder;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Native Windows programs in job objects. */
class JobObjectWineTest {
  @TempDir Path folder;
  private Wine wine;

  @BeforeEach
  void compile() {
    wine = new Wine(folder).crossCompile("a", TextFiles.resource("/windows/misbehave.c"));
  }

  @Test
  void eachActGetsItsVerdict() {
    String[][] acts = {
      {"nothing", "AC "},
      {"exit 3", "RTE exited with status 3"},
      {"exit -1", "RTE exited with status -1"},
      {"null 0", "RTE ended by exception 0xC0000005 \\(invalid memory access\\)"},
      {"divide 0", "RTE ended by exception 0xC0000094 \\(division by zero\\)"},
      {"overflow", "RTE ended by exception 0xC00000FD \\(stack overflow\\)"},
      {"touch 100", "MLE stopped at the memory limit of 64 MiB"},
      {"flood 8", "OLE stopped at the output limit of 1 MiB"},
    };
    for (String[] act : acts) {
      wine.user.addCase("p/" + act[0], act[0] + "\n", "ok\n");
    }
    wine.user
        .addCase("p/wrong", "nothing\n", "no\n")
        .addCase("p/arguments", "arguments\n", "[a b]\n[]\n[c:\\d e\\]\n[\"]\n[*]\nok\n");
    // The comparison is exact, so the program's CRLF must have become LF.
    Judged run =
        wine.judged(
            "run p -c \"a 'a b' '' 'c:\\d e\\' '\"\"' *\" --compare exact --time 30s --memory 64MiB --output-limit 1MiB");
    for (String[] act : acts) {
      assertThat(run.said(act[0])).as(act[0]).matches(act[1]);
    }
    assertThat(run.said("arguments")).isEqualTo("AC ");
    assertThat(run.said("wrong")).startsWith("WA");
    assertThat(run.testCase("touch 100").get("memoryKiB").asLong()).isGreaterThan(64 * 1024);
    assertThat(run.status()).isEqualTo(1);
  }

  @Test
  void aProgramThatRunsOnIsStoppedAndItsTimeIsItsOwnOrNull() {
    wine.user.addCase("p/1", "burn 60\n", "ok\n");
    Judged run = wine.judged("run p -c a.exe --time 100ms");
    boolean cpuKnown = !run.testCase("1").get("cpuMs").isNull();
    assertThat(run.said("1")).startsWith("TLE stopped at the " + (cpuKnown ? "CPU" : "wall-clock"));
  }

  @Test
  void childrenEndWithTheCaseAndWithTheJudge() {
    wine.user
        .addCase("p/1", "child 0\n", "ok\n")
        .addCase("p/2", "check\n", "ended\nok\n")
        .addCase("q/1", "child 300\n", "ok\n");
    wine.expect(0, "run p -c a -j 1 --time 60s");
    try (UserFolder.Running running = wine.startJudge("run q -c a --time 600s")) {
      UserFolder.await("the child", () -> Files.exists(folder.resolve("held")));
      // Wine's processes are not its descendants, but this judge alone works in this folder.
      List<ProcessHandle> judges = ProcessHandle.allProcesses().filter(this::isThisJudge).toList();
      assertThat(judges).hasSize(1);
      judges.get(0).destroyForcibly();
      UserFolder.await("the child's end", () -> !Files.exists(folder.resolve("held")));
    }
  }

  private boolean isThisJudge(ProcessHandle process) {
    Path proc = Path.of("/proc/" + process.pid());
    try {
      return Files.readString(proc.resolve("cmdline"), ISO_8859_1)
              .matches("(?s)[^\0]*java\\.exe\0.*judge\\.cli\\.Judge.*")
          && Files.isSameFile(proc.resolve("cwd"), folder);
    } catch (IOException e) {
      return false;
    }
  }

  @Test
  void theSandboxIsRefused() {
    wine.user.addCase("p/1", "nothing\n", "ok\n");
    assertThat(wine.expect(3, "run p -c a --sandbox").err()).contains("the sandbox needs Linux");
  }
}
