package judge.engine.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import judge.support.files.TextFiles;
import judge.testing.Hosts;
import judge.testing.Judged;
import judge.testing.UserFolder;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The host's own limits and variables are never the solution's fault. */
class HostLimitsIT {
  @TempDir Path folder;
  private UserFolder user;

  @BeforeEach
  void writeTheProgram() {
    Hosts.needsLinux();
    UserFolder.needs("gcc");
    user = new UserFolder(folder).write("a.c", TextFiles.resource("/programs/misbehave.c"));
  }

  @ParameterizedTest
  @CsvSource({
    "-t 2, burn 2500, --time 10s",
    "-f 2000, file 8, --time 10s",
    "-v 1000000, touch 1200, --memory 2GiB",
    "-v 100000, nothing, --memory 256MiB"
  })
  void aHardLimitBelowTheProblemsIsNamed(String limit, String act, String option) {
    user.addCase("p/1", act + "\n", "ok\n");
    UserFolder.Outcome run =
        user.command("sh", "-c", "ulimit " + limit + "; exec \"$JUDGE\" run p -s a.c " + option);
    assertThat(run.status()).as("%s", run).isEqualTo(3);
    assertThat(run.out() + run.err())
        .contains("ulimit " + limit.substring(0, 2))
        .doesNotContain("RTE", "OLE", "MLE");
  }

  @Test
  void softLimitsAreRaised() {
    user.addCase("p/file", "file 2\n", "ok\n").addCase("p/memory", "touch 120\n", "ok\n");
    UserFolder.Outcome run =
        user.command(
            "sh",
            "-c",
            "ulimit -Sf 100; ulimit -Sv 100000; ulimit -St 1; exec \"$JUDGE\" run p -s a.c");
    assertThat(run.status()).as("%s", run).isZero();
  }

  @Test
  void memoryThatTheSystemRefusesIsMle() {
    user.addCase("p/1", "malloc 200000\n", "ok\n");
    assertThat(Judged.by(user, "run", "p", "-s", "a.c").said("1")).startsWith("MLE");
  }

  @Test
  void aCompilerKeepsTheUsersVariablesAndASolutionThoseOfToolchains() {
    user.write("bin/cc", "#!/bin/sh\n[ \"$CONDA_PREFIX$MY_TOOLS$CPATH\" = ab ] || exit 127\n")
        .write(
            ".config/judge/languages.yaml",
            "sh:\n  compile: " + user.path("bin/cc") + " {sources}\n")
        .write("a.sh", "echo $CONDA_PREFIX$MY_TOOLS")
        .addCase("p/1", "", "a\n")
        .env("CONDA_PREFIX", "a")
        .env("MY_TOOLS", "b")
        .env("CPATH", "c");
    user.path("bin/cc").toFile().setExecutable(true);
    assertThat(Judged.by(user, "run", "p", "-s", "a.sh").verdict()).isEqualTo("AC");
  }
}
