package judge.engine.tools;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import judge.support.files.Folders;
import judge.testing.Hosts;
import judge.testing.Sums;
import judge.testing.UserFolder;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Generated cases across commands, with real programs. */
class GeneratedCasesIT {
  @TempDir Path folder;
  private UserFolder user;

  @BeforeEach
  void writeAProblem() {
    user =
        new UserFolder(folder)
            .env("XDG_CACHE_HOME", folder.resolve("cache").toString())
            .write(
                "p/cases.yaml",
                "solution: count.sh\ncases:\n- {name: a, generate: gen.sh 3000}\n- {name: b, generate: gen.sh 4000}")
            .write("p/count.sh", "wc -l")
            .write(
                "p/gen.sh",
                "seq $1; echo $1 >>'%1$s/runs'; [ ! -e '%1$s/slow' ] || sleep 20; seq $1"
                    .formatted(folder));
  }

  @Test
  void onlyTheChosenCasesAreMadeAndASetLargerThanTheCacheIsStillReused() {
    user.env("JUDGE_CACHE_SIZE", "10KiB");
    assertThat(user.judge("run", "p", "--case", "b").status()).isZero();
    assertThat(user.read("runs")).isEqualTo("4000\n");
    assertThat(user.judge("run", "p").status()).isZero();
    assertThat(user.judge("verify", "p").status()).isZero();
    assertThat(user.read("runs")).isEqualTo("4000\n3000\n");
    assertThat(Sums.files(user, "p")).containsExactly("cases.yaml", "count.sh", "gen.sh");
  }

  @Test
  void aKillLeavesNoHalfCase() {
    Hosts.needsLinux();
    try (UserFolder.Running killed = user.write("slow", "").startJudge("run", "p", "--case", "a")) {
      UserFolder.await("half of the input", () -> Files.exists(user.path("runs")));
      killed.signal("KILL");
      killed.finish();
    }
    Folders.delete(user.path("slow"));
    assertThat(user.judge("run", "p", "--case", "a", "-c", "echo 6000").status()).isZero();
  }

  @ParameterizedTest
  @ValueSource(strings = {"data/n.txt", "--from=data/n.txt", "data", "WHOLE"})
  void aCaseIsMadeAgainWhenDataThatItsGeneratorIsGivenChanges(String argument, @TempDir Path own) {
    UserFolder setter = new UserFolder(own);
    setter
        .write("gen.sh", "data=${1#*=}; [ -d \"$data\" ] && data=$data/n.txt; cat \"$data\"\n")
        .write("right.sh", "cat\n")
        .write("one.sh", "echo 1\n")
        .write("data/n.txt", "1\n")
        .write(
            "cases.yaml",
            "solution: right.sh\ncases: [{name: a, generate: 'gen.sh "
                + argument.replace("WHOLE", setter.path("data/n.txt").toString())
                + "'}]\n");

    Sums.expect(0, setter, "one.sh");
    Sums.expect(1, setter.write("data/n.txt", "2\n"), "one.sh");
  }
}
