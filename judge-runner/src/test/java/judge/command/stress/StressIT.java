package judge.command.stress;

import static judge.testing.Sums.expect;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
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
  void worksInABareFolderAndSaysWhyItDoesNotEdit() {
    UserFolder user =
        new UserFolder(folder)
            .write("w.sh", Sums.WRONG)
            .write("r.sh", Sums.RIGHT)
            .write("g.sh", Sums.GENERATOR);
    String tools = " --generator g.sh --reference r.sh --seed 1 --count ";
    assertThat(expect(1, user, "stress -s w.sh" + tools + 200).out())
        .contains("only smaller generator sizes", "no validator");
    assertThat(expect(0, user, "stress -c 'bash r.sh'" + tools + 9).out())
        .contains("9 inputs tried");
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
    UserFolder user = Sums.in(folder);
    user.write(
        "Tool.java",
        """
        import java.nio.file.*;
        class Tool {
          static int runs;
          public static void main(String[] args) throws Exception {
            Files.writeString(Path.of("%s", "" + ProcessHandle.current().pid()), "");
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
