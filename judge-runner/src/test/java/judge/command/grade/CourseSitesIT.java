package judge.command.grade;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import judge.testing.Sums;
import judge.testing.UserFolder;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Messy classes, shaped as the course sites hand them out. */
class CourseSitesIT {
  private static final String RIGHT = "print(sum(map(int, input().split())))\n";
  private static final String LIBRARY = "def add(a, b): return a + b\n";
  private static final String GRADE = "grade sum --submissions class --no-sandbox --json m.json ";

  @TempDir Path folder;
  private UserFolder user;

  @BeforeEach
  void writeTheProblem() {
    UserFolder.needs("python3");
    user =
        new UserFolder(folder)
            .addCase("sum/sample", "1 2\n", "3\n")
            .addCase("sum/hidden", "7001 7002\n", "14003\n");
  }

  private Map<String, String> marks() {
    Map<String, String> marks = new LinkedHashMap<>();
    user.json("m.json")
        .get("students")
        .forEach(
            one ->
                marks.put(
                    one.get("name").asText(),
                    one.at("/marks/0/status").asText() + " " + one.get("total")));
    return marks;
  }

  @Test
  void findsTheProgramByRunningIt() {
    user.write("class/ann/homework1.py", RIGHT)
        .write("class/ann/test_sum.py", "assert 1 + 1 == 2\n")
        .write("class/bob/hw1.py", RIGHT)
        .write("class/bob/main.py", "print('Hi')\n")
        .write("class/cy/sum.py", LIBRARY)
        .write("class/cy/run.py", "from sum import add\nprint(add(*map(int, input().split())))\n")
        .write("class/dee/sum.py", "print(3)\n")
        .write("class/dee/solutions/my_sum.py", RIGHT)
        .write("class/dee/README.md", "Task\n")
        .write("starter/sum.py", "print(3)\r\n")
        .write("eve/sum.py", RIGHT);
    assertThat(user.command("tar", "czf", "class/eve.tar.gz", "eve").status()).isZero();

    Sums.expect(0, user, GRADE + "--starter starter");
    assertThat(marks())
        .containsOnlyKeys("ann", "bob", "cy", "dee", "eve")
        .allSatisfy((name, mark) -> assertThat(mark).isEqualTo("judged 1"));

    Sums.expect(2, user, GRADE);
    assertThat(marks()).containsEntry("dee", "ambiguous null");
  }

  @Test
  void whatCannotBeJudgedHasARowAndNoScore() {
    user.write("class/ann.pas", "begin end.\n")
        .write("class/bob.zip", "not a zip")
        .write("class/cy.py", RIGHT);
    Sums.expect(2, user, GRADE);
    assertThat(marks())
        .containsExactly(
            Map.entry("ann", "unreadable null"),
            Map.entry("bob", "unreadable null"),
            Map.entry("cy", "judged 1"));
  }

  @Test
  void marksCanvasAndFillsInItsGradebook() {
    String roster =
        "\ufeffStudent;ID;Section;Quiz (7);Sum (8)\r\n    Points Possible;;;5,00;10,00\r\n\"Lee, Ann\";1;A;\"4,5\";%s\r\nNg, Bob;2;A;;%s\r\nOh, Cy;3;A;;EX\r\n";
    user.write(
            "class/leeann_LATE_1_11_sum-2.py",
            "from helper import add\nprint(add(*map(int, input().split())))\n")
        .write("class/leeann_LATE_1_12_helper-1.py", LIBRARY)
        .write("class/ng_bob_2_13_sum.py", "print(3)\n")
        .write("roster.csv", roster.formatted("", ""));

    assertThat(Sums.expect(2, user, GRADE + "--roster roster.csv --gradebook out.csv").err())
        .contains("--column", "Sum (8)");
    assertThat(
            Sums.expect(
                    0,
                    user,
                    GRADE + "--partial --roster roster.csv --gradebook out.csv --column Sum")
                .out())
        .contains("leeann_1 (late)");
    assertThat(marks())
        .containsExactly(
            Map.entry("leeann_1", "judged 1"),
            Map.entry("ng_bob_2", "judged 0.5"),
            Map.entry("Oh, Cy_3", "missing null"));
    assertThat(user.read("out.csv")).isEqualTo(roster.formatted("10", "5"));
    Sums.expect(2, user, GRADE + "--roster roster.csv --gradebook roster.csv --column Sum");
  }

  @Test
  void aStrayFileDoesNotHideThatTheDownloadIsCanvass() {
    user.write("class/leeann_1_11_sum.py", "import helper\n")
        .write("class/leeann_1_12_helper.py", RIGHT)
        .write("class/2_13_sum.py", RIGHT)
        .write("class/solution.py", RIGHT)
        .write("class/again/leeann_1_12_helper.py", RIGHT);
    Sums.expect(0, user, GRADE);
    assertThat(marks())
        .containsOnlyKeys("leeann_1", "student_2", "solution")
        .allSatisfy((name, mark) -> assertThat(mark).isEqualTo("judged 1"));
  }

