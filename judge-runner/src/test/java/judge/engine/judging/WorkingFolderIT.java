package judge.engine.judging;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import judge.support.text.ShellWords;
import judge.testing.Hosts;
import judge.testing.Judged;
import judge.testing.UserFolder;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Named input and output files, with real programs. */
class WorkingFolderIT {
  @TempDir Path folder;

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
