package judge.command.run.watch;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import judge.testing.Sums;
import judge.testing.UserFolder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code judge run --watch}. */
class WatchIT {
  @TempDir Path folder;

  @Test
  void seesAHeaderThatIsMissingThenChangedThenShadowed() {
    UserFolder.needs("gcc");
    UserFolder user =
        new UserFolder(folder)
            .addCase("p/1", "", "4\n")
            .write("s/a.c", "#include \"k.h\"\nint main(void) { __builtin_printf(\"%d\", N); }")
            .write("lib/other.h", "");
    try (UserFolder.Running running =
        user.startJudge("run", "p", "-s", "s/a.c", "--source-path", "lib", "--watch")) {
      running.awaitText("watching");
      user.write("far.h", "enum { N = 1001 };")
          .write("lib/k.h", "#include \"" + user.path("far.h") + "\"");
      running.awaitText("1001");
      user.write("far.h", "enum { N = 1002 };");
      running.awaitText("1002");
      user.write("s/k.h", "enum { N = 4 };");
      running.awaitText("1 of 1 case passed");
    }
  }

  @Test
  void rerunsAfterARenameWithFailuresFirstAndOutlivesABadIndex() {
    UserFolder user = Sums.in(folder).addCase("p/two", "1\n77\n", "77\n");
    try (UserFolder.Running running = user.startJudge("run", "p", "-s", "wrong.sh", "--watch")) {
      running.awaitText("watching");
      // The user saves as many editors do: to a new file, which is then renamed.
      user.write("wrong.sh", Sums.RIGHT);
      running.awaitText("2 of 2 cases passed");
      user.write("p/cases.yaml", "titel: x\n");
      running.awaitText("unknown key");
      user.addCase("p/three", "1\n3\n", "3\n").write("p/cases.yaml", Sums.INDEX);
      running.awaitText("3 of 3 cases passed");
      running.signal("TERM");
      UserFolder.Outcome outcome = running.finish();
      assertThat(outcome.status()).isEqualTo(143);
      assertThat(outcome.out()).containsPattern("wrong.sh changed\n.*\n +AC +two .*\n +AC +one ");
    }
  }
}
