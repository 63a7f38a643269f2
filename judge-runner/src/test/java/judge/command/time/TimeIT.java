package judge.command.time;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import judge.testing.Sums;
import judge.testing.UserFolder;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code judge time} on real programs. What a time comes to is left to the benchmark. */
class TimeIT {
  @TempDir Path folder;
  private UserFolder user;

  @BeforeEach
  void writeAProblem() {
    user = new UserFolder(folder).addCase("p/1", "1\n", "1\n").addCase("p/2", "2\n", "2\n");
    user.write("echo.sh", "cat\n").write("one.sh", "echo 1\n");
  }

  @Test
  void showsEachCaseTheStartUpAndTheFit() {
    UserFolder.Outcome outcome = time("-s echo.sh --runs 3 --time 60s --json t.json --html t.html");
    assertThat(outcome.status()).as("%s", outcome).isZero();
    assertThat(outcome.out())
        .containsPattern("case +runs +CPU +wall +memory +limit")
        .containsPattern("\n  2 +3 +[\\d.]+ ms ±\\d+% +[\\d.]+ m?s ±\\d+% +[\\d.]+ MiB +<1%")
        .containsPattern("\\(Shell start-up\\) +3 ")
        .containsPattern("safe p: the slowest case, [12], takes .* of the 60 s limit");
    JsonNode result = user.json("t.json").at("/results/0");
    assertThat(result.path("verdict").asText()).isEqualTo("AC");
    assertThat(result.path("fit").asText()).isEqualTo("safe");
    assertThat(result.at("/startUp/cpu/runsMs")).hasSize(3);
    JsonNode first = result.at("/cases/0");
    assertThat(
            first
                .at("/cpu/runsMs")
                .valueStream()
                .mapToDouble(JsonNode::asDouble)
                .sorted()
                .toArray()[1])
        .isEqualTo(first.at("/cpu/medianMs").asDouble());
    assertThat(first.path("memoryKiB").asLong()).isPositive();
    assertThat(first.path("cpuMs").isInt()).isTrue();
    assertThat(Jsoup.parse(user.read("t.html")).select(".runs tbody .dots")).hasSize(2);
  }

  @Test
  void solutionsTakeTurnsAloneAfterAWarmUp() {
    user.write("log.sh", "echo $1 >>log; cat; echo end >>log\n");
    UserFolder.Outcome outcome =
        user.judge(
            "time",
            "-c",
            "sh log.sh a",
            "--runs",
            "4",
            "-c",
            "sh log.sh b",
            "p",
            "-s",
            "echo.sh",
            "--json",
            "t.json");
    assertThat(user.read("log").replace("\n", " "))
        .matches("a end a end b end b end ((a end b end )|(b end a end )){8}");
    assertThat(outcome.out())
        .contains("sh log.sh b against sh log.sh a", "echo.sh against sh log.sh a")
        .containsPattern(
            "all 2 cases: (no clear difference|faster|slower), [\\d.]+× \\(95% interval");
    JsonNode comparison = user.json("t.json").at("/results/2/comparison");
    assertThat(comparison.path("ratio").asDouble())
        .isBetween(comparison.path("low").asDouble(), comparison.path("high").asDouble());
  }

  @Test
  void aWrongSolutionGetsItsVerdictAndNoTimeWhileOthersAreTimed() {
    user.write("broken.sh", "if\n");
    UserFolder.Outcome outcome = time("-s one.sh -s broken.sh -s echo.sh --runs 1 --json t.json");
    assertThat(outcome.status()).isEqualTo(1);
    assertThat(outcome.out())
        .contains("WA p: wrong answer on 2, so it has no time", "CE p: compile error", "safe p:")
        .doesNotContain("against");
    JsonNode wrong = user.json("t.json").at("/results/0");
    assertThat(wrong.path("fit").isNull()).isTrue();
    assertThat(wrong.findValues("cpuMs")).hasSize(2).allMatch(JsonNode::isNull);
  }

