package judge.command.grade;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import judge.testing.Hosts;
import judge.testing.Sums;
import judge.testing.UserFolder;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * {@code judge grade} on real programs. The problems are echo (A) and twice (B), of two cases each.
 */
class GradeIT {
  private static final String ECHO = "cat\n";
  static final String TWICE = "read n; echo $((2 * n))\n";
  private static final String ONE = "echo 1\n";

  @TempDir Path folder;
  private UserFolder user;

  @BeforeEach
  void writeTheProblems() {
    user = withEchoAndTwice(folder);
  }

  static UserFolder withEchoAndTwice(Path folder) {
    return new UserFolder(folder)
        .addCase("echo/1", "1\n", "1\n")
        .addCase("echo/2", "2\n", "2\n")
        .addCase("twice/1", "1\n", "2\n")
        .addCase("twice/2", "2\n", "4\n");
  }

  @Test
  void aFolderForEachStudentGivesOneTableAndEveryReport() {
    user.write("class/Zoë/A.sh", ECHO)
        .write("class/Zoë/hw/Twice.SH", TWICE)
        .write("class/Zoë/.DS_Store", "");
    user.write("class/=1+1/echo.sh", "echo 2\n").write("class/=1+1/b.sh", "if\n");
    user.write("class/<b>ob/a.sh", ECHO)
        .write("class/<b>ob/echo.sh", ONE)
        .write("class/<b>ob/z.sh", "echo 0\n")
        .write("class/<b>ob/b.pas", TWICE);
    user.write("class/list.csv", "");
    String out = grade(2, "echo twice --csv m.csv --html m.html --junit m.xml").out();
    assertThat(out)
        .contains(
            """
          student  A echo     B twice     solved
          <b>ob    ambiguous  unreadable       0
          =1+1     WA 1/2     CE               0
          Zoë      AC 2/2     AC 2/2           2
        """,
            "could be any of <b>ob/a.sh (AC, 2 passed), <b>ob/echo.sh (WA, 1 passed)",
            "<b>ob/b.pas is in no language",
            "list.csv",
            "=1+1, twice: CE",
            "FAIL: 2 of 3 students marked on 2 problems (2 AC, 1 WA, 1 CE, 1 ambiguous, 1 unreadable)")
        .doesNotContain("DS_Store");
    assertThat(user.read("m.csv"))
        .startsWith(
            "\ufeff\"student\",\"echo verdict\",\"echo passed\",\"echo cases\",\"echo score\",")
        .contains("\r\n\"'=1+1\",\"WA\",1,2,0,\"CE\",0,2,0,0,0,\"twice: ")
        .endsWith("\r\n\"Zoë\",\"AC\",2,2,1,\"AC\",2,2,1,2,2,\"\"\r\n");
    JsonNode wrong = user.json("m.json").at("/students/1/marks/0");
    assertThat(
            Stream.of(
                    "problem",
                    "status",
                    "file",
                    "verdict",
                    "passed",
                    "cases",
                    "score",
                    "failedCase")
                .map(field -> wrong.get(field).asText()))
        .containsExactly("echo", "judged", "=1+1/echo.sh", "WA", "1", "2", "0", "1");
    Document page = Jsoup.parse(user.read("m.html"));
    assertThat(page.select(".marks tbody tr").eachText())
        .containsExactly(
            "<b>ob 0 ambiguous unreadable", "=1+1 0 0 WA 1 of 2 CE", "Zoë 2 2 AC 2 of 2 AC 2 of 2");
    assertThat(page.select(page.select(".marks a:contains(WA)").attr("href")).text())
        .contains("expected", "run echo -s class/=1+1/echo.sh --case 1");
    assertThat(user.read("m.xml")).contains("<testsuite name=\"=1+1\" tests=\"2\" failures=\"2\"");
  }

  @Test
  void onOneProblemEachFileIsAStudentWhoCannotUseAClassmatesFile() {
    UserFolder.needs("python3");
    user.write("class/ann.py", "print(input())\n")
        .write("class/bob.py", "import ann\n")
        .write("class/cy.sh", ECHO)
        .write("class/cy.py", "");
    user.write("class/dee/Main.sh", ECHO)
        .write("class/eve/b.sh", TWICE)
        .write("class/wide.sh", ECHO.getBytes(StandardCharsets.UTF_16));
    user.write("class/fay/main.py", "import helper\n")
        .write("class/fay/helper.py", "print(input())\n");
    user.write("class/gus/one.py", "print(1)\n").write("class/gus/two.py", "print(2)\n");
    assertThat(grade(2, "echo").out()).contains("save it as UTF-8");
    assertThat(marks())
        .containsExactly(
            "ann AC",
            "bob RTE",
            "cy AC",
            "dee AC",
            "eve WA",
            "fay AC",
            "gus WA",
            "wide unreadable");
  }

