package judge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import judge.testing.Desk;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The two launchers. */
class LauncherIT {
  @TempDir Path folder;

  @Test
  void theJarAndItsLauncherWorkAloneAndThroughASymlink() {
    Desk.Outcome run =
        new Desk(folder)
            .addCase("cases/p/1", "1", "1")
            .command(
                "sh",
                "-c",
                "mkdir 'my tools' bin && cp \"$JUDGE\" \"$JUDGE.jar\" 'my tools' && ln -s '../my tools/judge' bin/j && bin/j run p -c cat");
    assertThat(run.status()).as("%s", run).isZero();
    assertThat(folder.resolve("my tools")).isDirectoryRecursivelyContaining("glob:**.jsa");
  }

  @Test
  void theCheckoutsLauncherBuildsWhatIsMissingOrStaleAndFindsItsCasesFromAnywhere() {
    // Maven is stood in for by a script that logs the call and copies the real build.
    Desk desk =
        new Desk(folder)
            .write("repo/judge", new Desk(Desk.CHECKOUT).read("judge"))
            .write("repo/pom.xml", "")
            .write("repo/judge-runner/pom.xml", "")
            .write("repo/judge-runner/src/main/A.java", "")
            .addCase("repo/cases/p/1", "1", "1")
            .write(
                "bin/mvn",
                "#!/bin/sh\nprintf x >>../log; mkdir -p judge-runner/target/dist; ln -sf \"$JUDGE.jar\" judge-runner/target/dist; echo \"exec '$JUDGE' \\\"\\$@\\\"\" >judge-runner/target/dist/judge\n")
            .env("PATH", folder.resolve("bin") + ":" + System.getenv("PATH"));
    desk.command("sh", "-c", "chmod +x repo/judge bin/mvn; ln -s ../repo/judge bin/judge");
    for (int i = 0; i < 2; i++) {
      assertThat(desk.command("sh", "-c", "judge run p -c cat").out()).contains("AC p");
    }
    assertThat(desk.read("log")).isEqualTo("x");
    desk.path("repo/judge-runner/src/main/A.java")
        .toFile()
        .setLastModified(System.currentTimeMillis() + 5000);
    assertThat(desk.command("sh", "-c", "judge --version").status()).isZero();
    assertThat(desk.read("log")).isEqualTo("xx");
  }
}
