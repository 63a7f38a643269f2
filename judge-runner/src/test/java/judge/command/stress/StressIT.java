package judge.command.stress;

import static judge.testing.Sums.expect;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import judge.testing.Hosts;
import judge.testing.Sums;
import judge.testing.UserFolder;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code judge stress} and {@code judge shrink}. */
class StressIT {
  @TempDir Path folder;

  @Test
  void aSeedFindsOneFailureWithAnyNumberOfJobs() {
    UserFolder user = Sums.in(folder);
    expect(1, user, "stress p -s wrong.sh --seed 20 --count 200 -j 1 --no-shrink --save a");
    expect(1, user, "stress p -s wrong.sh --seed 20 --count 200 -j 5 --no-shrink --save b");
    assertThat(user.read("p/a.in")).contains("77").isEqualTo(user.read("p/b.in"));
    assertThat(user.read("p/cases.yaml")).containsPattern("note: .*seed \\d+, size \\d+");
  }

  @Test
  void aListOf120ComesDownToOneNumber() {
    UserFolder user = Sums.in(folder);
    user.addCase("p/big", "120\n" + "31 ".repeat(50) + "77" + " 48".repeat(69) + "\n", "4939\n");
    assertThat(expect(1, user, "shrink p -s wrong.sh --case big --save small").out())
        .contains("input:\n  1\n  77\nexpected:\n  77\noutput:\n  0\n");
    assertThat(user.read("p/small.in")).isEqualTo("1\n77\n");
    assertThat(expect(0, user, "shrink p -s wrong.sh --case one").out())
        .contains("nothing to shrink");
  }

  @Test
  void shrinksInABareFolderWithNoValidatorAndSaysSo() {
    UserFolder user =
        new UserFolder(folder)
            .write("w.sh", Sums.WRONG)
            .write("r.sh", Sums.RIGHT)
            .write("g.sh", Sums.GENERATOR);
    String tools = " --generator g.sh --reference r.sh --seed 20 --count ";

    assertThat(expect(1, user, "stress -s w.sh --save small" + tools + 200).out())
        .contains("no validator", "input (not validated):\n  1\n  77\n", "input before shrinking");
    assertThat(user.read("small.in")).contains("77").hasSizeGreaterThan(8);
    assertThat(expect(0, user, "run -s r.sh").out()).contains("1 of 1 case passed");
    assertThat(expect(0, user, "stress -c 'bash r.sh'" + tools + 9).out())
        .contains("9 inputs tried");
  }

  @Test
  void shrinkLearnsFromTheStoredCasesWhereThereIsNoGenerator() {
    UserFolder user = Sums.in(folder).write("p/cases.yaml", "solution: right.sh\n");
    user.addCase("p/two", "2\n8 9\n", "17\n").addCase("p/big", "5\n31 6 77 48 7\n", "169\n");

    assertThat(expect(1, user, "shrink p -s wrong.sh --case big").out())
        .contains("3 stored inputs", "input (not validated):\n  1\n  77\n");
  }

  @Test
  void aGeneratorTakesItsOwnArguments() {
    UserFolder user = Sums.in(folder).write("my gen.sh", "echo 1; echo $(($1 + ${3#-s=} * $2))");

    assertThat(
            expect(
                    1,
                    user,
                    "stress p -s wrong.sh --generator \"'my gen.sh' 70 {size} -s={seed}\" --seed 5 --no-shrink")
                .out())
        .contains("WA on seed 7, size 1 ['my gen.sh' 70 1 -s=7]", "3 inputs tried");
  }

  @Test
  void aCheckerServesWithNoReference() {
    UserFolder user =
        Sums.in(folder).write("p/cases.yaml", "generator: gen.sh\nvalidator: valid.sh\n");
    user.write("check.sh", "[[ $(<$2) == $({ " + Sums.RIGHT + "} <$1) ]]");

    assertThat(expect(1, user, "stress p -s wrong.sh --checker check.sh --seed 11").out())
        .contains("input:\n  1\n  77\noutput:\n  0\n");
    assertThat(expect(1, user, "stress p -c true --checker check.sh --no-shrink").out())
        .contains("WA", "1 input tried");
    assertThat(expect(0, user, "stress p -s p/right.sh --checker check.sh --count 3").out())
        .contains("no failure", "by the checker alone");
  }

  @Test
  void looksForCrashesWithNeitherAndClaimsNoMore() {
    UserFolder user =
        Sums.in(folder).write("p/cases.yaml", "generator: gen.sh\nvalidator: valid.sh\n");
    user.write("crash.sh", "! grep -qw 77");

    assertThat(expect(1, user, "stress p -s crash.sh --seed 11").out())
        .contains("RTE", "input:\n  1\n  77\noutput");
    assertThat(expect(0, user, "stress p -s wrong.sh --seed 11 --count 3").out())
        .contains("no crash: 3 inputs", "no output was checked")
        .doesNotContain("no failure");
  }

