package judge.engine.judging;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import judge.testing.Hosts;
import judge.testing.Judged;
import judge.testing.UserFolder;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The side that failed first decides, and neither can hang the judge. */
class InteractiveIT {
  // The input's first line is the interactor's script; it passes the second to the solution as its
  // own.
  private static final String INTERACTOR =
      "{ read -r own; read -r theirs; } <\"$1\"; echo \"$theirs\"; eval \"$own\"";
  private static final String ASKS = "read a; [ \"$a\" = 7 ] && exit 42; exit 43";

  @TempDir Path folder;
  private UserFolder user;

  @BeforeEach
  void writeBothSides() {
    user =
        new UserFolder(folder)
            .write(
                "p/cases.yaml",
                "interactor: {source: talk.sh, protocol: icpc}\nlimits: {time: 700ms, tools: {time: 1s}}")
            .write("p/talk.sh", INTERACTOR)
            .write("a.sh", "read -r act; eval \"$act\"");
  }

  private void play(String name, String interactor, String solution) {
    user.write("p/" + name + ".in", interactor + "\n" + solution + "\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"--all-cases", "--transcript", "--sandbox"})
  void whoFailedFirstNeverDependsOnARace(String option) {
    Hosts.needsLinux();
    if (option.equals("--sandbox")) {
      Hosts.needsSandbox();
    }
    for (int i = 0; i < 10; i++) {
      play("AC-right" + i, ASKS, "echo 7");
      play("WA-then-dies-on-end-of-input" + i, ASKS, "echo 8; read more || exit 1");
      play("WA-then-crashes-at-once" + i, "read a; sleep 0.0" + i + "; exit 43", "echo 8; exit 1");
      play("RTE-before-answering" + i, ASKS, "exit 1");
    }
    play("RTE-after-the-right-answer", ASKS, "echo 7; exit 1");
    play("RTE-though-the-interactor-then-breaks", "read a || exit 1", "exit 1");
    play("WA-says-nothing", ASKS, ":");
    play("WA-then-waits", ASKS, "echo 8; sleep 60");
    play("AC-talks-on", ASKS, "echo 7; head -c 3000000 /dev/zero");
    play("JE-interactor-crashes", "read a; kill -SEGV $$", "echo 7; read more");
    Judged run = Judged.by(user, "run", "p", "-s", "a.sh", option);
    assertThat(run.verdicts())
        .hasSize(46)
        .allSatisfy(
            (name, verdict) -> assertThat(name).as(run.said(name)).startsWith(verdict + "-"));
  }

  @Test
  void neitherSideCanHangTheJudge() {
    Hosts.needsLinux();
    play("deadlock", ASKS, "read more");
    play("interactor-sleeps", "sleep 60", "read more");
    assertThat(Judged.by(user, "run", "p", "-s", "a.sh", "--time", "200ms", "-j", "1").verdicts())
        .containsEntry("deadlock", "TLE")
        .containsEntry("interactor-sleeps", "JE");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "wall"})
  void aFailureShowsWhoSaidWhat(String measure) {
    play("1", "read a; echo higher; read b; exit 43", "echo 3; read r; echo 2; read r");
    play("2", ASKS, "echo 7");
    Judged run =
        Judged.by(
            user.env("JUDGE_MEASURE", measure),
            "run",
            "p",
            "-s",
            "a.sh",
            "--transcript",
            "--time",
            "20s");
    assertThat(run.said("1")).startsWith("WA").contains("> 3\n  < higher\n  > 2");
    assertThat(run.said("2")).startsWith("AC");
  }

  @Test
  void aTestlibInteractorPassesItsOutputToTheChecker() {
    user.write("p/cases.yaml", "interactor: talk.sh\nchecker: check.sh")
        .write("p/check.sh", "cmp $2 $3")
        .addCase("p/1", "cat >$2\necho 7\n", "7\n")
        .addCase("p/2", "cat >$2\necho 8\n", "7\n");
    assertThat(Judged.by(user, "run", "p", "-s", "a.sh").verdicts().values())
        .containsExactly("AC", "WA");
  }
}
