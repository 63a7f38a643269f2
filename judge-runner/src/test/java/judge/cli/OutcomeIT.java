package judge.cli;

import static judge.testing.Sums.expect;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import judge.testing.UserFolder;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.parser.Parser;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each outcome has the same word and exit status in every command, report and problem format. */
class OutcomeIT {
  private static final String CHECKER =
      "case $(cat $3) in right) echo 1;; half) echo 0.5;; fault) exit 9;; *) echo 0;; esac\n";
  private static final String INDEX =
      """
      solution: right.sh
      limits: {time: 20s}
      checker: {source: check.sh, protocol: cms}
      generator: gen.sh
      subtasks:
        - {name: small, points: 30, cases: small}
        - {name: all, points: 70, cases: '*'}
      """;

  @TempDir Path folder;
  private UserFolder user;

  @BeforeEach
  void writeAProblemWithSubtasks() {
    user =
        new UserFolder(folder)
            .write("p/cases.yaml", INDEX)
            .write("p/check.sh", CHECKER)
            .write("p/gen.sh", "echo $(($1 + 2))\n")
            .write("p/right.sh", "echo right\n")
            .addCase("p/small", "1\n", "right\n")
            .addCase("p/tall", "2\n", "right\n");
  }

  @ParameterizedTest
  @CsvSource({
    // outcome, small, tall, status, word, score, JUnit's element, HTML's badge
    "full,       right, right, 0, AC,      100, '',      ✓ ok",
    "partial,    right, wrong, 1, partial, 30,  failure, partial",
    "partial,    right, half,  1, partial, 65,  failure, partial",
    "failed,     wrong, wrong, 1, WA,      0,   failure, ✗ failed",
    "incomplete, right, right, 2, NJ,      '',  skipped, not all judged",
    "fault,      right, fault, 3, JE,      30,  error,   ! judge error",
    "fault,      wrong, fault, 3, JE,      0,   error,   ! judge error"
  })
  void everyCommandAndReportTellsTheSameOutcome(
      String outcome,
      String small,
      String tall,
      int status,
      String word,
      String score,
      String element,
      String badge) {
    user.write(
        "class/ann/p.sh",
        "read n; if ((n == 1)); then echo " + small + "; else echo " + tall + "; fi\n");
    Expected expected = new Expected(outcome, status, word, score, element, badge);
    List<String> problems = new ArrayList<>(List.of("p"));
    if (outcome.equals("incomplete")) {
      user.write("p/unanswered.in", "3\n");
    } else if (!outcome.equals("fault")) {
      expect(0, user, "export p --to icpc -o icpc/p");
      expect(0, user, "export p --to folder -o plain/p");
      problems.addAll(List.of("icpc/p", "plain/p"));
    }

    for (String problem : problems) {
      judged(expected, "run " + problem);
      judged(expected, "time --runs 1 " + problem);
      marked(expected, problem);
    }
    verified(expected);
    // A search ends at its first find, which may or may not be the one that the checker fails on.
    if (!outcome.equals("incomplete") && !(small.equals("wrong") && tall.equals("fault"))) {
      searched(expected);
    }
  }

  private record Expected(
      String outcome, int status, String word, String score, String element, String badge) {}

  private String withReports(int status, String command) {
    return expect(
            status,
            user,
            command + " --no-sandbox --json r.json --junit r.xml --csv r.csv --html r.html")
        .out();
  }

  private void judged(Expected expected, String command) {
    String out = withReports(expected.status, command + " -s class/ann/p.sh");

    String head = command.startsWith("time") && expected.status == 0 ? "safe" : expected.word;
    assertThat(out.lines().reduce((first, last) -> last))
        .get()
        .asString()
        .startsWith(head + " p: ");
    assertThat(user.json("r.json").at("/results/0/outcome").asText()).isEqualTo(expected.outcome);
    assertThat(user.json("r.json").at("/results/0/reasons").isEmpty())
        .isEqualTo(expected.status == 0);
    assertThat(user.json("r.json").at("/results/0/score").asText()).isEqualTo(expected.score);
    assertThat(csvRow()).contains(",," + expected.word + "," + expected.score + ",");
    assertReports(expected.element, expected.badge);
  }

  private void marked(Expected expected, String problem) {
    boolean settled = expected.status < 2;
    String out =
        withReports(settled ? 0 : expected.status, "grade " + problem + " --submissions class");

    assertThat(out).containsPattern("ann +" + expected.word + " ");
    JsonNode student = user.json("r.json").at("/students/0");
    assertThat(student.at("/marks/0/outcome").asText()).isEqualTo(expected.outcome);
    assertThat(student.at("/marks/0/score").asText()).isEqualTo(settled ? expected.score : "null");
    assertThat(student.get("solved").asInt()).isEqualTo(expected.status == 0 ? 1 : 0);
    assertThat(csvRow()).startsWith("ann," + expected.word + ",");
    assertReports(expected.element, settled ? "✓ ok" : expected.badge);
  }

  /** As the problem's own solution, it must be full. */
  private void verified(Expected expected) {
    user.write("p/cases.yaml", INDEX.replace("right.sh", "../class/ann/p.sh"));
    assertThat(withReports(expected.status, "verify p --all-cases"))
        .contains("got " + expected.word);
    assertThat(user.json("r.json").at("/results/0/outcome").asText()).isEqualTo(expected.outcome);
    assertReports(expected.element, expected.status == 1 ? "✗ failed" : expected.badge);
    user.write("p/cases.yaml", INDEX);
  }