  @Test
  void debugFindsAnOverflowThatLeavesTheOutputRight() {
    UserFolder user = Sums.in(folder).write("count.sh", "echo 1; echo $1");
    user.write(
        "ub.c",
        """
        #include <stdio.h>
        int main(void) {
          int n, x;
          scanf("%d %d", &n, &x);
          volatile int top = 2147483640 + x;
          printf("%d\\n", x);
        }
        """);
    String command = "stress p -s ub.c --generator count.sh --seed 1 --count 9 --no-shrink";

    UserFolder.Outcome outcome = expect(1, user, command + " --debug");
    assertThat(outcome.out()).contains("on seed 8", "ub.c:5", "signed integer overflow");
    assertThat(outcome.out()).containsPattern("gdb .*failing\\.in");
    assertThat(outcome.err()).isEmpty();
    expect(0, user, command);
  }

  @Test
  void aSolutionThatIsItsOwnReferencePassesNoComparison() {
    UserFolder user = Sums.in(folder).write("copy.sh", Sums.RIGHT);

    for (String solution : List.of("", " -s copy.sh")) {
      UserFolder.Outcome outcome = expect(0, user, "stress p --count 2" + solution);
      assertThat(outcome.out()).contains("no output was checked").doesNotContain("no failure");
      assertThat(outcome.err()).contains("its own reference");
    }
  }

  @Test
  void theSummaryCountsDistinctInputs() {
    UserFolder user = Sums.in(folder).write("slow.sh", "echo 1; echo $(($1 / 12))");

    UserFolder.Outcome outcome =
        expect(0, user, "stress p -s wrong.sh --generator slow.sh --seed 0 --count 24");
    assertThat(outcome.out()).contains("24 inputs tried", "2 distinct");
    assertThat(outcome.err()).contains("most inputs were repeats");
  }

  @Test
  void aPolygonPackageLendsTheGeneratorsThatVaryAndAreValid() {
    UserFolder user =
        Sums.in(folder).write("k/right.sh", Sums.RIGHT).write("k/valid.sh", Sums.VALIDATOR);
    user.write(
        "k/gen.sh",
        "case $1 in fixed) echo 1; echo 5;; bad) echo $2;; *) echo 1; echo $(($2 % 100));; esac");
    user.write(
        "k/problem.xml",
        """
        <problem short-name="sums">
          <judging input-file="" output-file="">
            <testset name="tests">
              <time-limit>5000</time-limit><memory-limit>268435456</memory-limit>
              <test-count>3</test-count>
              <input-path-pattern>tests/%02d</input-path-pattern>
              <answer-path-pattern>tests/%02d.a</answer-path-pattern>
              <tests>
                <test cmd="gen fixed" method="generated"/>
                <test cmd="gen bad" method="generated"/>
                <test cmd="gen random" method="generated"/>
              </tests>
            </testset>
          </judging>
          <files><executables><executable><source path="gen.sh"/></executable></executables></files>
          <assets>
            <checker type="testlib"><source path="check.sh"/></checker>
            <validators><validator><source path="valid.sh"/></validator></validators>
            <solutions><solution tag="main"><source path="right.sh"/></solution></solutions>
          </assets>
        </problem>
        """);
    user.write("k/check.sh", "cmp -s $2 $3");

    assertThat(expect(1, user, "stress k -s wrong.sh --seed 75 --no-shrink").out())
        .contains("WA on seed 77 [k/gen.sh random 77]")
        .doesNotContain("gen.sh fixed", "gen.sh bad");
  }

  @Test
  void programsWithNamedFilesRunInHostsToo() {
    UserFolder user = Sums.in(folder);
    String program =
        "a = open('sum.in').read().split()[1:]\nprint(sum(int(x) for x in a if x != '%s'), file=open('sum.out', 'w'))\n";
    user.write("right.py", program.formatted("")).write("wrong.py", program.formatted("77"));
    user.write("p/cases.yaml", "files: {input: sum.in, output: sum.out}\n" + Sums.INDEX);

    UserFolder.Outcome outcome =
        expect(1, user, "stress p -s wrong.py --reference right.py --seed 20");
    assertThat(outcome.out()).contains("input:\n  1\n  77\nexpected:\n  77\noutput:\n  0\n");
    assertThat(outcome.err()).isEmpty();
  }

  @Test
  void aToolsFaultIsAJudgeErrorThatNamesIt() {
    UserFolder user = Sums.in(folder).write("dies.sh", "exit 9").write("junk.sh", "echo 5");
    for (String tool : List.of("generator", "reference", "checker")) {
      assertThat(expect(3, user, "stress p -s junk.sh --seed 1 --" + tool + " dies.sh").err())
          .contains("JE", "the " + tool + " dies.sh");
    }
    assertThat(expect(3, user, "stress p -s wrong.sh --generator junk.sh").err())
        .contains("the generator junk.sh made an input that the validator refuses");
  }