  @Test
  void filesAreFoundAsClassesAndCourseSitesHandThemIn() throws IOException {
    user.write("class/ann_lee_a.sh", ECHO)
        .write("class/ann_lee-twice.sh", TWICE)
        .write("class/stray.sh", ONE);
    user.write("class/bob_1234_567890_echo-1.sh", ECHO)
        .write("class/bob_LATE_1234_567999_B.sh", TWICE);
    user.write("class/cy/a/main.sh", ECHO).write("class/cy/b/a.sh", TWICE);
    user.write("class/dee/ProblemA.sh", ECHO)
        .write("class/dee/b.sh", TWICE)
        .write("class/dee/b_old.sh", ONE);
    user.write(
        "class/eve.zip", zip(Map.of("hw/a.sh", ECHO, "hw/b.sh", TWICE, "__MACOSX/hw/._a.sh", "")));
    user.write("class/fay/work.zip", zip(Map.of("a.sh", ECHO))).write("class/gus.zip", "not a zip");
    user.write("class/hal/b.sh", TWICE).write("model.sh", ECHO);
    Files.createSymbolicLink(user.path("class/hal/a.sh"), user.path("model.sh"));
    assertThat(grade(2, "echo twice").out())
        .contains(
            "dee/ProblemA.sh was taken for echo", "gus.zip was not opened", "hal/a.sh is a link");
    assertThat(marks())
        .containsExactly(
            "ann_lee AC AC",
            "bob_1234 AC AC",
            "cy AC AC",
            "dee AC AC",
            "eve AC AC",
            "fay AC missing",
            "gus unreadable unreadable",
            "hal unreadable AC",
            "stray WA missing");
    assertThat(user.json("m.json").at("/students/4/marks/0/file").asText())
        .isEqualTo("eve.zip/hw/a.sh");
  }

  @Test
  void namesThatAreNotUtf8StayApart() {
    Hosts.needsLinux();
    user.command(
        "sh",
        "-c",
        "mkdir class; cd class; for name in 'j\\350' 'j\\351'; do name=$(printf $name); mkdir $name; echo cat >$name/a.sh; done");
    assertThat(grade(0, "echo").out()).contains("the name of j%E8 is not UTF-8");
    assertThat(marks()).containsExactly("j%E8 AC", "j%E9 AC");
  }

  @Test
  void aScoredPackageInAZipGivesItsPointsToAClassInAZip() throws IOException {
    user.write(
        "points.zip",
        zip(
            Map.of(
                "problem.yaml",
                "name: Points\ntype: scoring\n",
                "data/testdata.yaml",
                "range: 0 100\non_reject: continue\ngrader_flags: always_accept\naccept_score: 50\n",
                "data/secret/1.in",
                "1\n",
                "data/secret/1.ans",
                "1\n",
                "data/secret/2.in",
                "2\n",
                "data/secret/2.ans",
                "2\n")));
    user.write("class.zip", zip(Map.of("ann/a.sh", ECHO, "ann/b.sh", ECHO, "bob/points.sh", ONE)));
    assertThat(
            Sums.expect(
                    0, user, "grade points.zip echo --submissions class.zip --no-sandbox --time 5s")
                .out())
        .containsPattern(
            "ann +AC 2/2 \\(100\\) +AC 2/2 +2 +101\n +bob +partial 1/2 \\(50\\) +missing +0 +50\n");
  }

  @Test
  void aPolygonPackagesTestsAreGeneratedOnceAndItsCheckerGivesThePoints() {
    user.write(
        "poly/problem.xml",
        """
    <problem short-name="poly"><judging><testset name="tests">
      <time-limit>2000</time-limit><memory-limit>268435456</memory-limit><test-count>1</test-count>
      <input-path-pattern>tests/%02d</input-path-pattern><answer-path-pattern>tests/%02d.a</answer-path-pattern>
      <tests><test cmd="gen 7" method="generated"/></tests></testset></judging>
      <files><executables><executable><source path="gen.sh" type="sh"/></executable></executables></files>
      <assets><checker type="testlib"><source path="check.sh" type="sh"/></checker>
      <solutions><solution tag="main"><source path="main.sh" type="sh"/></solution></solutions></assets>
    </problem>
    """);
    user.write("poly/gen.sh", "echo >>'" + user.path("generated") + "'; echo $1\n")
        .write("poly/main.sh", ECHO)
        .write("poly/check.sh", "echo points $(cat $2) >&2; exit 7\n");
    user.write("class/ann.sh", ECHO).write("class/bob.sh", ONE).write("class/cy.sh", TWICE);
    assertThat(grade(0, "poly").out()).contains("AC 1/1 (7)", "AC 1/1 (1)", "AC 1/1 (14)");
    assertThat(user.read("generated")).isEqualTo("\n");
  }

