package judge.windows;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import judge.support.files.FileNames;
import judge.support.files.Folders;
import judge.testing.Judged;
import judge.testing.UserFolder;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands beside a plain run, and the launchers. */
class CommandsWineTest {
  private static final String DOUBLE = "print(2 * int(input()))\n";

  @TempDir Path folder;
  private Wine wine;

  @BeforeEach
  void startWine() {
    wine = new Wine(folder);
  }

  @Test
  void anInteractiveProblem() {
    wine.user
        .write(
            "p/judge.py",
            """
        import sys
        n = int(open(sys.argv[1]).read())
        print(n, flush=True)
        right = int(input()) == 2 * n
        print('left unread', flush=True)
        sys.exit(0 if right else 1)
        """)
        .write("a.py", "print(int(input()) + 3)\n")
        .addCase("p/3", "3\n", "")
        .addCase("p/4", "4\n", "");
    Judged run = wine.judged("run p -s a.py --interactor p\\judge.py --time 30s");
    assertThat(run.verdicts()).as("%s", run.outcome()).isEqualTo(Map.of("3", "AC", "4", "WA"));
  }

  @Test
  void stressFindsAFailureAndAddStoresACase() {
    wine.user
        .write("p/cases.yaml", "solution: right.py\ngenerator: gen.py\nlimits: {time: 30s}\n")
        .addCase("p/1", "1\n", "2\n")
        .write("p/right.py", DOUBLE)
        .write("p/gen.py", "import sys\nprint(sys.argv[1])\n")
        .write("wrong.py", "print(int(input()) + 2)\n")
        .write("in.txt", "21\r\n");
    wine.expect(1, "stress p -s wrong.py --seed 2 --count 2 -j 1 --no-shrink --save found");
    assertThat(wine.user.read("p/found.in")).isEqualTo("3\n");
    assertThat(wine.user.read("p/found.ans")).isEqualTo("6\n");
    wine.expect(0, "add p --input in.txt --name větší --reference p/right.py");
    assertThat(wine.user.read("p/větší.ans")).isEqualTo("42\n");
    assertThat(wine.expect(2, "add p --input in.txt --name con --reference p/right.py").err())
        .contains("con");
    assertThat(wine.expect(2, "add p --input in.txt --name FOUND --reference p/right.py").err())
        .contains("is taken");
    assertThat(wine.user.read("p/found.in")).isEqualTo("3\n");
  }

  @Test
  void aPackageInAZip() throws IOException {
    Map<String, String> files =
        Map.of(
            "p/problem.yaml", "name: Double\n",
            "p/data/secret/1.in", "4\n",
            "p/data/secret/1.ans", "8\n",
            "p/submissions/accepted/a.py", DOUBLE,
            "p/submissions/wrong_answer/b.py", "print(0)\n");
    try (ZipOutputStream zip =
        new ZipOutputStream(Files.newOutputStream(folder.resolve("p.zip")))) {
      for (Map.Entry<String, String> file : files.entrySet()) {
        zip.putNextEntry(new ZipEntry(file.getKey()));
        zip.write(file.getValue().getBytes(UTF_8));
      }
    }
    assertThat(wine.expect(2, "verify p.zip --time 30s").err()).contains("--no-sandbox");
    assertThat(
            wine.expect(
                    0,
                    "verify p.zip --no-sandbox --time 30s --html r.html --junit NUL --json r.json")
                .out())
        .contains("2 of 2");
    assertThat(wine.user.read("r.html")).contains("2 of 2 solutions as expected");
    assertThat(wine.user.read("r.json")).contains("\"secret/1\"");
  }

  @Test
  void theUnpackedReleaseJudgesBothSolvers() {
    Path zip =
        Folders.list(Path.of("target")).stream()
            .filter(file -> FileNames.hasExtension(file, "zip"))
            .findAny()
            .orElseThrow();
    String jar = Path.of(System.getProperty("java.home"), "bin", "jar").toString();
    new UserFolder(folder.resolve("my tools 日本"))
        .write("here", "")
        .command(jar, "xf", zip.toAbsolutePath().toString());
    Path release =
        Folders.list(folder.resolve("my tools 日本")).stream()
            .filter(Files::isDirectory)
            .findAny()
            .orElseThrow();
    wine.launcher(release.resolve("judge.cmd"));
    assertThat(wine.expect(0, "run keytask villa --case \"{sample,largest}\" --time 60s").out())
        .contains("AC keytask", "AC villa");
  }

  @Test
  void theCheckoutsLauncherBuildsWhatIsMissingOrStale() {
    // Maven is stood in for by a script that logs the call and copies the real build.
    wine.user
        .write("repo/judge.cmd", new UserFolder(UserFolder.CHECKOUT).read("judge.cmd"))
        .write("repo/judge-runner/src/main/A.java", "")
        .write(
            "repo/mvn.cmd",
            "@echo x>>..\\log\r\n@mkdir judge-runner\\target\\dist\r\n@copy /y \""
                + Wine.path(UserFolder.DIST)
                + "\\judge.*\" judge-runner\\target\\dist\r\n@exit /b 0\r\n");
    wine.launcher(folder.resolve("repo/judge.cmd"));
    wine.expect(0, "--version");
    wine.expect(2, "--no-such-option");
    assertThat(wine.user.read("log").lines()).hasSize(1);
    folder
        .resolve("repo/judge-runner/src/main/A.java")
        .toFile()
        .setLastModified(System.currentTimeMillis() + 5000);
    wine.expect(0, "--version");
    assertThat(wine.user.read("log").lines()).hasSize(2);
  }

  @Test
  void withoutJavaTheLauncherSaysSo() {
    wine.user.env("JAVA_HOME", "");
    assertThat(wine.expect(3, "--version").err()).contains("it needs a JDK, 17 or newer");
  }
}
