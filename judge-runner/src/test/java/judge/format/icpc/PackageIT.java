package judge.format.icpc;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import judge.support.files.Folders;
import judge.testing.Hosts;
import judge.testing.Judged;
import judge.testing.UserFolder;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Small packages, each written to show one part of the format. */
class PackageIT {
  @TempDir Path folder;
  private UserFolder user;

  @BeforeEach
  void writeAnEchoProblem() {
    user =
        new UserFolder(folder)
            .write("p/problem.yaml", "name: Echo\nunheard_of: 1\n")
            .write("p/.timelimit", "0.5\n")
            .addCase("p/data/sample/1", "1\n", "1\n")
            .addCase("p/data/secret/10", "10\n", "10\n")
            .addCase("p/data/secret/9", "9\n", "9\n")
            .write("p/submissions/accepted/cat.sh", "cat");
  }

  @Test
  void verifyHoldsEachSolutionToItsFolderAndSaysWhatItSkipped() {
    user.write("p/submissions/wrong_answer/one.sh", "echo 1")
        .write("p/submissions/time_limit_exceeded/flood.sh", "head -c 9000000 /dev/zero")
        .write("p/submissions/time_limit_exceeded/wait.sh", "sleep 60")
        .write(
            "p/submissions/wrong_answer/tagged.sh",
            "exit 1 # @EXPECTED_RESULTS@: WRONG-ANSWER, RUN-ERROR")
        .write("p/submissions/accepted/a.cobol", "")
        .write("p/submissions/slow/cat.sh", "cat")
        .write("p/input_validators/a.ctd", "EOF")
        .write("p/input_validators/check.sh", "read n; [ $n -le ${1:-1} ] && exit 42")
        .write("p/data/secret/testdata.yaml", "input_validator_flags: 10");
    Judged verified = Judged.by(user, "verify", "p", "-j", "1");
    assertThat(verified.status()).as("%s", verified.outcome()).isZero();
    assertThat(verified.outcome().out())
        .contains(
            "skip statement",
            "skip validator a.ctd",
            "skip submissions/accepted/a.cobol",
            "skip submissions/slow",
            "3 inputs valid",
            "5 of 5 solutions as expected, 4 skipped");
    assertThat(verified.verdicts().keySet()).containsExactly("sample/1", "secret/10", "secret/9");
  }

  @Test
  void aValidatorInAMissingLanguageSkipsTheSolutions() {
    Folders.delete(user.path("p/.timelimit"));
    UserFolder.Outcome verified =
        user.write("p/problem.yaml", "validation: custom")
            .write("p/output_validators/v.cobol", "")
            .judge("verify", "p");
    assertThat(verified.status()).isEqualTo(2);
    assertThat(verified.out())
        .contains("skip submissions/accepted/cat.sh: needs v.cobol", "0 of 0 solutions");
  }

  @Test
  void aMisfiledSolutionIsAMismatch() {
    UserFolder.Outcome verified =
        user.write("p/submissions/wrong_answer/cat.sh", "cat").judge("verify", "p");
    assertThat(verified.status()).isEqualTo(1);
    assertThat(verified.out()).contains("expected wrong_answer, got AC");
  }

  @Test
  void theTimeLimitComesFromTheFirstFileThatHasOneOrIsDerived() {
    user.write("p/domjudge-problem.ini", "name='Echo'\r\ntimelimit='7'\r\n");
    assertThat(Judged.by(user, "run", "p").result().get("timeLimitMs").asInt()).isEqualTo(500);
    Folders.delete(user.path("p/.timelimit"));
    assertThat(Judged.by(user, "run", "p").result().get("timeLimitMs").asInt()).isEqualTo(7000);
    Folders.delete(user.path("p/domjudge-problem.ini"));
    Judged derived =
        Judged.by(user.write("p/problem.yaml", "limits: {time_multiplier: 1.5}"), "run", "p");
    assertThat(derived.outcome().err())
        .containsPattern("time limit 1 s = 1.5 × \\d+ ms \\(submissions/accepted/cat.sh on ");
    assertThat(derived.result().get("timeLimitMs").asInt()).isEqualTo(1000);
  }

