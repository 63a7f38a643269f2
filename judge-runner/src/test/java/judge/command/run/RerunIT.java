package judge.command.run;

import static judge.testing.Sums.expect;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import judge.support.text.ShellWords;
import judge.testing.Judged;
import judge.testing.Sums;
import judge.testing.UserFolder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The rerun command judges one case, under the options that gave its verdict. */
class RerunIT {
  @TempDir Path folder;

  private static List<String> reruns(UserFolder.Outcome outcome) {
    return outcome
        .out()
        .lines()
        .filter(line -> line.contains("rerun: "))
        .map(line -> line.replaceFirst(".*?rerun: \\S+ ", ""))
        .toList();
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "--case '*'", "--shard 1/2"})
  void itRunsExactlyThatCase(String selection) {
    UserFolder user = new UserFolder(folder);
    List.of(
            "1",
            "[1]",
            "star*",
            "starfish",
            "a",
            "a/1",
            "{x,y}",
            "x",
            "?",
            "-v",
            "it's $HOME",
            "a.sh")
        .forEach(name -> user.addCase("p/" + name, name + "\n", "other\n"));
    Judged all =
        Judged.by(user, ShellWords.split("run p -c cat -v " + selection).toArray(String[]::new));
    List<String> names = List.copyOf(all.verdicts().keySet());
    List<String> reruns = reruns(all.outcome());
    assertThat(reruns).hasSameSizeAs(names).hasSizeGreaterThan(5);
    for (int i = 0; i < names.size(); i++) {
      Judged again = Judged.by(user, ShellWords.split(reruns.get(i)).toArray(String[]::new));
      assertThat(again.verdicts()).containsOnlyKeys(names.get(i));
      assertThat(reruns(again.outcome())).containsExactly(reruns.get(i));
    }
  }

  @Test
  void aNameWithInvisibleCharactersCanBePasted() {
    UserFolder user =
        new UserFolder(folder).addCase("a\tb\u00a0%s\n1", "1", "2").addCase("other", "1", "1");
    String rerun = reruns(expect(1, user, "run -c cat")).get(0);
    assertThat(user.command("sh", "-c", "\"$JUDGE\" " + rerun).out())
        .contains("0 of 1 case passed");
  }

  @Test
  void itRepeatsWhatBearsOnTheVerdictAndNothingElse() {
    UserFolder user = Sums.in(folder).write("my check.sh", "exit $1").write("lib/x", "");
    String options =
        "--time 3s --memory 99MiB --compile-time 9s --checker ''\\''my check.sh'\\'' 1' --source-path lib --language sh --encoding GBK";
    List<String> reruns =
        reruns(expect(1, user, "run p wrong.sh -j 1 --fail-fast --json r.json -v " + options));
    assertThat(reruns).containsExactly("run p -s wrong.sh --case one " + options);
    assertThat(expect(1, user, reruns.get(0)).out()).contains("3 s, 99 MiB");
  }

  @Test
  void compilerFlagsThatLookLikeOptionsSurvive() {
    UserFolder.needs("gcc");
    UserFolder user =
        new UserFolder(folder).addCase("1", "", "x").write("a.c", "int main() { return STATUS; }");
    List<String> reruns = reruns(expect(1, user, "a.c --flags -std=c99 --flags '-s -DSTATUS=7'"));
    assertThat(expect(1, user, reruns.get(0)).out()).contains("status 7");
  }
}
