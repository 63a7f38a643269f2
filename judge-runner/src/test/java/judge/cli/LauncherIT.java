package judge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import judge.testing.UserFolder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The two launchers. */
class LauncherIT {
  @TempDir Path folder;

  @Test
  void theJarAndItsLauncherWorkThroughASymlinkAndFindTheCasesBesideThem() {
    UserFolder.Outcome run =
        new UserFolder(folder)
            .inSubprocess()
            .addCase("my tools/cases/p/1", "1", "1")
            .command(
                "sh",
                "-c",
                "mkdir bin && cp \"$JUDGE\" \"$JUDGE.jar\" 'my tools' && ln -s '../my tools/judge' bin/j && bin/j --prepare && bin/j run p -c cat");
    assertThat(run.status()).as("%s", run).isZero();
    assertThat(folder.resolve("my tools")).isDirectoryRecursivelyContaining("glob:**.{jsa,aot}");
  }

  @Test
  void theCheckoutsLauncherBuildsWhatIsMissingOrStaleAndFindsItsCasesFromAnywhere() {
    // Maven is stood in for by a script that logs the call and copies the real build.
    UserFolder user =
        new UserFolder(folder)
            .inSubprocess()
            .write("repo/judge", new UserFolder(UserFolder.CHECKOUT).read("judge"))
            .write("repo/pom.xml", "")
            .write("repo/judge-runner/pom.xml", "")
            .write("repo/judge-runner/src/main/A.java", "")
            .addCase("repo/cases/p/1", "1", "1")
            .write(
                "bin/mvn",
                "#!/bin/sh\nprintf x >>../log; mkdir -p judge-runner/target/dist; ln -sf \"$JUDGE.jar\" judge-runner/target/dist; echo \"exec '$JUDGE' \\\"\\$@\\\"\" >judge-runner/target/dist/judge\n")
            .env("PATH", folder.resolve("bin") + ":" + System.getenv("PATH"));
    user.command("sh", "-c", "chmod +x repo/judge bin/mvn; ln -s ../repo/judge bin/judge");
    for (int i = 0; i < 2; i++) {
      assertThat(user.command("sh", "-c", "judge run p -c cat").out()).contains("AC p");
    }
    assertThat(user.read("log")).isEqualTo("x");
    user.path("repo/judge-runner/src/main/A.java")
        .toFile()
        .setLastModified(System.currentTimeMillis() + 5000);
    assertThat(user.command("sh", "-c", "judge --version").status()).isZero();
    assertThat(user.read("log")).isEqualTo("xx");
  }
}
