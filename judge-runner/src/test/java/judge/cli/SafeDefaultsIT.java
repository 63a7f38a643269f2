package judge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import judge.testing.Hosts;
import judge.testing.Sums;
import judge.testing.UserFolder;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Inputs on which a default must not harm a file, leak one, or give a wrong verdict. */
class SafeDefaultsIT {
  @TempDir Path folder;
  private UserFolder user;

  @BeforeEach
  void writeAProblem() {
    user =
        new UserFolder(folder)
            .addCase("p/1", "1\n", "1\n")
            .write("cat.sh", "cat\n")
            .write("wrong.sh", "echo 9\n");
  }

  private UserFolder writePackage() {
    return user.write("k/problem.yaml", "name: K\n")
        .write("k/.timelimit", "5\n")
        .addCase("k/data/secret/1", "1\n", "1\n");
  }

  @Test
  void aReportDoesNotReplaceASource() {
    Sums.expect(2, user, "time p --json wrong.sh cat.sh");
    assertThat(user.read("wrong.sh")).isEqualTo("echo 9\n");
  }

  @Test
  void aPackagesBuildScriptCannotTouchTheUsersFiles() {
    Hosts.needsSandbox();
    writePackage()
        .write("k/problem.yaml", "validation: custom\n")
        .write(
            "k/output_validators/v/build",
            "#!/bin/sh\necho lost >" + user.path("wrong.sh") + "\nln -s real run\n")
        .write("k/output_validators/v/real", "#!/bin/sh\ncmp -s - $2 && exit 42\nexit 43\n");
    Sums.expect(0, user, "run k -s cat.sh");
    assertThat(user.read("wrong.sh")).isEqualTo("echo 9\n");
  }

  @Test
  void aZipReachesNothingOutsideItself() {
    user.write("secret.txt", "hush\n")
        .write(
            "z/cases.yaml",
            "cases: [{name: a, input: " + user.path("secret.txt") + ", answer: a.txt}]\n")
        .write("z/a.txt", "1\n");
    user.command(
        Path.of(System.getProperty("java.home"), "bin", "jar").toString(), "cMf", "z.zip", "z");
    assertThat(Sums.expect(2, user, "run z.zip -s cat.sh").toString())
        .contains("outside")
        .doesNotContain("hush");
  }

  @Test
  void anExistingCacheBecomesPrivate() throws IOException {
    Files.createDirectories(user.path("cache/judge"));
    Sums.expect(0, user.env("XDG_CACHE_HOME", user.path("cache").toString()), "run p -s cat.sh");
    assertThat(
            PosixFilePermissions.toString(Files.getPosixFilePermissions(user.path("cache/judge"))))
        .isEqualTo("rwx------");
  }

  @Test
  void whatLooksLikeATestIsJudgedOrLeavesTheResultIncomplete() {
    Sums.expect(2, user.write("p/2.ans", "2\n"), "run p -s cat.sh");
    Sums.expect(0, user, "run p -s cat.sh --case 1");
    Sums.expect(
        1,
        user.addCase("q/1", "1\n", "1\n")
            .write("q/input2.txt", "1\n")
            .write("q/output2.txt", "2\n"),
        "run q -s cat.sh");
    Sums.expect(
        1, writePackage().addCase("k/data/secret/big one", "1\n", "2\n"), "run k -s cat.sh");
  }

  @Test
  void aNearMissOfALimitIsRefused() {
    assertThat(
            Sums.expect(
                    2,
                    writePackage().write("k/problem.yaml", "limits: {memroy: 16}\n"),
                    "run k -s cat.sh")
                .err())
        .contains("memroy", "memory");
  }

  @Test
  void aCheckerThatPassesJunkIsAJudgeError() {
    user.write("check.sh", "cmp -s $2 $3 && echo 1.0 || echo 0.0\n");
    assertThat(Sums.expect(3, user, "run p -s wrong.sh --checker check.sh").out()).contains("cms");
  }

  @Test
  void aShellCheckerMayHaveWindowsLineEnds() {
    Sums.expect(
        0,
        user.write("check.sh", "cmp -s $2 $3 || exit 1\r\nexit 0\r\n"),
        "run p -s cat.sh --checker check.sh");
  }