  @Test
  void aSolutionThatFailsOnlyInATimedRunIsCaught() {
    user.write("flaky.sh", "echo >>log; [ $(wc -l <log) -lt 6 ] && cat || echo 0\n");
    UserFolder.Outcome outcome = user.judge("time", "p", "-c", "sh flaky.sh");
    assertThat(outcome.status()).isEqualTo(1);
    assertThat(outcome.out())
        .contains("an earlier run of this case passed", "WA p:")
        .doesNotContain(" ms");
  }

  @Test
  void aSolutionPastTheLimitIsOver() {
    user.write("spin.sh", "while ((SECONDS < 30)); do :; done\n");
    UserFolder.Outcome outcome = time("-s spin.sh --time 100ms");
    assertThat(outcome.status()).isEqualTo(1);
    assertThat(outcome.out()).contains("TLE  1", "over p: time limit exceeded on 1", "--time 1s");
  }

  @Test
  void aCheckerThatBreaksIsTheJudgesFault() {
    user.write("p/cases.yaml", "checker: {source: check.sh, protocol: testlib}\n");
    user.write("p/check.sh", "exit 3\n");
    UserFolder.Outcome outcome = time("-s echo.sh");
    assertThat(outcome.status()).isEqualTo(3);
    assertThat(outcome.out()).contains("JE p: judge error on 1");
  }

  @Test
  void ctrlCPrintsAndWritesWhatThereIs() {
    user.write(
        "stall.sh", "echo >>log; [ $(wc -l <log) -lt 7 ] || { : >stalled; sleep 100; }; cat\n");
    try (UserFolder.Running running =
        user.startJudge(
            "time",
            "p",
            "-c",
            "sh stall.sh",
            "--time",
            "100s",
            "--json",
            "t.json",
            "--html",
            "t.html")) {
      UserFolder.await("the third round", () -> Files.exists(user.path("stalled")));
      running.signal("TERM");
      UserFolder.Outcome outcome = running.finish();
      assertThat(outcome.status()).isEqualTo(143);
      assertThat(outcome.out()).containsPattern("\n  1 +2 ").contains("interrupted");
    }
    assertThat(user.json("t.json").path("interrupted").asBoolean()).isTrue();
    assertThat(Jsoup.parse(user.read("t.html")).select("h1 .badge").text())
        .isEqualTo("interrupted");
  }

  @Test
  void aSlowdownPastTheFactorFailsAndSparesTheBaseline() {
    user.write("busy.sh", "for ((i = 0; i < 5000; i++)); do :; done; cat\n");
    user.write("old.json", baseline(0.01));
    UserFolder.Outcome outcome =
        time(
            "-s busy.sh --runs 2 --baseline old.json --max-slowdown 1.5 --json old.json --junit t.xml");
    assertThat(outcome.status()).as("%s", outcome).isEqualTo(1);
    assertThat(outcome.out())
        .contains("against the baseline old.json", "case 1: slower", "past the 1.5× allowed")
        .contains("1 new or changed case left out");
    assertThat(user.read("old.json")).isEqualTo(baseline(0.01));
    assertThat(user.read("t.xml")).contains("<failure");
    assertThat(time("-s busy.sh --runs 1 --baseline old.json").status()).isZero();
  }

  @Test
  void aReportOfItsOwnServesAsTheNextBaseline() {
    user.write("old.json", baseline(1e6));
    UserFolder.Outcome first =
        time("-s echo.sh --runs 1 --baseline old.json --max-slowdown 1x --json old.json");
    assertThat(first.out()).contains("case 1: faster", "ok echo.sh against the baseline");
    assertThat(time("-s echo.sh --runs 1 --baseline old.json").out()).contains("all 2 cases: ");
    user.addCase("p/1", "10\n", "10\n").addCase("p/2", "20\n", "20\n");
    assertThat(time("-s echo.sh --baseline old.json").err()).contains("old.json", "other inputs");
  }

