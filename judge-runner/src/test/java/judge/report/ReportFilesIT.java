package judge.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import judge.support.files.TextFiles;
import judge.testing.Sums;
import judge.testing.UserFolder;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What every format says of one run, and what the JSON of the first release still means. */
class ReportFilesIT {
  @TempDir Path folder;
  private UserFolder user;

  @BeforeEach
  void writeAProblem() {
    user = new UserFolder(folder).addCase("p/1", "1\n", "1\n").addCase("p/2", "2\n", "2\n");
    user.write("echo.sh", "cat\n")
        .write("p/echo.sh", "cat\n")
        .write("p/silent.sh", ":\n")
        .write("p/valid.sh", "true\n");
    user.write(
        "p/cases.yaml",
        "solution: echo.sh\nvalidator: valid.sh\nsolutions: [{source: silent.sh, expect: WA}]\n");
  }

  @Test
  void everyFormatKeepsStandardErrorAndCasesThatWereNotJudged() {
    user.write("p/new.in", "@sum\n")
        .write("p/cases.yaml", "")
        .write("talks.sh", "cat; echo '<dbg>' >&2\n");
    Sums.expect(2, user, "run p -s talks.sh --json r.json --junit r.xml --html r.html --csv r.csv");
    JsonNode report = user.json("r.json");
    assertThat(report.at("/results/0/cases").findValuesAsText("verdict"))
        .containsExactly("AC", "AC", "NJ");
    assertThat(report.findValuesAsText("stderr"))
        .hasSize(3)
        .allMatch(text -> text.strip().equals("<dbg>"));

    assertThat(user.read("r.xml"))
        .contains(
            "tests=\"3\" failures=\"0\" errors=\"0\" skipped=\"1\"", "<system-err>&lt;dbg&gt;");
    assertThat(user.read("r.csv"))
        .contains("\"p\",\"talks.sh\",\"\",\"NJ\"", "\"p\",\"talks.sh\",\"2\",\"AC\"");
    Document page = Jsoup.parse(user.read("r.html"));
    assertThat(page.select("h1").text()).startsWith("not all judged");
    assertThat(page.select(".counts").text())
        .isEqualTo("2 cases judged, 2 accepted, 1 more not judged");

    assertThat(page.select(".card .whole pre").text()).isEqualTo("@sum");
    assertThat(page.select(".card:has(.good) pre").eachText()).containsExactly("<dbg>", "<dbg>");
  }

  @Test
  void noReportReplacesAFileThatTheRunReads() {
    user.write("old.json", released("time"));
    for (String words :
        List.of(
            "run p -s echo.sh --json echo.sh",
            "run p --csv p/1.ans",
            "verify p --junit p/silent.sh",
            "time p -s echo.sh --html p/2.in",
            "time p -s echo.sh --baseline old.json --html old.json")) {
      String file = words.substring(words.lastIndexOf(' ') + 1);
      String before = user.read(file);
      assertThat(Sums.expect(2, user, words).err()).contains("may not replace it");
      assertThat(user.read(file)).isEqualTo(before);
    }
  }

  @Test
  void everyFieldOfTheReleasedJsonIsStillWritten() {
    Map.of("run", "p -s echo.sh", "verify", "p", "time", "p -s echo.sh -c cat --runs 3")
        .forEach(
            (command, words) -> {
              user.write("old.json", released(command));
              Sums.expect(0, user, command + " " + words + " --json new.json");
              assertKept(command, user.json("old.json"), user.json("new.json"));
            });
  }

  @Test
  void aReleasedReportServesAsABaseline() {
    for (String command : List.of("run", "time")) {
      user.write("old.json", released(command));
      assertThat(Sums.expect(0, user, "time p -s echo.sh --runs 1 --baseline old.json").out())
          .contains("against the baseline old.json", "all 2 cases: ");
    }
  }

  /** Measured figures and prose may differ; names, types and verdicts may not. */
  private static void assertKept(String path, JsonNode old, JsonNode now) {
    assertThat(now.getNodeType()).as(path).isEqualTo(old.getNodeType());
    if (path.matches(
        ".*/(version|problem|solution|verdict|expected|asExpected|timeLimitMs|memoryLimitKiB|runs|fit)")) {
      assertThat(now).as(path).isEqualTo(old);
    }
    old.properties()
        .forEach(
            field ->
                assertKept(
                    path + "/" + field.getKey(), field.getValue(), now.path(field.getKey())));
    for (int i = 0; old.isArray() && !path.endsWith("/warnings") && i < old.size(); i++) {
      assertKept(path + "/" + i, old.get(i), now.path(i));
    }
  }

  private static String released(String command) {
    return TextFiles.resource("/judge/report/released/" + command + ".json");
  }

  @Test
  void everyFormatKeepsWarningsAndTestsThatWereLeftOut() {
    user.write("k/problem.yaml", "colour: red")
        .addCase("k/data/secret/1", "1\n", "1\n")
        .write("k/data/secret/2.ans", "2\n");
    Sums.expect(
        2,
        user,
        "run k --time 2s -s echo.sh --json r.json --junit r.xml --html r.html --csv r.csv");
    assertThat(List.of("r.json", "r.xml", "r.html"))
        .allSatisfy(name -> assertThat(user.read(name)).contains("colour", "2.ans"));
    assertThat(user.read("r.csv")).contains("\"NJ\"", "2.ans");
    Sums.expect(0, user, "run k --time 2s -s echo.sh --case secret/1");
  }
}
