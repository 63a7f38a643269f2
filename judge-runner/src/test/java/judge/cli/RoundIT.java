package judge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import judge.report.terminal.Terminal;
import judge.support.files.Environment;
import judge.support.files.Invocation;
import judge.testing.Sums;
import judge.testing.UserFolder;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What saves a contestant keystrokes in a round. */
class RoundIT {
  @TempDir Path folder;
  private UserFolder user;

  @BeforeEach
  void writeTheProblem() {
    user = new UserFolder(folder).addCase("1", "1\n", "1\n").write("a.sh", "cat\n");
  }

  @Test
  void aFindIsSavedAfterwardsWithAShortCommand() {
    Sums.expect(2, user, "add --last");
    user.write("gen.sh", "echo -$(($1 % 7 + 1))\n").write("brute.sh", "tr -d -- -\n");
    assertThat(Sums.expect(1, user, "stress a.sh --no-shrink").out())
        .contains("generator: gen.sh", "add --last --name NAME");

    assertThat(Sums.expect(0, user, "add --last --name negative").out())
        .contains("negative.in, with the answer from the search");
    assertThat(Sums.expect(1, user, "a.sh").out()).contains("WA   negative", "a.sh got WA");
  }

  @Test
  void aCrashIsSavedAfterwardsWithNoAnswer() {
    user.write("a.sh", "read n; [ $n = 1 ] && echo 1\n");
    Sums.expect(1, user, "stress a.sh --spec 'n; 1 <= n <= 9'");
    assertThat(Sums.expect(0, user, "add --last --name crash").out()).contains("with no answer");
    assertThat(Sums.expect(1, user, "a.sh").out()).contains("RTE  crash");
  }

  @ParameterizedTest
  @CsvSource({"true, 0, with an empty answer", "[ -s $3 ], 2, with no answer"})
  void aFindOfTheProblemsOwnSolutionHasAnEmptyAnswerOnlyIfTheCheckerNeedsNone(
      String needs, int status, String saved) {
    user.write("cases.yaml", "solution: a.sh\nchecker: check.sh\n")
        .write("check.sh", needs + " && cmp -s $1 $2 || exit 1\n")
        .write("a.sh", "echo 0\n");
    assertThat(Sums.expect(1, user, "stress --spec 'n; 1 <= n <= 9'").out())
        .doesNotContain("expected");
    UserFolder.Outcome added = Sums.expect(0, user, "add --last");
    assertThat(added.out()).contains(saved);
    assertThat(added.err()).doesNotContain("reference");
    Sums.expect(status, user.write("a.sh", "cat\n"), "run");
  }

  @Test
  void toolsThatAreTypedAreNotTakenForTheSolution() {
    Sums.expect(0, user, "new p --language c");
    user.write("p/mine.sh", "echo 3\n")
        .write("p/slow.sh", "echo  3\n")
        .write("p/make.sh", "echo $1 2\n")
        .write("p/valid.sh", "true\n");
    assertThat(Sums.expect(2, user, "run p").err()).contains("holds make.sh, mine.sh");
    assertThat(
            Sums.expect(
                    0,
                    user,
                    "stress p --reference p/slow.sh --generator p/make.sh --validator p/valid.sh --count 3")
                .out())
        .contains("p/mine.sh");
  }

  @Test
  void aWatchTurnsToTheSourceThatIsWrittenBesideTheStarterAndBack() {
    Sums.expect(0, user, "new p --language python");
    try (UserFolder.Running running = user.startJudge("run", "p", "--watch")) {
      running.awaitText("watching");
      user.write("p/mine.sh", "echo 7007\n");
      running.awaitText("7007");
      user.write("p/main.py", "print(8008)\n");
      running.awaitText("8008");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "OPEN | true",
        "// OPEN | false",
        "#ifndef ONLINE_JUDGE;OPEN;#endif | false",
        "#ifdef ONLINE_JUDGE;OPEN;#endif | true",
        "#ifdef LOCAL;#endif;OPEN | true"
      })
  void namedFilesAreHintedAtOnlyWhereTheSourceOpensThem(String lines, boolean hinted) {
    String body = lines.replace(';', '\n').replace("OPEN", "freopen(\"x.out\", \"w\", stdout);");
    user.write("b.c", "#include <stdio.h>\nint main(void) {\n" + body + "\n}\n");
    assertThat(Sums.expect(1, user, "b.c").out().contains("it opens files")).isEqualTo(hinted);
  }

