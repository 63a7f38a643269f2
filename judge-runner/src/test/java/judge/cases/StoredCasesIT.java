package judge.cases;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import judge.support.files.FileNames;
import judge.support.files.Folders;
import judge.testing.Judged;
import judge.testing.UserFolder;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * Makes a test of every case and every listed solution under cases/, with no Java to write for one.
 */
class StoredCasesIT {
  @TempDir Path folder;

  @TestFactory
  Stream<DynamicTest> eachCaseIsAccepted() {
    Judged run =
        Judged.by(new UserFolder(folder), "run", UserFolder.CHECKOUT.resolve("cases").toString());
    List<DynamicTest> tests = new ArrayList<>();
    for (JsonNode result : run.report().get("results")) {
      assertThat(result.get("cases")).as("%s", run.outcome()).isNotEmpty();
      for (JsonNode one : result.get("cases")) {
        tests.add(
            DynamicTest.dynamicTest(
                result.get("problem").asText() + "/" + one.get("name").asText(),
                () ->
                    assertThat(one.get("verdict").asText())
                        .as("%s: %s", one.get("name"), one.get("message").asText())
                        .isEqualTo("AC")));
      }
    }
    assertThat(tests).isNotEmpty();
    return tests.stream();
  }

  /** Nothing shows that the real judge's data has other spacing, so a solution may rely on this. */
  @Test
  void keyTaskCasesHaveExactlyTheStatementsFormat() {
    List<Path> inputs =
        Folders.list(UserFolder.CHECKOUT.resolve("cases/keytask")).stream()
            .filter(file -> FileNames.hasExtension(file, "in"))
            .toList();
    assertThat(inputs)
        .isNotEmpty()
        .allSatisfy(
            input -> assertThat(input).content().matches("(\\d+ \\d+\\n(\\S+\\n)++\\n)++0 0\\n"));
  }

  @TestFactory
  Stream<DynamicTest> eachInputIsValidAndEachSolutionGetsItsVerdict() {
    Judged verified =
        Judged.by(
            new UserFolder(folder), "verify", UserFolder.CHECKOUT.resolve("cases").toString());
    List<DynamicTest> tests = new ArrayList<>();
    for (JsonNode finding : verified.report().get("findings")) {
      if (finding.get("message").asText().contains("too near the time limit")) {
        continue; // That depends on the machine's speed.
      }
      tests.add(
          DynamicTest.dynamicTest(
              finding.get("problem").asText() + ": " + finding.get("subject").asText(),
              () ->
                  assertThat(finding.get("status").asText())
                      .as("%s", finding)
                      .isEqualTo("passed")));
    }
    for (JsonNode result : verified.report().get("results")) {
      tests.add(
          DynamicTest.dynamicTest(
              result.get("problem").asText() + ": " + result.get("solution").asText(),
              () ->
                  assertThat(result.get("verdict").asText())
                      .as("%s", result.get("solution"))
                      .isEqualTo(result.get("expected").asText())));
    }
    assertThat(tests).isNotEmpty();
    return tests.stream();
  }
}
