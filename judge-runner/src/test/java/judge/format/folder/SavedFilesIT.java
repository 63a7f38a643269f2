package judge.format.folder;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import judge.testing.Judged;
import judge.testing.Sums;
import judge.testing.UserFolder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Case folders as people really save them. */
class SavedFilesIT {
  @TempDir Path folder;

  @Test
  void windowsFilesGiveTheCleanResultAndRawOnesStayAsTheyAre() {
    UserFolder user =
        new UserFolder(folder)
            .write(
                "p q/Cases.YAML",
                "\ufeffLimits: {time: 2 s, memory: 256 mb}\r\n\r\ncompare: Exact\r\ncases:\r\n- name: no\r\n- name: 01\r\n- {name: 1, raw: true}\r\n")
            .write("p q/no.IN", "\ufeffab\r\n")
            .write("p q/no.OUT", "\ufeff3\r\n")
            .addCase("p q/01", "a\r\n", "2\r\n")
            .write("p q/01.out", "my own output")
            .addCase("p q/1", "\ufeffa\r\n", "6\n")
            .write("p q/lonely.ans", "no input");
    Judged run = Judged.by(user, "run", "p q", "-c", "sh -c 'echo $(wc -c)'");
    assertThat(run.verdicts())
        .containsExactly(Map.entry("no", "AC"), Map.entry("01", "AC"), Map.entry("1", "AC"));
    assertThat(run.result().get("memoryLimitKiB").asLong()).isEqualTo(256 * 1024);
  }

  @Test
  void aCheckerGetsCleanFiles() {
    UserFolder user =
        new UserFolder(folder)
            .write("p/cases.yaml", "checker: check.sh")
            .write("p/check.sh", "[ $(cat $1 $2 $3 | wc -c) -eq 6 ]")
            .addCase("p/1", "\ufeffa\r\n", "\ufeffb\r\n");
    assertThat(Judged.by(user, "run", "p", "-c", "printf 'c\\r\\n'").verdict()).isEqualTo("AC");
  }

  @Test
  void aUtf16AnswerIsABadFileAndNotAWrongAnswer() {
    UserFolder.Outcome run =
        new UserFolder(folder)
            .write("p/1.in", "1\n")
            .write("p/1.ans", "\ufeff1\r\n".getBytes(StandardCharsets.UTF_16LE))
            .judge("run", "p", "-c", "cat");
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("p/1.ans", "UTF-16");
    assertThat(run.out()).isEmpty();
  }

  @Test
  void anInputWithNoAnswerDoesNotBlockTheOthers() {
    UserFolder user = new UserFolder(folder).addCase("p/1", "1\n", "1\n").write("p/2.in", "2\n");
    Judged run = Judged.by(user, "run", "p", "-c", "cat");
    assertThat(run.verdicts()).containsExactly(Map.entry("1", "AC"), Map.entry("2", "NJ"));
    assertThat(run.status()).isEqualTo(2);
    Sums.expect(0, user, "run p -c cat --case 1");
  }

  @Test
  void aFolderThatCannotBeReadIsNeverTakenForAnEmptyOne() {
    UserFolder user = new UserFolder(folder).write("icpc/problem.yaml", "limits: {time_limit: 1}");
    for (String name :
        List.of(
            "plain/1",
            "plain/more/2",
            "half/1",
            "half/more/deep/2",
            "icpc/data/sample/1",
            "icpc/data/secret/1",
            "round/a/1",
            "round/b/1")) {
      user.addCase(name, "", "");
    }
    user.write("round/a/cases.yaml", "");
    // The superuser reads everything, until it gives up that capability.
    UserFolder.Outcome run =
        user.command(
            "sh",
            "-c",
            """
            chmod 0 plain/more icpc/data/secret round/b; chmod 444 half/more
            [ $(id -u) = 0 ] && user='setpriv --bounding-set=-dac_override,-dac_read_search'
            $user "$JUDGE" verify plain/ half/ icpc/; $user "$JUDGE" verify round
            chmod -R u+rwx .""");
    assertThat(run.err())
        .contains(
            "round/b: permission denied",
            "plain/more: permission denied",
            "half/more: permission denied",
            "icpc/data/secret: permission denied");
  }

  @Test
  void anIndexErrorNamesTheFileAndLine() {
    UserFolder.Outcome run =
        new UserFolder(folder)
            .write("p/cases.yaml", "title: x\nlimts: {time: 1s}\n")
            .addCase("p/1", "", "")
            .judge("run", "p", "-c", "cat");
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err())
        .isEqualTo(
            "judge: p/cases.yaml:2: unknown key 'limts'; the nearest known key is 'limits'\n");
  }
}