  @Test
  void scaleTimesGeneratedInputsUpToTheOneThatIsTooBig() {
    user.write("gen.sh", "seq $1 $(($2 * 100))\n")
        .write("p/cases.yaml", "generator: ../gen.sh\nsolution: ../echo.sh\n");
    user.write(
        "small.sh", "x=$(cat); while ((${#x} > 9000 && SECONDS < 30)); do :; done; echo \"$x\"\n");
    UserFolder.Outcome outcome =
        time(
            "-s small.sh --scale --sizes 50,1,10 --runs 2 --time 300ms --html t.html --json t.json");
    assertThat(outcome.status()).isEqualTo(1);
    assertThat(outcome.out())
        .containsPattern("size-1 +292 B +2 .*█\n  size-10 +3.8 KiB +2 ")
        .contains(
            "over p: time limit exceeded on size-50",
            "time p -s small.sh --time 300ms --scale --sizes 50");
    assertThat(user.json("t.json").findValuesAsText("size")).containsExactly("1", "10", "50");
    Document page = Jsoup.parse(user.read("t.html"));
    assertThat(page.select(".growth figcaption").text()).contains("Median time", "Peak memory");
    assertThat(page.select(".growth circle")).hasSize(4);
    assertThat(outcome.out())
        .containsPattern("size-50 +23.3 KiB +TLE, over 300 ms")
        .contains("too few sizes");
    assertThat(page.select(".growth .cross + text").text()).isEqualTo("TLE");
    assertThat(page.select(".runs .untimed").text())
        .isEqualTo("size-50 23.3 KiB A TLE over 300 ms");
    assertThat(page.select(".standings .meter").first().text()).isEqualTo("over 300 ms");
  }

  @Test
  void scaleChecksOutputsAndBlamesABadInputOnTheGenerator() {
    user.write("gen.sh", "echo $2\n");
    String options = "--scale --generator gen.sh --reference echo.sh --sizes 1,7 -s one.sh";
    assertThat(time(options).out()).contains("WA p: wrong answer on size-7, so it has no time");
    user.write("p/cases.yaml", "validator: valid.sh\n").write("p/valid.sh", "grep -qx 1\n");
    UserFolder.Outcome invalid = time(options);
    assertThat(invalid.status()).isEqualTo(3);
    assertThat(invalid.err()).contains("gen.sh made an invalid input for seed 1 and size 7");
  }

  @Test
  void scaleGivesTheReferenceAPackagesArguments() {
    user.write(
            "k/problem.yaml", "problem_format_version: 2025-09\nname: K\nlimits: {time_limit: 5}\n")
        .addCase("k/data/secret/1", "1\n", "1 x\n");
    user.write("k/data/secret/test_group.yaml", "args: [x]\n")
        .write("k/submissions/accepted/a.sh", "echo $(cat) $1\n")
        .write("gen.sh", "echo $@\n");
    assertThat(
            Sums.expect(
                    0, user, "time k --scale --generator 'gen.sh n={size}' --sizes 1,2 --runs 1")
                .out())
        .contains("safe k:");
    assertThat(Sums.expect(2, user, "time k --scale --generator 'gen.sh 5'").err())
        .contains("has no {size}");
  }

  @Test
  void aScoredPackageGetsTheVerdictAndScoreOfRun() {
    user.write("s/problem.yaml", "name: S\ntype: scoring\n")
        .write(
            "s/data/testdata.yaml", "on_reject: continue\ngrader_flags: accept_if_any_accepted\n");
    user.addCase("s/data/secret/1", "1\n", "1\n")
        .addCase("s/data/secret/2", "2\n", "0\n")
        .addCase("s/data/secret/3", "3\n", "3\n");
    Sums.expect(1, user, "run s -s echo.sh --time 9s --json r.json");
    assertThat(
            Sums.expect(1, user, "time s -s echo.sh -c cat --time 9s --runs 1 --json t.json").out())
        .containsPattern("secret/2 +WA, no time")
        .contains("partial s: score 2, wrong answer on secret/2", "cat against echo.sh");
    for (String report : List.of("r.json", "t.json")) {
      assertThat(user.json(report).at("/results/0/verdict").asText()).isEqualTo("AC");
      assertThat(user.json(report).at("/results/0/score").asInt()).isEqualTo(2);
    }
  }

