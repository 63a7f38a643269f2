package judge.format.icpc;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import judge.testing.Judged;
import judge.testing.Sums;
import judge.testing.UserFolder;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Groups and scores. The solution is cat, so a case is accepted if its input is its answer. */
class ScoringIT {
  @TempDir Path folder;
  private UserFolder user;

  @BeforeEach
  void writeTwoSubtasks() {
    user =
        new UserFolder(folder)
            .write("p/problem.yaml", "type: scoring")
            .write("p/.timelimit", "5")
            .write("p/submissions/partially_accepted/cat.sh", "cat")
            .addCase("p/data/sample/1", "0", "0")
            .addCase("p/data/secret/a/1", "1", "1")
            .addCase("p/data/secret/a/2", "3", "3")
            .addCase("p/data/secret/b/1", "5", "wrong")
            .addCase("p/data/secret/b/2", "7", "7");
  }

  private Judged run() {
    return Judged.by(user, "run", "p", "-c", "cat");
  }

  @ParameterizedTest
  @CsvSource({
    "sum accept_if_any_accepted, break, AC, 20", "sum always_accept, continue, AC, 30",
        "avg always_accept, continue, AC, 7.5",
    "max always_accept, continue, AC, 10", "min always_accept, continue, AC, 0",
        "first_error, continue, WA, 0"
  })
  void theDefaultGraderFollowsItsFlags(
      String flags, String onReject, String verdict, double score) {
    user.write("p/data/testdata.yaml", "grader_flags: ignore_sample")
        .write(
            "p/data/secret/testdata.yaml",
            "accept_score: 10\non_reject: " + onReject + "\ngrader_flags: " + flags);
    Judged run = run();
    assertThat(run.verdict()).isEqualTo(verdict);
    assertThat(run.result().get("score").asDouble()).isEqualTo(score);
    assertThat(run.verdicts().containsKey("secret/b/2")).isEqualTo(onReject.equals("continue"));
  }

  @Test
  void aPartialSolutionMustMissTheTopOfTheRange() {
    user.write("p/data/testdata.yaml", "range: 0 4\ngrader_flags: ignore_sample")
        .write("p/data/secret/testdata.yaml", "grader_flags: accept_if_any_accepted");
    UserFolder.Outcome partial = user.judge("verify", "p");
    assertThat(partial.status()).isZero();
    assertThat(partial.out()).contains("score 2");
    assertThat(run().outcome().out())
        .contains("group secret/a: score 2 of 4", "partial p: score 2 of 4");
    assertThat(user.write("p/data/secret/b/1.ans", "5").judge("verify", "p").out())
        .contains("expected less than the best score");
  }

  @Test
  void aValidatorGivesScoresAndACustomGraderCombinesThem() {
    user.write("p/problem.yaml", "type: scoring\nvalidation: custom score")
        .write("p/output_validators/v.sh", "cat >$3/score.txt; exit 42")
        .write("p/data/secret/testdata.yaml", "grading: custom\ngrader_flags: 1")
        .write("p/graders/product.sh", "p=$1; while read v s; do p=$((p * s)); done; echo AC $p");
    assertThat(run().result().get("score").asDouble()).isEqualTo(105);
    user.write("p/graders/product.sh", "echo perhaps");
    assertThat(run().result().get("message").asText())
        .contains("product.sh did not print a verdict and a score");
  }

  @Test
  void theCurrentFormatScoresByItsOwnKeys() {
    user.write("p/problem.yaml", "problem_format_version: 2025-09\ntype: scoring")
        .addCase("p/data/secret/c/1", "9", "9")
        .write("p/data/secret/a/test_group.yaml", "max_score: 30")
        .write("p/data/secret/b/test_group.yaml", "max_score: 50\nscore_aggregation: sum")
        .write("p/data/secret/c/test_group.yaml", "max_score: 20\nrequire_pass: secret/b");
    Judged run = run();
    assertThat(run.result().get("score").asDouble()).isEqualTo(55);
    assertThat(run.verdicts()).doesNotContainKey("secret/c/1");
  }

  @Test
  void aNewCaseMayNotChangeTheFullScore() {
    user.write("p/data/testdata.yaml", "range: 0 3\ngrader_flags: ignore_sample")
        .write("p/data/secret/a/testdata.yaml", "grader_flags: min")
        .write("p/data/secret/b/1.ans", "5")
        .write("in", "8\n");
    String add = "add p --input in --answer in";

    assertThat(Sums.expect(2, user, add).err()).contains("secret/a/, secret/b/");
    Sums.expect(2, user, add + " --name other/x");
    assertThat(Sums.expect(2, user, add + " --name b/x").err()).contains("above the range");
    Sums.expect(0, user, add + " --name secret/a/x");

    assertThat(run().outcome().out()).contains("AC p: score 3 of 3");
  }
}
