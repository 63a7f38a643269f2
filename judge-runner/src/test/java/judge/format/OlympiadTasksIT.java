package judge.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import judge.testing.Sums;
import judge.testing.UserFolder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Small tasks in the formats of olympiads, whose tests are generated. */
class OlympiadTasksIT {
  @TempDir Path folder;

  @Test
  void aCmsGeneratorFindsTheFileThatItIsGivenAndMayPrintBinaryData() {
    UserFolder user =
        new UserFolder(folder)
            .write(
                "t/task.yaml",
                "name: t\ntime_limit: 5\nmemory_limit: 256\ninfile: ''\noutfile: ''\n")
            .write("t/gen/GEN", "#ST: 40\ntext/one.txt\n#ST: 60\ntext/two.txt\n")
            .write("t/text/one.txt", "a")
            .write("t/text/two.txt", "ab")
            .write("t/gen/generator.sh", "printf '%s\\r\\n' \"$(cat \"$1\")\"\n")
            .write("t/sol/solution.sh", "wc -c\n")
            .write("three.sh", "echo 3\n");
    assertThat(Sums.expect(0, user, "run t --no-sandbox").out()).contains("score 100 of 100");
    assertThat(Sums.expect(1, user, "run t -s three.sh --no-sandbox").out())
        .contains("score 40 of 100");
  }

  @Test
  void aTpsTaskIsGeneratedAndItsSolutionsAreHeldToTheirVerdicts() {
    UserFolder user =
        new UserFolder(folder)
            .write(
                "t/problem.json",
                "{\"name\": \"t\", \"type\": \"Batch\", \"time_limit\": 5, \"memory_limit\": 256, \"has_grader\": false, \"has_checker\": false}")
            .write(
                "t/subtasks.json",
                "{\"subtasks\": {\"small\": {\"index\": 1, \"score\": 40}, \"all\": {\"index\": 2, \"score\": 60}}}")
            .write(
                "t/solutions.json",
                "{\"right.sh\": {\"verdict\": \"model_solution\"}, \"one.sh\": {\"verdict\": \"incorrect\", \"except\": {\"small\": \"correct\"}}}")
            .write(
                "t/gen/data",
                "@subtask small\nmanual 1.in\n@subtask all\n@include small\nmanual 2.in\n")
            .write("t/gen/manual/1.in", "1\n")
            .write("t/gen/manual/2.in", "2\n")
            .write("t/solution/right.sh", "cat\n")
            .write("t/solution/one.sh", "echo 1\n");
    assertThat(Sums.expect(0, user, "verify t --no-sandbox").out())
        .contains("score 40", "2 of 2 solutions as expected");
    user.write("t/problem.json", user.read("t/problem.json").replace("Batch", "TwoSteps"));
    assertThat(Sums.expect(2, user, "verify t --no-sandbox").err()).contains("TwoSteps");
  }

  @Test
  void bapctoolsGeneratorsGetTheirWordsAsAShellSplitsThem() {
    UserFolder user =
        new UserFolder(folder)
            .write("p/problem.yaml", "name: P\n")
            .write("p/.timelimit", "5\n")
            .write(
                "p/generators/generators.yaml",
                "solution: /submissions/accepted/a.sh\ndata:\n  secret:\n    data:\n      - one: gen.sh 'a b'\n")
            .write("p/generators/gen.sh", "echo \"$1\"\n")
            .write("p/submissions/accepted/a.sh", "cat\n")
            .write("fixed.sh", "echo a b\n");
    assertThat(Sums.expect(0, user, "run p -s fixed.sh --no-sandbox").out())
        .contains("1 of 1 case passed");
  }

  @Test
  void aCmsTasksSettingsMayEndInYml() {
    UserFolder user =
        new UserFolder(folder)
            .write(
                "t/task.yml",
                "name: t\ntime_limit: 7\nmemory_limit: 256\ninfile: ''\noutfile: ''\n")
            .write("t/input/input0.txt", "1\n")
            .write("t/output/output0.txt", "1\n");

    assertThat(Sums.expect(0, user, "run t -c cat --no-sandbox").out())
        .contains("7 s", "score 100");
  }

  @Test
  void aSubtaskLineWithNoColonIsNotTakenForAComment() {
    UserFolder user =
        new UserFolder(folder)
            .write("t/task.yaml", "name: t\ntime_limit: 5\nmemory_limit: 256\n")
            .write("t/gen/GEN", "#ST: 40\n1\n# ST 60\n2\n")
            .write("t/gen/generator.sh", "echo $1\n");

    assertThat(Sums.expect(2, user, "run t -c cat").err()).contains("GEN:3", "'ST:'");
  }
}