  @Test
  void aNewCheckerIsTheProblemsAndGivesNoVerdictUntilItIsFilledIn() {
    Sums.expect(0, user, "spec --checker check.py");
    assertThat(Sums.expect(3, user, "a.sh").out()).contains("has not been filled in");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "talk.py | say(secret[0]); hear() == secret or wrong('differs')",
        "talk.cpp | long n; secret >> n; say(n); if (hear<long>() != n) wrong(\"differs\");"
      })
  void anInteractiveProblemGetsAnInteractorToFillIn(String file, String body) {
    user.write("cases.yaml", "interactive: true\n")
        .write("a.sh", "read n; echo $n\n")
        .write("b.sh", "echo 2\n");
    assertThat(Sums.expect(0, user, "spec --checker " + file).out()).contains("fill in interact");
    assertThat(Sums.expect(3, user, "a.sh").out()).contains("has not been filled in");

    user.write(file, user.read(file).replaceFirst("fail\\(\"the function.*", body));
    Sums.expect(0, user, "a.sh");
    assertThat(Sums.expect(1, user, "b.sh").out()).contains("differs");
  }

  @ParameterizedTest
  @CsvSource({"p/1, p/a.sh, p/check.py, q/1, q/a.sh", "C_1, C.sh, C_check.py, D_1, D.sh"})
  void theHintedCommandStartsTheCheckerOfThatProblemAlone(
      String test, String source, String checker, String otherTest, String other) {
    user.addCase(test, "2\n", "1 2\n").write(source, "echo 2 1\n");
    user.addCase(otherTest, "1\n", "1\n").write(other, "cat\n");
    String hinted =
        Sums.expect(1, user, source).out().replaceFirst("(?s).*'judge (spec [^']*)'.*", "$1");

    assertThat(Sums.expect(0, user, hinted).out()).contains("made " + checker);
    assertThat(Sums.expect(3, user, source).out()).contains("has not been filled in");
    Sums.expect(0, user, other);
  }

  @Test
  void aJudgeOnThePathIsCalledByItsName() {
    Path bin = folder.resolve("bin");
    user.write("bin/j", "").write("b.sh", "echo 2\n").env("JUDGE_COMMAND", bin + "/j");
    assertThat(bin.resolve("j").toFile().setExecutable(true)).isTrue();
    assertThat(Sums.expect(1, user, "b.sh").out()).contains("rerun: " + bin + "/j run");
    user.env("PATH", bin + ":" + System.getenv("PATH"));
    assertThat(Sums.expect(1, user, "b.sh").out()).contains("rerun: j run");
  }

  @Test
  void theUserCanPlayTheJudge() {
    user.write("cases.yaml", "interactive: true\n")
        .write("a.sh", "read n; echo \"? $n\"; read m; echo \"! $m\"; exit $m\n")
        .onTerminal();
    assertThat(user.judgeWithInput("5\n0\n", "a.sh", "--input", "-").out())
        .contains("> ? 5\n> ! 0\nNJ");
    assertThat(user.judgeWithInput("5\n3\n", "a.sh", "--input", "-").status()).isEqualTo(1);
  }

  @Test
  void anUntouchedStarterGivesWayAndIsNoReference() {
    Sums.expect(0, user, "new p --language c");
    user.write("p/mine.sh", "echo 3\n");
    assertThat(Sums.expect(0, user, "run p").out()).contains("mine.sh");

    user.write("p/other.sh", "echo 3\n");
    assertThat(Sums.expect(0, user, "stress p p/other.sh --spec 'a b' --count 3").out())
        .doesNotContain("main.c");
    user.write("p/main.c", user.read("p/main.c") + "\n");
    assertThat(Sums.expect(0, user, "run p").out()).contains("main.c");
  }

  @Test
  void aStarterMayBeRenamedOrRemoved() {
    Sums.expect(0, user, "new p --language c");
    assertThat(user.path("p/main.c").toFile().renameTo(user.path("p/mine.c").toFile())).isTrue();
    assertThat(Sums.expect(0, user, "run p").out()).contains("mine.c");
    user.write("p/cases.yaml", "solution: other.c\n");
    assertThat(Sums.expect(2, user, "run p").err()).contains("there is no file", "other.c");
  }

  @Test
  void aFindThatIsTooLargeForTheReferenceIsSavedWithNoAnswer() {
    String tooMuch = "read n; [ $n = 1 ] && echo 1 || head -c 1100000000 /dev/zero\n";
    user.write("a.sh", "read n; [ $n = 1 ] && echo 1\n");
    Sums.expect(1, user, "stress a.sh --spec 'n; 1 <= n <= 9'");
    user.write("brute.sh", tooMuch);
    assertThat(Sums.expect(0, user, "add --last").out()).contains("with no answer");
  }

  @Test
  void anEmptyFolderHasNothingToAccept(@TempDir Path empty) {
    UserFolder there =
        new UserFolder(empty).env("JUDGE_CASES", UserFolder.CHECKOUT.resolve("cases").toString());
    assertThat(Sums.expect(2, there, "run").err()).contains("no cases here");
  }

  @Test
  void theCopyOfAnyTemplateIsAStarter() {
    user.write("t.py", "# {{problem}}\n");
    Sums.expect(0, user, "new p --template t.py");
    user.write("p/mine.sh", "echo 3\n");
    assertThat(user.judge("run", "p").out()).contains("mine.sh");
  }

  @Test
  void oneSourceOfARoundGetsAnInteractorByTheFilesName() {
    user.addCase("C_1", "1\n", "1\n")
        .write("C.sh", "cat\n")
        .write("D.sh", "read n; echo $n\n")
        .write("secret.txt", "5\n");
    assertThat(Sums.expect(0, user, "spec D.sh --checker interact.py").out())
        .contains("fill in interact");
    user.write(
        "interact.py",
        user.read("interact.py")
            .replaceFirst(
                "fail\\(\"the function.*", "say(secret[0]); hear() == secret or wrong('differs')"));
    Sums.expect(0, user, "add D.sh --input secret.txt");
    Sums.expect(0, user, "D.sh");
    assertThat(user.read("D.cases.yaml")).contains("interactor: interact.py");
    Sums.expect(0, user, "C.sh");
  }

  @Test
  void anInteractiveSolutionIsNotItsOwnReference() {
    user.write("cases.yaml", "solution: a.sh\ninteractor: talk.sh\n")
        .write("a.sh", "echo 1\n")
        .write("talk.sh", "read n; [ $n = $(cat $1) ]\n");
    assertThat(Sums.expect(1, user, "stress --spec 'n; 1 <= n <= 9'").out())
        .contains("WA")
        .doesNotContain("reference");
    assertThat(Sums.expect(0, user, "add --last").err()).doesNotContain("warning");
    Sums.expect(1, user, "run");
  }

  @Test
  void aSampleThatFitsIsShownWholeWithNoPathAndAHintToRemember() {
    user.addCase("1", "YES\n".repeat(29) + "LAST\n", "yes\n".repeat(29) + "last\n");
    assertThat(Sums.expect(1, user, "a.sh").out())
        .contains("  LAST\n", "  last\n", "output:\n", "--ignore-case --remember");
  }

  @Test
  void aDebugBuildSaysWhyItKeepsOnlineJudge() {
    user.write(
        "b.c",
        "#include <stdio.h>\nint main(void) {\n#ifndef ONLINE_JUDGE\nfreopen(\"in.txt\", \"r\", stdin);\n#endif\nputs(\"1\"); }\n");
    assertThat(Sums.expect(0, user, "b.c --debug").out()).contains("ONLINE_JUDGE stays defined");
  }

  @Test
  void aTerminalGetsTheColoursOfStandardErrorAndNoOtherControl() {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    new Terminal(
            new Invocation(
                InputStream.nullInputStream(),
                out,
                out,
                Set.of(1),
                new Environment(Map.of(), folder)))
        .line(Terminal.Style.PROGRAMS.of("\033[1;31m\033[Kred\033[2J\033[8m\033[38;5;8mgrey"));
    assertThat(out.toString(UTF_8))
        .isEqualTo("\033[1;31mred\\x1b[2J\\x1b[8m\033[38;5;8mgrey\033[0m\n");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "--time 3s -j 1",
        "--case 1 --exact",
        "--ignore-case --no-sandbox -v",
        "--flags x --memory 99MiB --fail-fast"
      })
  void theTableOfOptionsReadsALineAsPicocliDoes(String options) {
    user.write("b.sh", "echo 2\n");
    UnaryOperator<String> shown =
        source ->
            Sums.expect(1, user, "run . " + source + " " + options)
                .out()
                .replaceAll(" +[\\d.]+ (ms|.iB)", "");
    // The table does not take a value after an equals sign.
    assertThat(shown.apply("b.sh")).contains("rerun").isEqualTo(shown.apply("--source=b.sh"));
  }

  @Test
  void aRunWithNoYamlOfTheUsersLoadsNeitherThatLibraryNorPicocli() {
    user.command(
        Path.of(System.getProperty("java.home"), "bin/java").toString(),
        "-Xlog:class+load:file=loaded",
        "-jar",
        UserFolder.DIST.resolve("judge.jar").toString(),
        "a.sh");
    assertThat(user.read("loaded"))
        .contains("judge.report.terminal.RunView")
        .doesNotContain("snakeyaml.parser", "picocli.CommandLine$Model$CommandReflection");
  }

  @Test
  void everyClassOfTheJarPassesTheVerifier() throws Exception {
    Path path = UserFolder.DIST.resolve("judge.jar");
    try (JarFile jar = new JarFile(path.toFile());
        URLClassLoader loader =
            new URLClassLoader(
                new URL[] {path.toUri().toURL()}, ClassLoader.getPlatformClassLoader())) {
      List<String> names =
          jar.stream()
              .map(JarEntry::getName)
              .filter(name -> name.matches("judge/.*\\.class"))
              .toList();
      assertThat(names).anyMatch(name -> name.contains("$Lambda"));
      for (String name : names) {
        // Listing its methods links a class, and so verifies it.
        assertThat(
                loader.loadClass(name.replace(".class", "").replace('/', '.')).getDeclaredMethods())
            .isNotNull();
      }
    }
  }
}