  @Test
  void aBrokenCheckerIsSaidOnceAndCostsNobodyPoints() {
    user.write("echo/cases.yaml", "checker: {source: check.sh, protocol: testlib}\n")
        .write("echo/check.sh", "if\n");
    user.write("class/ann/a.sh", ECHO).write("class/ann/b.sh", TWICE).write("class/bob/a.sh", ONE);
    assertThat(grade(3, "echo twice").out())
        .containsOnlyOnce("does not compile")
        .contains("0 of 2 students marked");
    assertThat(marks()).containsExactly("ann JE AC", "bob JE missing");
    assertThat(user.json("m.json").at("/students/0/marks/0/score").isNull()).isTrue();
  }

  @Test
  void aCaseWithNoAnswerLeavesTheMarksOpen() {
    user.write("echo/3.in", "3\n").write("class/ann.sh", ECHO);
    assertThat(grade(2, "echo").out()).contains("NJ 2/3", "0 of 1 student marked");
    assertThat(grade(0, "echo --case [12]").out()).contains("AC 2/2");
  }

  @Test
  void theSandboxHidesTheAnswersAndTheClassmates() {
    Hosts.needsSandbox();
    user.write("class/ann.sh", ECHO)
        .write("class/bob.sh", "read n; cat '" + user.path("echo") + "'/$n.ans\n")
        .write("class/cy.sh", ". '" + user.path("class/ann.sh") + "'\n");
    Sums.expect(0, user, "grade echo --submissions class --json m.json");
    assertThat(marks()).containsExactly("ann AC", "bob RTE", "cy RTE");
    assertThat(user.json("m.json").get("sandboxed").asBoolean()).isTrue();
  }

  @Test
  void whereThereIsNoSandboxNothingRunsUntilTheCoachSaysSo() {
    user.env("JUDGE_MEASURE", "wall").write("class/ann.sh", ": >'" + user.path("ran") + "'; cat\n");
    assertThat(Sums.expect(2, user, "grade echo --submissions class").err())
        .contains("--no-sandbox");
    assertThat(user.path("ran")).doesNotExist();
    assertThat(grade(0, "echo").out()).contains("AC 2/2");
  }

  @Test
  void noReportReplacesASubmissionAndAnEmptyClassIsRefused() {
    user.write("class/README.txt", "");
    assertThat(grade(2, "echo").err()).contains("class: holds no submissions");
    user.write("class/ann.sh", ECHO);
    assertThat(grade(2, "echo --csv class/ann.sh").err()).contains("--csv may not replace it");
    assertThat(user.read("class/ann.sh")).isEqualTo(ECHO);
  }

  @Test
  void anInterruptedClassKeepsTheMarksSoFar() {
    user.write("class/ann.sh", ECHO)
        .write("class/bob.sh", ": >'" + user.path("stalled") + "'; sleep 100\n")
        .write("class/cy.sh", ECHO);
    try (UserFolder.Running running =
        user.startJudge(
            "grade echo --submissions class --no-sandbox -j 1 --time 100s --json m.json"
                .split(" "))) {
      UserFolder.await("the second student", () -> Files.exists(user.path("stalled")));
      running.signal("TERM");
      UserFolder.Outcome outcome = running.finish();
      assertThat(outcome.status()).isEqualTo(143);
      assertThat(outcome.out()).contains("interrupted: 1 of 3 students marked");
    }
    assertThat(marks()).containsExactly("ann AC", "bob unfinished", "cy unfinished");
  }

  private UserFolder.Outcome grade(int status, String words) {
    return Sums.expect(
        status, user, "grade " + words + " --submissions class --no-sandbox --json m.json");
  }

  /** Each student's name, followed by each verdict or status. */
  private List<String> marks() {
    return user.json("m.json")
        .get("students")
        .valueStream()
        .map(
            student ->
                student.get("name").asText()
                    + student
                        .get("marks")
                        .valueStream()
                        .map(mark -> " " + mark.get("verdict").asText(mark.get("status").asText()))
                        .collect(Collectors.joining()))
        .toList();
  }

  private static byte[] zip(Map<String, String> files) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (Map.Entry<String, String> file : files.entrySet()) {
        zip.putNextEntry(new ZipEntry(file.getKey()));
        zip.write(file.getValue().getBytes(UTF_8));
      }
    }
    return bytes.toByteArray();
  }
}