  @Test
  void theDefaultValidatorsFlagsAreInheritedAndFilesStayRaw() {
    user.write("p/problem.yaml", "validator_flags: float_tolerance 0.1")
        .write("p/data/testdata.yaml", "on_reject: continue")
        .write(
            "p/data/secret/strict/testdata.yaml",
            "output_validator_flags: case_sensitive space_change_sensitive")
        .addCase("p/data/secret/loose", "YES   100", "yes 101")
        .addCase("p/data/secret/strict/deep/case", "YES", "yes")
        .addCase("p/data/secret/strict/crlf", "a\r\n", "a\n");
    assertThat(Judged.by(user, "run", "p").verdicts())
        .containsEntry("secret/loose", "AC")
        .containsEntry("secret/strict/deep/case", "WA")
        .containsEntry("secret/strict/crlf", "WA");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aValidatorIsBuiltByItsOwnScriptWhichTheSandboxConfines(boolean sandbox) {
    user.write("p/problem.yaml", "validation: custom\nvalidator_flags: hello")
        .write(
            "p/output_validators/v/build",
            "#!/bin/sh\ntouch " + user.path("mark") + "\ncp template run\n")
        .write(
            "p/output_validators/v/template",
            "#!/bin/sh\necho \"$4 $(cat) $(cat $2)\" >$3/judgemessage.txt; exit 43\n");
    if (sandbox) {
      Hosts.needsSandbox();
    }
    Judged run = Judged.by(user, "run", "p", sandbox ? "--fail-fast" : "--no-sandbox");
    assertThat(run.verdicts()).containsOnlyKeys("sample/1");
    assertThat(run.said("sample/1")).isEqualTo("WA hello 1 1");
    assertThat(Files.exists(user.path("mark"))).isEqualTo(!sandbox);
  }

  @Test
  void includedFilesJoinASolutionAndConstantsAreFilledIn() {
    user.write("p/problem.yaml", "problem_format_version: 2025-09\nconstants: {tool: cat}")
        .write("p/include/bash/main.sh", "source $(dirname $0)/mine.sh; solve | {{tool}}")
        .write("mine.sh", "solve() { cat; }");
    assertThat(Judged.by(user, "run", "p", "-s", "mine.sh").verdict()).isEqualTo("AC");
  }

  @Test
  void aMultiPassSolutionIsRunOnWhatItsValidatorWrites() {
    user.write(
            "p/problem.yaml",
            "problem_format_version: 2025-09\ntype: multi-pass\nlimits: {validation_passes: 3}")
        .addCase("p/data/secret/10", "3\n", "")
        .addCase("p/data/secret/9", "4\n", "")
        .write(
            "p/output_validator/check.sh",
            "read n; [ $n = $(cat $1) ] || exit 43; [ $n = 1 ] || echo $((n - 1)) >$3/nextpass.in; exit 42")
        .write("late.sh", "sed s/2/0/");
    assertThat(Judged.by(user, "run", "p").verdicts().values()).containsExactly("AC", "AC", "JE");
    assertThat(Judged.by(user, "run", "p", "-s", "late.sh").said("secret/10"))
        .startsWith("WA pass 2:");
  }

  @Test
  void submissionsYamlAddsDemandsOnSingleCases() {
    user.write("p/problem.yaml", "problem_format_version: 2025-09")
        .write("p/submissions/wrong_answer/one.sh", "echo 1")
        .write(
            "p/submissions/submissions.yaml",
            "wrong_answer/{one,two}.*:\n  secret/9: {required: [WA]}\n");
    assertThat(user.judge("verify", "p").status()).isZero();
    assertThat(
            user.write("p/submissions/wrong_answer/one.sh", "sed s/10/0/")
                .judge("verify", "p")
                .out())
        .contains("no case in secret/9 got one of [WA]");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "problem.yaml | validation: custom | problem.yaml:1: validation calls for a custom output validator",
        "problem.yaml | type: submit-answer | 'submit-answer' is not supported",
        "problem.yaml | validator_flags: ignore_everything | 'ignore_everything' is not supported",
        "data/secret/testdata.yaml | grading: custom | graders/ holds no grader",
        "data/secret/testdata.yaml | static_validation_score: 5 | static_validation_score is not supported",
        "data/secret/lonely.in | 1 | lonely.in: has no answer",
        ".timelimit | soon | .timelimit: the time limit 'soon'"
      })
  void whatCannotBeJudgedIsRefusedByName(String file, String text, String message) {
    UserFolder.Outcome run = user.write("p/" + file, text).judge("run", "p");
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(message);
  }

  @Test
  void oneBadPackageDoesNotKeepAContestFromBeingVerified() {
    UserFolder.Outcome verified =
        user.write("round/q/problem.yaml", "validation: custom").judge("verify", ".");
    assertThat(verified.status()).isEqualTo(2);
    assertThat(verified.err()).contains("round/q/problem.yaml");
    assertThat(verified.out()).contains("1 of 1 solution as expected");
  }

  @ParameterizedTest
  @CsvSource({"run, 3", "verify, 8"})
  void shardsTogetherCoverEachCaseOnce(String command, int tests) {
    user.write("p/submissions/wrong_answer/one.sh", "echo 1");
    List<String> covered = new ArrayList<>();
    for (String shard : List.of("1/2", "2/2")) {
      assertThat(user.judge(command, "p", "--shard", shard, "--junit", "r.xml").status()).isZero();
      List<String> own =
          user.read("r.xml")
              .lines()
              .filter(line -> line.startsWith("<testcase"))
              .map(line -> line.replaceAll(" time=.*", ""))
              .toList();
      assertThat(own).isNotEmpty();
      covered.addAll(own);
    }
    assertThat(covered).hasSize(tests).doesNotHaveDuplicates();
  }
}
