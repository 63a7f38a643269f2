package judge.command.stress;

import static judge.testing.Sums.expect;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import judge.support.files.Folders;
import judge.support.files.TextFiles;
import judge.testing.Judged;
import judge.testing.UserFolder;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What is saved must fail the solution that it broke, and no other. */
class SavedFindsIT {
  @TempDir Path folder;
  private UserFolder user;

  @BeforeEach
  void makeTheUser() {
    user =
        new UserFolder(folder)
            .addCase("1", "1\n2\n", "1\n2\n")
            .write("brute.sh", "cat\n")
            .write("valid.sh", "exit 0\n");
  }

  @Test
  void aLargeFindIsAFileWithTheReferencesAnswer() {
    user.write("a.sh", "head -c 1500000\n")
        .write("input.spec", "n; a[n]; 1 <= n <= 2e5; 1 <= a_i <= 1e9\n")
        .write(
            "cases.yaml",
            "solution: a.sh\nreference: brute.sh\nvalidator: valid.sh\nlimits: {time: 20s}\n");

    expect(1, user, "hack --for 20s --save big");

    assertThat(user.read("big.ans")).hasSizeGreaterThan(1_500_000).isEqualTo(user.read("big.in"));
    assertThat(Judged.by(user, "run").verdicts()).containsEntry("big", "WA");
  }

  @Test
  void aFindWithNoTrustedAnswerStaysUnjudged() {
    Folders.delete(user.path("brute.sh"));
    user.write("a.sh", "read n; echo $n\n")
        .write("check.sh", "[ -s $3 ] && [ $(cat $2) -lt 5 ]\n")
        .write("cases.yaml", "solution: a.sh\nchecker: check.sh\nspec: n; 1 <= n <= 9\n")
        .addCase("1", "1\n", "1\n");

    assertThat(expect(1, user, "stress --seed 1 --save five").out())
        .contains("five.in, with no answer");

    assertThat(Judged.by(user, "run").verdicts()).containsEntry("five", "NJ");
  }

  @Test
  void theSolutionAnswersARecipeButNotAStoredFindThatBrokeIt() {
    user.write("a.sh", "cat\n")
        .write(
            "cases.yaml",
            """
            solution: a.sh
            cases:
              - {name: made, from-spec: '1 100', spec: 'n; 1 <= n <= 9;'}
              - name: found
                note: "Found by hack with n = 9. a.sh got WA."
                from-spec: "2 100"
                spec: "n; 1 <= n <= 9;"
            """);

    for (String more : List.of("", "validator: valid.sh\n")) {
      user.write("cases.yaml", user.read("cases.yaml") + more);
      Judged run = Judged.by(user, "run");
      assertThat(run.verdicts()).containsEntry("made", "AC").containsEntry("found", "NJ");
      assertThat(run.outcome().err()).contains("found: has no answer");
    }
  }

  @Test
  void aCaseBeyondASubtaskThatWouldCountItIsRefused() {
    String index =
        """
        solution: brute.sh
        spec: n; -9 <= n <= 9
        subtasks:
          - {name: positive, points: 30, cases: 'pos/*', spec: 'n >= 0'}
          - {name: even, points: 20, cases: 'even*', validator: even.sh}
          - {name: all, points: 50, cases: '*'}
        """;
    user.write("cases.yaml", index)
        .write("even.sh", "read n; ((n % 2 == 0))\n")
        .write("a.sh", "tr -d -\n")
        .write("odd", "-3\n")
        .addCase("1", "1\n", "1\n")
        .addCase("pos/1", "1\n", "1\n")
        .addCase("even", "2\n", "2\n");

    assertThat(expect(2, user, "stress a.sh --seed 1 --save pos/2").err())
        .contains("subtask 'positive'");
    assertThat(expect(2, user, "add --name even2 --input odd --answer odd").err())
        .contains("subtask 'even'");
    assertThat(user.read("cases.yaml")).isEqualTo(index);
    expect(0, user, "add --name negative --input odd --answer odd");

    assertThat(expect(1, user, "a.sh").out()).contains("score 50 of 100");
  }

  @Test
  void anInteractiveCaseIsAddedThoughTheSolutionFailsIt() {
    user.write("a.sh", "echo 1\n")
        .write("talk.sh", "read guess; [ $guess = $(head -1 $1) ]\n")
        .write("seven", "7\n")
        .write("cases.yaml", "solution: a.sh\ninteractive: true\n");
    Folders.delete(user.path("brute.sh"));

    expect(0, user, "add --name early --input seven");
    user.write("cases.yaml", user.read("cases.yaml") + "interactor: talk.sh\n");
    expect(0, user, "add --name late --input seven");

    assertThat(Judged.by(user, "run").verdicts())
        .containsEntry("early", "WA")
        .containsEntry("late", "WA");
  }

  @Test
  void aReleasedRecipeKeepsItsBytesAndItsSubtasksTheirScores() {
    user.write("cases.yaml", TextFiles.resource("/judge/format/released-find.yaml"))
        .write("input.spec", "t tests {n k; n-1 times {u v}; a[n]}")
        .addCase("1", "1\n2 1\n1 2\n5 5\n", "4\n")
        .write("big.ans", "20002\n")
        .write("brute.sh", "wc -l\n")
        .write("a.sh", "echo 4\n");

    assertThat(expect(0, user, "verify").out()).contains("score 65", "2 of 2 solutions");
    JsonNode printed = Judged.by(user, "run", "-c", "sha256sum").testCase("big").get("output");
    assertThat(user.read(printed.asText()))
        .startsWith("bc571cf301c0986eb9c3a449d3acf17881fb65addc7a057ee24e6ccb263b5e0e");
  }
}