  @Test
  void anInterruptKeepsTheBestSoFar() {
    UserFolder user = Sums.in(folder).addCase("p/big", "8\n77 1 2 3 4 5 6 7\n", "105\n");
    // It stalls on the candidates that come after the first success.
    user.write(
        "slow.sh",
        "t=$(cat); [[ $t == 2* ]] && touch '"
            + user.path("stalled")
            + "' && sleep 100\n{ "
            + Sums.WRONG
            + "} <<<\"$t\"");
    try (UserFolder.Running running =
        user.startJudge(
            "shrink p -s slow.sh --case big --time 60s --shrink-for 5m --save small".split(" "))) {
      UserFolder.await("a stalled candidate", () -> Files.exists(user.path("stalled")));
      running.signal("TERM");
      assertThat(running.finish().out()).contains("(interrupted)", "saved");
    }
    assertThat(user.read("p/small.in")).isEqualTo("4\n77 1 2 3\n");
  }

  @Test
  void savesIntoAPackageButNotAZip() {
    UserFolder user =
        Sums.in(folder)
            .write("k/problem.yaml", "name: Sums\n")
            .addCase("k/data/sample/1", "1\n5\n", "5\n");
    user.addCase("k/data/secret/1", "1\n6\n", "6\n")
        .write("k/submissions/accepted/right.sh", Sums.RIGHT)
        .write("k/input_validators/valid.sh", Sums.VALIDATOR + "exit 42\n");
    String words = " -s wrong.sh --generator p/gen.sh --time 5s --seed 11 --save small";
    expect(1, user, "stress k" + words);
    assertThat(user.read("k/data/secret/small.in")).isEqualTo("1\n77\n");
    assertThat(user.read("k/data/secret/small.desc")).contains("seed 11");
    user.command(System.getProperty("java.home") + "/bin/jar", "cMf", "k.zip", "-C", "k", ".");
    assertThat(expect(2, user, "stress k.zip" + words).err()).contains("is a zip");
  }

  @Test
  void anInteractorJudgesWithoutAReference() {
    UserFolder user =
        Sums.in(folder)
            .write("p/cases.yaml", "interactor: talk.sh\nvalidator: valid.sh\ngenerator: gen.sh\n");
    user.write("p/talk.sh", "cat $1; read got; [[ $got == $({ " + Sums.RIGHT + "} <$1) ]]");
    assertThat(expect(1, user, "stress p -s wrong.sh --seed 11 --save small").out())
        .contains("< 77", "> 0");
    assertThat(user.read("p/small.in")).isEqualTo("1\n77\n");
  }

  @Test
  void javaToolsShareAJvmWithoutSharingState() {
    Hosts.needsLinux();
    UserFolder user = Sums.in(folder);
    user.write(
        "Tool.java",
        """
        import java.nio.file.*;
        class Tool {
          static int runs;
          public static void main(String[] args) throws Exception {
            Files.writeString(Path.of("%s", "" + Path.of("/proc/self").toRealPath().getFileName()), "");
            System.out.println("1\\n" + (Integer.parseInt(args[0]) + 1000 * runs++));
            try { System.exit(0); } catch (Throwable e) { System.out.println("survived"); }
          }
        }
        """
            .formatted(user.write("jvms/none", "").path("jvms")));
    assertThat(
            expect(
                    1,
                    user,
                    "stress p -s wrong.sh --generator Tool.java --seed 40 --count 50 --no-shrink")
                .out())
        .contains("seed 77", "38 inputs tried", "input:\n  1\n  77\nexpected");
    assertThat(Sums.files(user, "jvms")).hasSizeLessThan(38);
  }

  @Test
  void theManualsWalkEndsInASavedCase() throws IOException {
    UserFolder user = new UserFolder(folder);
    for (String part : List.of("cases/villa", "solver-villa/src/main")) {
      FileUtils.copyDirectory(UserFolder.CHECKOUT.resolve(part).toFile(), user.path(part).toFile());
    }
    String page = Files.readString(UserFolder.CHECKOUT.resolve("docs/stress.md"));
    List<String> commands =
        Pattern.compile("(?m)^\\$ \\./judge (.*)")
            .matcher(page)
            .results()
            .map(line -> line.group(1))
            .toList();
    assertThat(commands).hasSize(3);
    // A reader who has followed the page has the case already.
    String name = "regression/dark-room";
    UnaryOperator<String> renamed = command -> command.replace(name, "walk");
    assertThat(expect(1, user, renamed.apply(commands.get(0)) + " --shrink-for 3m").out())
        .contains("which is dark");
    assertThat(page)
        .contains(
            "input:\n"
                + user.read("cases/villa/walk.in").replaceAll("(?m)^(?=.)", "  ")
                + "expected:");
    assertThat(expect(1, user, renamed.apply(commands.get(1))).out()).contains("WA", "seed 1");
    assertThat(expect(0, user, renamed.apply(commands.get(2))).out())
        .contains("1 of 1 case passed");
  }
}
