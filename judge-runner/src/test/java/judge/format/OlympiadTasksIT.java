package judge.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import judge.testing.Sums;
import judge.testing.UserFolder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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

  private UserFolder tpsCommunication(String except) {
    return new UserFolder(folder)
        .write(
            "t/problem.json",
            "{\"name\": \"t\", \"type\": \"Communication\", \"time_limit\": 5, \"memory_limit\": 256, \"has_grader\": false}")
        .write(
            "t/subtasks.json",
            "{\"subtasks\": {\"a\": {\"index\": 1, \"score\": 40}, \"b\": {\"index\": 2, \"score\": 60}}}")
        .write(
            "t/solutions.json",
            "{\"right.sh\": {\"verdict\": \"model_solution\"}, \"one.sh\": {\"verdict\": \"partially_correct\", \"except\": {\"a\": \"correct\""
                + except
                + "}}}")
        .write("t/gen/data", "@subtask a\nmanual 1.in\n@subtask b\nmanual 2.in\n")
        .write("t/gen/manual/1.in", "1\n")
        .write("t/gen/manual/2.in", "2\n")
        .write(
            "t/grader/manager.sh",
            "read n; exec 4>$2 3<$1; echo $n >&4; read o <&3; [ \"$o\" = $n ] && echo 1 || echo 0.5\n")
        .write("t/solution/right.sh", "read n; echo $n\n")
        .write("t/solution/one.sh", "read n; echo 1\n")
        .write("t/solution/stray.sh", "");
  }

  @Test
  void aTpsManagerGivesTheOutcome() {
    assertThat(Sums.expect(0, tpsCommunication(""), "verify t --no-sandbox").out())
        .contains("score 70", "stray.sh: solutions.json does not list it");
  }

  @Test
  void aTpsClaimOnNoSubtaskFails() {
    assertThat(
            Sums.expect(1, tpsCommunication(", \"largest\": \"correct\""), "verify t --no-sandbox")
                .out())
        .contains("'largest', which is no subtask");
  }

  @ParameterizedTest
  @CsvSource({"least, 5", "product, 2.5", "mean, 5"})
  void aSubtaskCombinesItsOutcomes(String combine, String score) {
    UserFolder user =
        new UserFolder(folder)
            .addCase("p/1", "1\n", "1\n")
            .addCase("p/2", "2\n", "2\n")
            .write(
                "p/check.sh",
                "cmp -s $2 $3 && echo 1 || { grep -qx half $3 && echo 0.5 || echo 0; }\n")
            .write("half.sh", "echo half\n")
            .write("one.sh", "echo 1\n")
            .write(
                "p/cases.yaml",
                "checker: {source: check.sh, protocol: cms}\nsubtasks: [{name: a, points: 10, cases: '*', combine: "
                    + combine
                    + "}]\n");
    assertThat(Sums.expect(1, user, "run p -s half.sh").out())
        .contains("score " + score + " of 10");
    assertThat(Sums.expect(1, user, "run p -s one.sh").out())
        .contains("score " + (combine.equals("mean") ? 5 : 0) + " of 10");
  }

  private UserFolder bapctools(String generators) {
    return new UserFolder(folder)
        .write(
            "p/problem.yaml",
            "problem_format_version: 2025-09\nname: P\nlimits: {time_limit: 5}\nconstants: {most: 1000}\n")
        .write(
            "p/generators/generators.yaml", "solution: /submissions/accepted/a.sh\n" + generators)
        .write("p/generators/g.py", "import sys; print(*sys.argv[1:])\n")
        .write("p/submissions/accepted/a.sh", "cat\n");
  }

  @Test
  void bapctoolsNumbersCasesThroughTheFileAndKeepsAStoredOnesName() {
    UserFolder user =
        bapctools(
                "data:\n  sample: {data: [{a: {in: '1'}}]}\n  secret:\n    data:\n      - b: {in: '2'}\n      - many: {generate: 'g.py {count}', count: 10}\n")
            .addCase("p/data/secret/1-b", "2\n", "2\n");
    Sums.expect(0, user, "run p --no-sandbox --json r.json");
    assertThat(user.json("r.json").at("/results/0/cases").findValuesAsText("name"))
        .hasSize(12)
        .contains("sample/01-a", "secret/1-b", "secret/03-many-01", "secret/12-many-10");
  }

  @Test
  void bapctoolsFillsInConstantsBeforeTheSeedAndRetriesWithTheNext() {
    UserFolder user =
        bapctools("retries: 2\ndata: {secret: {data: {big: 'g.py {{most}} {seed}'}}}\n")
            .write(
                "p/generators/g.py",
                "import sys; assert sys.argv[2] != '651986011'; print(*sys.argv[1:])\n")
            .write("next.sh", "echo 1000 651986012\n");
    assertThat(Sums.expect(0, user, "run p -s next.sh --no-sandbox").out())
        .contains("1 of 1 case passed");
  }

  @Test
  void aNativeGeneratorIsStartedFromAFolderCalledGenerators() {
    UserFolder user =
        bapctools("data: {secret: {data: {a: v.c}}}\n")
            .write("yes.sh", "echo 1\n")
            .write(
                "p/generators/v.c",
                "#include <stdio.h>\n#include <string.h>\nint main(int n, char **v) { printf(\"%d\\n\", strstr(v[0], \"generators/\") != 0); }\n");
    assertThat(Sums.expect(0, user, "run p -s yes.sh").out()).contains("1 of 1 case passed");
  }

  @Test
  void verifyNamesWhatAPackageDeclaresInVain() {
    UserFolder user =
        new UserFolder(folder)
            .write("p/problem.yaml", "name: P\n")
            .write("p/.timelimit", "5\n")
            .addCase("p/data/secret/n=1", "1\n", "1\n")
            .write("p/submissions/accepted/a.sh", "cat\n")
            .write("p/submissions/loose.sh", "cat\n");
    assertThat(Sums.expect(0, user, "verify p --no-sandbox").out())
        .contains("warn data/secret/n=1.in", "skip loose.sh");

    user.write("p/output_validators/v.sh", "exit 42\n")
        .write(
            "p/submissions/submissions.yaml", "accepted/a.sh:\n  secret/huge: {permitted: [AC]}\n");
    assertThat(Sums.expect(1, user, "verify p --no-sandbox").out())
        .contains("FAIL output validator: it is never run", "secret/huge matches no case");
  }

  @Test
  void theValidatorsTestsInGeneratorsYamlAreRun() {
    UserFolder user =
        bapctools(
                "data:\n  invalid_input: {data: {fine: {in: '1'}}}\n  secret: {data: {a: {in: '1'}}}\n")
            .write("p/input_validators/v.sh", "grep -qx 1 && exit 42; exit 43\n");
    assertThat(Sums.expect(1, user, "verify p --no-sandbox").out())
        .contains("FAIL validator test invalid_input/fine");
  }
}
