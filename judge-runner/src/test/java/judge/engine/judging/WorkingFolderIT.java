package judge.engine.judging;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import judge.support.text.ShellWords;
import judge.testing.Hosts;
import judge.testing.Judged;
import judge.testing.UserFolder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What real programs find in their working folders. */
class WorkingFolderIT {
  @TempDir Path folder;

  @Test
  void aPackagesProgramsFindTheirOwnAndTheIncludedFilesBesideThem() {
    UserFolder user =
        new UserFolder(folder)
            .write("p/problem.yaml", "validation: custom")
            .write("p/.timelimit", "9")
            .addCase("p/data/secret/1", "", "")
            .write("p/include/default/words.txt", "included\n")
            .write("p/submissions/accepted/two/main.sh", "cat words.txt own.txt")
            .write("p/submissions/accepted/two/own.txt", "own\n")
            .write("p/output_validators/v/main.sh", "cmp - wanted.txt && exit 42; exit 43")
            .write("p/output_validators/v/wanted.txt", "included\nown\n")
            .write("p/input_validators/v/main.sh", "cmp - empty.txt && exit 42")
            .write("p/input_validators/v/empty.txt", "");
    UserFolder.Outcome verified = user.judge("verify", "p");
    assertThat(verified.out()).contains("1 input valid", "ok: 1 of 1 solution as expected");
  }

  @ParameterizedTest
  @ValueSource(strings = {"-s a.sh", "-c 'sh a.sh'", "-s a.sh --sandbox"})
  void eachCaseHasItsOwnNamedFiles(String solution) {
    if (solution.contains("sandbox")) {
      Hosts.needsSandbox();
    }
    UserFolder user =
        new UserFolder(folder)
            .write(
                "p/cases.yaml", "files: {input: barn.in, output: barn.out}\nlimits: {output: 1KiB}")
            .write("a.sh", ". ./barn.in");
    for (int i = 0; i < 8; i++) {
      user.addCase(
          "p/AC-" + i, "echo " + i + " >>barn.out; echo ignored; : >barn.in\r\n", i + "\n");
    }
    user.addCase("p/AC-no-stdin", "cat >barn.out", "")
        .addCase("p/WA-printed", "echo 1", "1\n")
        .addCase("p/WA-link", "ln -s " + user.path("p/WA-link.ans") + " barn.out", "1\n")
        .addCase("p/OLE", "head -c 2000 /dev/zero >barn.out", "1\n");
    Judged run = Judged.by(user, ShellWords.split("run p -j 4 " + solution).toArray(String[]::new));
    assertThat(run.verdicts())
        .hasSize(12)
        .allSatisfy((name, verdict) -> assertThat(name).as(run.said(name)).startsWith(verdict));
    assertThat(run.said("WA-printed"))
        .contains("did not write the file barn.out; this problem ignores standard output");
    assertThat(user.read("p/AC-0.in")).startsWith("echo 0");
  }
}