  @Test
  void aCommandThatRewritesItsAnswerIsNotAccepted() {
    assertThat(user.judge("run", "p", "-c", "sh -c 'echo 9 >p/1.ans; echo 9'").status())
        .isNotZero();
  }

  @Test
  void nodeLosesNoOutputWhenItExitsAtOnce() {
    UserFolder.needs("node");
    user.addCase("p/1", "1\n", "7\n".repeat(600_000))
        .write("a.js", "console.log(Array(600000).fill(7).join('\\n')); process.exit(0);\n");
    Sums.expect(0, user, "run p -s a.js --time 20s");
  }

  @Test
  void theSandboxCostsPythonNoLock() {
    Hosts.needsSandbox();
    UserFolder.needs("python3");
    Sums.expect(
        0,
        user.write("a.py", "import multiprocessing\nmultiprocessing.Lock()\nprint(1)\n"),
        "run p -s a.py --sandbox --time 20s");
  }

  @Test
  void javaStartsWhereTheJavaCommandWould() {
    user.addCase("p/1", "1\n", "3\n")
        .write(
            "a/Main.java",
            "class Base { static int v = 3; public static void main(String[] a) { System.out.println(v); } }\npublic class Main extends Base { static { v = 4; } }\n")
        .write(
            "b/Sol.java",
            "class Main { void main(int x) {} }\npublic class Sol { public static void main(String[] a) { System.out.println(3); } }\n");
    assertThat(Sums.expect(1, user, "run p -s a/Main.java").out()).contains("got '4'");
    Sums.expect(0, user, "run p -s b/Sol.java");
  }

  @Test
  void aHeaderThatHidesAnotherCausesANewBuild() {
    UserFolder.needs("gcc");
    user.write("a/other.h", "")
        .write("b/k.h", "#define K \"1\"\n")
        .write("s/a.c", "#include <stdio.h>\n#include <k.h>\nint main() { puts(K); }\n");
    Sums.expect(0, user, "run p -s s/a.c --flags '-Ia -Ib'");
    Sums.expect(1, user.write("a/k.h", "#define K \"2\"\n"), "run p -s s/a.c --flags '-Ia -Ib'");
  }

  @Test
  void aValidatorsOwnFaultIsAJudgeError() {
    UserFolder.needs("python3");
    user.write("p/cases.yaml", "validator: valid.py\nsolution: ../cat.sh\n")
        .write("p/valid.py", "assert inptu()\n");
    assertThat(Sums.expect(3, user, "verify p").out()).contains("NameError");
  }

  @Test
  void oneRowMakesRunWatchAndBundleAgreeOnANewLanguage() {
    user.write(
            ".config/judge/languages.yaml",
            "toy:\n  extensions: [toy]\n  run: sh -c 'cd {dir}; . ./{main}'\n  imports: '^\\. \\./(.*)'\n")
        .write("a.toy", ". ./part.toy\n")
        .write("part.toy", "echo 1\n");
    Sums.expect(0, user, "run p -s a.toy");
    assertThat(Sums.expect(1, user, "bundle a.toy").err()).contains("part.toy");
    try (UserFolder.Running watch = user.startJudge("run", "p", "-s", "a.toy", "--watch")) {
      watch.awaitText("AC p");
      user.write("part.toy", "echo 22\n");
      watch.awaitText("got '22'");
    }
  }

  @Test
  void theReleasedConfigStillOpens() {
    user.write("t.sh", "cat\n")
        .write("lib/x.h", "")
        .write(
            ".config/judge/config.yaml",
            "language: sh\ntemplate: ../../t.sh\nsource-path: [../../lib]\n");
    Sums.expect(0, user, "new fresh");
    assertThat(user.read("fresh/main.sh")).isEqualTo("cat\n");
  }

  @Test
  void aCompiledSolutionIsNotTakenForAnAnswer() {
    Sums.expect(0, user.write("p/in", "5\n").write("p/sol", "ELF"), "run p -s cat.sh");
  }
}
