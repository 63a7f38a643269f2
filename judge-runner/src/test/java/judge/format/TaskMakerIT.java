package judge.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import judge.support.files.Folders;
import judge.testing.Sums;
import judge.testing.UserFolder;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tasks with a task.yaml, as task-maker and CMS read them. */
class TaskMakerIT {
  private static final String SETTINGS =
      "title: t\ntime_limit: 5\nmemory_limit: 256\ninfile: ''\noutfile: ''\n";
  private static final String TWO_SUBTASKS =
      ": GEN echo gen/echo.sh N\n: SUBTASK 40 small one\n1\n2\n: SUBTASK 60 big\n3\n4\n";

  @TempDir Path folder;
  private UserFolder user;

  @BeforeEach
  void writeTheTask() {
    user =
        new UserFolder(folder)
            .write("t/task.yaml.orig", SETTINGS)
            .write("t/gen/cases.gen", TWO_SUBTASKS)
            .write("t/gen/echo.sh", "echo $1\n")
            .write("t/sol/solution.sh", "cat\n")
            .write("low.sh", "read n; echo $((n < 4 ? n : 0))\n");
  }

  private String verify(int status) {
    return Sums.expect(status, user, "verify t --no-sandbox").out();
  }

  private double score(String solution) {
    user.judge("run", "t", "-s", solution, "--no-sandbox", "--json", "r.json");
    return user.json("r.json").at("/results/0/score").asDouble(-1);
  }

  @Test
  void theFirstValidatorIsTheDefaultAndIsToldWhereItIs() {
    user.write("t/gen/cases.gen", ": VAL main gen/valid.sh\n" + TWO_SUBTASKS)
        .write(
            "t/gen/constraints.yaml",
            "1 0 0 smallone 0\n2 0 0 smallone 1\n3 1 1 big 2\n4 1 1 big 3\n")
        .write(
            "t/gen/valid.sh",
            "grep -qx \"$(cat $1) $2 $TM_SUBTASK $TM_SUBTASK_NAME $TM_TESTCASE\" constraints.yaml\n");
    assertThat(verify(0)).contains("subtask big: 2 inputs within");
    assertThat(Sums.expect(0, user, "export t --to folder -o copy --no-sandbox").out())
        .contains("valid.sh is not exported");

    user.write("t/gen/constraints.yaml", "1 0 0 smallone 0\n");
    assertThat(verify(1)).contains("the case 001 is not within");
  }

  @Test
  void underGenAValidatorCountsFromOneAndNeedsNoSubtask() {
    Folders.delete(user.path("t/gen/cases.gen"));
    user.write("t/gen/GEN", "1\n7\n")
        .write("t/gen/generator.sh", "echo $1\n")
        .write("t/gen/valida.sh", "[ $(cat $1) = $2 ]\n");
    assertThat(verify(1)).contains("the case 001 is not within").doesNotContain("case 000");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        ": VAL a gen/echo.sh;: VAL b gen/echo.sh | | declares VAL b, which no subtask runs",
        ": CONSTRAINT 1 <= $N < 4 | | the test '4' breaks 1 <= $N < 4",
        " | @check-accepted: smal* huge | 'huge', which matches no subtask",
        " | @check-accepted: big | expected AC in the subtask big, got WA on 003",
        " | @check-wrong-answer: small??? | expected WA in the subtask smallone"
      })
  void whatATaskSaysOfItselfIsChecked(String lines, String check, String cause) {
    user.write(
            "t/gen/cases.gen",
            (lines == null ? "" : lines.replace(';', '\n') + "\n") + TWO_SUBTASKS)
        .write("t/sol/low.sh", "# " + check + "\n" + user.read("low.sh"));
    assertThat(verify(1)).contains(cause);
  }

  @Test
  void checksThatHoldPass() {
    user.write(
        "t/sol/low.sh", "# @check-accepted: small*\n# @check-zero: big\n" + user.read("low.sh"));
    assertThat(verify(0)).contains("2 of 2 solutions as expected");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        " | 40",
        "score_type: sum | 70",
        "score_type: Sum;score_type_parameters: 5 | 15",
        "score_type: GroupMin;score_type_parameters: [[10, 3], [90, 1]] | 10",
        "score_type: GroupMul;score_type_parameters: [[25, '00[01]'], [75, '000']] | 100"
      })
  void theScoreTypeDecides(String keys, double score) {
    user.write("t/task.yaml.orig", SETTINGS + (keys == null ? "" : keys.replace(';', '\n')));
    assertThat(score("low.sh")).isEqualTo(score);
  }

  @Test
  void aLoneSubtaskIsASumOnlyForTaskMaker() {
    user.write("t/gen/cases.gen", ": GEN echo gen/echo.sh\n: SUBTASK 100\n1\n4\n");
    assertThat(score("low.sh")).isEqualTo(50);

    Folders.delete(user.path("t/gen/cases.gen"));
    Folders.delete(user.path("t/task.yaml.orig"));
    user.write("t/task.yaml", SETTINGS)
        .write("t/gen/GEN", "#ST: 100\n1\n4\n")
        .write("t/gen/generator.sh", "echo $1\n");
    assertThat(score("low.sh")).isZero();
  }

  @Test
  void aStarDependsOnLaterSubtasksToo() {
    user.write("t/gen/cases.gen", TWO_SUBTASKS.replace("one\n", "one\n: STDEP *\n"));
    assertThat(score("low.sh")).isZero();
  }

  @ParameterizedTest
  @CsvSource({
    "fifo_io, 'exec 3<$1 4>$2; read n <&3; echo $((n + $3)) >&4'",
    "std_io, read n; echo $((n + $1))"
  })
  void aManagerTalksToSeveralProcesses(String io, String solution) {
    user.write("t/task.yaml.orig", SETTINGS + "num_processes: 2\nuser_io: " + io + "\n")
        .write("t/sol/solution.sh", solution + "\n")
        .write(
            "t/check/manager.sh",
            "read n; exec 3>$2 4<$1; echo $n >&3; read a <&4; exec 5>$4 6<$3; echo $a >&5; read b <&6; [ $b = $((n + 1)) ] && echo 1 || echo 0\n")
        .write("twice.sh", solution.replace("n + ", "n + 2 * ") + "\n");
    assertThat(score("t/sol/solution.sh")).isEqualTo(100);
    assertThat(score("twice.sh")).isZero();
  }
}