  @Test
  void withNoProblemNamedItTimesThisFolderAndMakesOnlyTheCasesThatItNeeds() {
    user.write("p/gen.sh", "echo $1\n").write("p/broken.sh", "exit 1\n").write("p/a.sh", "cat\n");
    user.write(
        "p/cases.yaml",
        "solution: a.sh\ncases: [{name: 1}, {name: 2}, {name: big, generate: gen.sh 12345}, {name: other, generate: broken.sh}]\n");
    UserFolder inside = new UserFolder(user.path("p"));
    Sums.expect(0, inside, "time a.sh --case big --runs 1 --json ../t.json");
    assertThat(user.json("t.json").findValuesAsText("inputBytes")).containsExactly("6");
    assertThat(Sums.expect(3, inside, "time").err()).contains("broken.sh");
  }

  @Test
  void anInteractivePackageIsTimedUnderItsDerivedLimit() {
    user.write("i/problem.yaml", "name: Twice\nvalidation: custom interactive\n");
    user.addCase("i/data/secret/1", "21\n", "42\n");
    user.write(
        "i/output_validators/ask.sh",
        "cat $1; read -r said; [ \"$said\" = $(cat $2) ] && exit 42; exit 43\n");
    user.write("i/submissions/accepted/twice.sh", "read -r n; echo $((2 * n))\n");
    UserFolder.Outcome outcome =
        user.judge(
            "time i -s i/submissions/accepted/twice.sh -s one.sh --runs 2 --html t.html"
                .split(" "));
    assertThat(outcome.status()).as("%s", outcome).isEqualTo(1);
    assertThat(outcome.out()).containsPattern("secret/1 +2 ").contains("WA i: wrong answer");
    Document page = Jsoup.parse(user.read("t.html"));
    assertThat(page.select(".card").text()).contains("Dialogue", "> 1");
    assertThat(page.select(".diff")).isEmpty();
  }

  @Test
  void figuresThatCannotBeMeasuredAreLeftOut() {
    user.env("JUDGE_MEASURE", "wall");
    assertThat(time("-c cat --runs 2 --json t.json --html t.html").out())
        .containsPattern("case +runs +wall +limit\n");
    JsonNode first = user.json("t.json").at("/results/0/cases/0");
    assertThat(List.of(first.path("cpu"), first.path("cpuMs"), first.path("memoryKiB")))
        .allMatch(JsonNode::isNull);
    assertThat(user.read("t.html")).contains("could not be measured");
  }

  @Test
  void badUsageIsRefusedWithItsCause() {
    user.write("other.json", baseline(1).replace("\"p\"", "\"q\""));
    for (String line :
        List.of(
            "--runs 0|--runs: 0 is not between",
            "--jobs 2|Unknown option",
            "--debug|Unknown option",
            "--max-slowdown 2|needs --baseline",
            "--baseline other.json --max-slowdown 0.5|not a factor of 1 or more",
            "--baseline other.json|other.json: has no result for the problem p, only for q",
            "--scale|names no generator",
            "--html a --json ./a|named for two reports")) {
      UserFolder.Outcome outcome = time("-c cat " + line.split("\\|")[0]);
      assertThat(outcome.status()).as(line).isEqualTo(2);
      assertThat(outcome.err()).contains(line.split("\\|")[1]);
    }
  }

  private UserFolder.Outcome time(String options) {
    return user.judge(("time p " + options).split(" "));
  }

  private static String baseline(double millis) {
    return """
        {"version": 1, "results": [{"problem": "p", "solution": "was.sh", "verdict": "AC",
         "cases": [{"name": "1", "cpu": {"runsMs": [%s]}, "wall": {"runsMs": [%<s]}}]}]}
        """
        .formatted(millis);
  }
}