  private void searched(Expected expected) {
    // One input shows no score, so a wrong answer there is a plain one.
    String word = expected.score.equals("30") ? "WA" : expected.word;
    for (String search :
        List.of(
            "stress p --count 4 --seed 1",
            "hack p --for 1s --spec 'n; 1 <= n <= 9'",
            "shrink p --case tall")) {
      String out =
          expect(expected.status, user, search + " -s class/ann/p.sh --shrink-for 1s").out();
      if (expected.status == 1) {
        assertThat(out).containsPattern("(?m)^" + word + " on ");
      }
    }
    String submit = "submit p -s class/ann/p.c --to cses --dry-run";
    UserFolder.needs("gcc");
    Matcher says =
        Pattern.compile("echo (\\w+);.*echo (\\w+);").matcher(user.read("class/ann/p.sh"));
    assertThat(says.find()).isTrue();
    user.write(
        "class/ann/p.c",
        "#include <stdio.h>\nint main() { puts(getchar() == '1' ? \""
            + says.group(1)
            + "\" : \""
            + says.group(2)
            + "\"); }\n");
    assertThat(expect(expected.status, user, submit).out()).contains(expected.word + " p: ");
  }

  private String csvRow() {
    return user.read("r.csv").lines().skip(1).findFirst().orElseThrow().replace("\"", "");
  }

  private void assertReports(String element, String badge) {
    Document junit = Jsoup.parse(user.read("r.xml"), "", Parser.xmlParser());
    String gravest =
        Stream.of("error", "failure", "skipped")
            .filter(name -> !junit.select(name).isEmpty())
            .findFirst()
            .orElse("");
    assertThat(gravest).as("%s", junit).isEqualTo(element);
    assertThat(junit.select("[type=AC]")).isEmpty();
    assertThat(Jsoup.parse(user.read("r.html")).select("h1 .badge").text()).isEqualTo(badge);
  }

  @Test
  void chosenCasesGiveNoScoreToAGroupThatHasOthers() {
    expect(0, user, "export p --to icpc -o icpc");

    for (String chosen : List.of("p --case tall", "icpc --case '*tall'")) {
      assertThat(expect(0, user, "run -c 'echo right' --no-sandbox --json r.json " + chosen).out())
          .doesNotContain("70 of 70");
      assertThat(user.json("r.json").at("/results/0/score").isMissingNode()).isTrue();
      assertThat(expect(1, user, "run -c 'echo half' --no-sandbox " + chosen).out())
          .contains("\npartial ");
    }
  }

  @Test
  void aSolutionThatIsAcceptedAgainstExpectationIsNoFailureOfTypeAc() {
    user.write("p/cases.yaml", "solutions: [{source: right.sh, expect: WA}]\n");

    withReports(1, "verify p");

    assertThat(user.read("r.xml")).contains("type=\"unexpected\"", "expected WA, got AC");
  }

  @Test
  void anExportThatWouldAcceptAFailingSolutionIsNotWritten() {
    user.write(
            "p/cases.yaml",
            "solution: right.sh\nsubtasks: [{name: all, points: 100, cases: tall}]\nsolutions: [{source: a.sh, expect: WA}]\n")
        .write("p/a.sh", "read n; ((n == 1)) && echo wrong || echo right\n");

    assertThat(expect(1, user, "export p --to icpc -o out").out()).contains("in no subtask");
    assertThat(user.path("out")).doesNotExist();
  }

  @Test
  void pointsThatAValidatorWritesAreHeldAgainstTheFullScoreOrTheReferences() {
    user.write("q/problem.yaml", "type: scoring\nvalidation: custom score\n")
        .write("q/.timelimit", "20")
        .write(
            "q/data/testdata.yaml",
            "range: 0 100\ngrader_flags: ignore_sample\naccept_score: 100\n")
        .write(
            "q/output_validators/v.sh",
            "[ $(cat) = right ] && echo 100 >$3/score.txt || echo 20 >$3/score.txt; exit 42\n")
        .write("q/submissions/accepted/right.sh", "echo right\n")
        .addCase("q/data/sample/1", "1\n", "right\n")
        .addCase("q/data/secret/1", "2\n", "right\n");

    assertThat(expect(1, user, "run q -c 'echo weak' --case secret --no-sandbox").out())
        .contains("partial q: score 20 of 100", "  weak\n");
    for (String search :
        List.of("stress q --generator p/gen.sh --count 3", "shrink q --case secret/1")) {
      assertThat(expect(1, user, search + " -c 'echo weak' --shrink-for 1s --no-sandbox").out())
          .contains("earned 20% of its points");
      expect(0, user, search + " -c 'echo \" right\"' --no-sandbox");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"cms|echo 1.0", "testlib|echo points 1 >&2; exit 7"})
  void aCheckerThatGivesEverythingItsPointsHasCheckedNothing(String checker) {
    String[] parts = checker.split("\\|");
    user.write("p/cases.yaml", INDEX.replace("cms", parts[0])).write("p/check.sh", parts[1]);

    assertThat(expect(3, user, "run p -c 'echo wrong'").out()).contains("checked nothing");
    assertThat(expect(1, user, "verify p").out()).contains("checked nothing");
  }

  @Test
  void aMarkOnSomeOfTheCasesHasNoScore() {
    user.write("class/ann/p.sh", "echo right\n");

    withReports(0, "grade p --submissions class --case small");

    assertThat(user.json("r.json").at("/students/0/marks/0/score").isNull()).isTrue();
    assertThat(user.json("r.json").at("/students/0/total").isNull()).isTrue();
  }

  @Test
  void aCaseThatNoSubtaskCountsStillHasToBePassedInFull() {
    user.write("p/cases.yaml", INDEX.replace("'*'", "small"))
        .write("a.sh", "read n; ((n == 1)) && echo right || echo half\n");

    assertThat(expect(1, user, "run p -s a.sh").out())
        .contains("partial p: score 100 of 100, points lost on tall");
    expect(1, user, "run p -s a.sh --case tall");
  }
}