  @Test
  void aWrongAnswerThatStudentsShareIsNoStarter() {
    for (String student : List.of("ann", "bob", "cy")) {
      user.write("class/" + student + "/sum.py", "print(int(input().split()[0]) + 2)\n");
    }
    user.write("class/ann/old/sum.py", RIGHT)
        .write("class/bob/test_sum.py", "import sum\n")
        .write("class/dee/sum.py", "pass\n")
        .write("class/dee/main.py", "input(); print(3)\n")
        .write("class/eve/tests/test_sum.py", "import os\n");
    Sums.expect(2, user, GRADE + "--partial");
    assertThat(marks().values())
        .containsExactly(
            "ambiguous null", "judged 0.5", "judged 0.5", "ambiguous null", "missing 0");
  }

  @Test
  void canvassNumbersMayTellProblemsApart() {
    user.addCase("echo/1", "1\n", "1\n")
        .write("class/ann_1_10_main.py", RIGHT)
        .write("class/ann_1_11_main-1.py", "print(input())\n")
        .write("class/bob_2_12_problem-1.py", "input(); print(3)\n")
        .write("class/bob_2_13_problem-2.py", "print(input())\n");
    Sums.expect(0, user, GRADE.replace("sum", "sum echo") + "--partial");
    assertThat(marks().values()).containsExactly("judged 2", "judged 1.5");
  }

  @Test
  void aProgramThatMissesItsOwnFileHasNoMarkYet() {
    user.write("class/ann/sum.py", "open('words.json')\n" + RIGHT)
        .write("class/ann/words.json", "[]")
        .write("class/bob/sum.py", "open('input.txt')\n")
        .write("class/bob/input.txt", "1 2\n");
    assertThat(Sums.expect(2, user, GRADE).out()).contains("looks for its words.json");
    assertThat(marks())
        .containsExactly(Map.entry("ann", "unreadable null"), Map.entry("bob", "judged 0"));
  }

  @Test
  void marksMoodleAndWritesPagesThatHideTheSecretCases() {
    String roster =
        "Identifier,\"Full name\",Status,Grade,\"Maximum Grade\"\n\"Participant 12\",\"Ann Lee\",Submitted,%s,100.00\n\"Participant 13\",\"Ann Lee\",Submitted,%s,100.00\n\"Participant 14\",Bob,Submitted,,100.00\n";
    user.write("class/Ann Lee_12_assignsubmission_file_sum.py", RIGHT)
        .write("class/Ann Lee_12_assignsubmission_onlinetext_onlinetext.html", "<p>Hello")
        .write(
            "class/Ann Lee_13_assignsubmission_file/sum.py",
            "import sys\nline = input()\nprint(line, file=sys.stderr)\nprint(line)\n")
        .write("class/Bob_14_assignsubmission_onlinetext/onlinetext.html", "<p>print(3)")
        .write("roster.csv", roster.formatted("", ""));

    Sums.expect(
        2, user, GRADE + "--roster roster.csv --gradebook out.csv --feedback pages --html m.html");
    assertThat(marks())
        .containsExactly(
            Map.entry("Ann Lee_12", "judged 1"),
            Map.entry("Ann Lee_13", "judged 0"),
            Map.entry("Bob_14", "unreadable null"));
    assertThat(user.read("out.csv")).isEqualTo(roster.formatted("100", "0"));
    assertThat(user.read("pages/Ann Lee_13.html"))
        .contains("hidden", "1 2")
        .doesNotContain("7001", "14003", "Lee_12", "Bob_14");
    assertThat(user.read("m.html")).contains("7001 7002", "14003");
  }

  @Test
  void readsAZipsNamesInTheCharacterSetThatIsNamed() throws IOException {
    try (ZipOutputStream zip =
        new ZipOutputStream(
            Files.newOutputStream(user.path("class.zip")), Charset.forName("Shift_JIS"))) {
      for (String name : List.of("表田", "能田")) {
        zip.putNextEntry(new ZipEntry(name + "/sum.py"));
        zip.write(RIGHT.getBytes(UTF_8));
      }
    }
    String grade = "grade sum --submissions class.zip --no-sandbox --json m.json";
    assertThat(Sums.expect(0, user, grade).out()).contains("--encoding");
    assertThat(marks()).hasSize(2);
    Sums.expect(0, user, grade + " --encoding Shift_JIS");
    assertThat(marks()).containsOnlyKeys("表田", "能田");
  }

  @Test
  void theTeachersLibraryIsNotOnAStudentsPath() {
    user.write("lib/helper.py", LIBRARY)
        .write(".config/judge/config.yaml", "source-path: ../../lib\n")
        .write(
            "class/ann/sum.py", "from helper import add\nprint(add(*map(int, input().split())))\n");
    Sums.expect(0, user, "run sum -s class/ann/sum.py");
    Sums.expect(0, user, GRADE);
    assertThat(marks()).containsEntry("ann", "judged 0");
  }

  @Test
  void refusesAFolderThatMayBeSeveralProblems() {
    user.addCase("week/add/1", "1\n", "1\n")
        .addCase("week/multiply/1", "1\n", "2\n")
        .write("class/ann.py", RIGHT);
    assertThat(Sums.expect(2, user, "grade week --submissions class --no-sandbox").err())
        .contains("add, multiply");
  }
}
