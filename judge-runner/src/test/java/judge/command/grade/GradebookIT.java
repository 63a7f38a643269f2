package judge.command.grade;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import judge.support.files.Folders;
import judge.testing.Sums;
import judge.testing.UserFolder;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * What goes into a site's gradebook, and what stays there. The problems are echo and twice, of two
 * cases each.
 */
class GradebookIT {
  private static final String MOODLE =
      "Identifier,Full name,Status,Grade,Maximum Grade,Feedback comments\nParticipant 1,Ann,,%s,20,%s\nParticipant 2,Bob,,%s,20,\n";
  private static final String ANN = "class/Ann_1_assignsubmission_file/";
  private static final String BOB = "class/Bob_2_assignsubmission_file/";

  @TempDir Path folder;
  private UserFolder user;

  @BeforeEach
  void writeTheClass() {
    user = GradeIT.withEchoAndTwice(folder);
    user.write(ANN + "echo.sh", "cat\n")
        .write(ANN + "twice.sh", GradeIT.TWICE)
        .write(BOB + "echo.sh", "cat\n")
        .write("roster.csv", MOODLE.formatted("", "", ""));
  }

  private UserFolder.Outcome grade(int status, String words) {
    return Sums.expect(
        status,
        user,
        ("grade echo twice --submissions class --no-sandbox --roster roster.csv --gradebook out.csv "
                + words)
            .strip());
  }

  @Test
  void eachProblemCountsAsAShareOfItsOwnMaximum() {
    user.write(
            "twice/cases.yaml",
            "subtasks: [{name: a, points: 30, cases: '1'}, {name: b, points: 70, cases: '2'}]\n")
        .write(BOB + "twice.sh", "read n; echo 2\n");
    assertThat(grade(0, "").out()).contains("13 of 20");
    assertThat(user.read("out.csv")).isEqualTo(MOODLE.formatted("20", "", "13"));
    grade(0, "--weight echo=3 --replace-marks");
    assertThat(user.read("out.csv")).isEqualTo(MOODLE.formatted("20", "", "16.5"));
    grade(0, "--case 2 --replace-marks");
    assertThat(user.read("out.csv")).isEqualTo(MOODLE.formatted("20", "", "10"));
    assertThat(grade(2, "--weight ecco=3").err()).contains("--weight ecco=3", "echo, twice");
  }

  @Test
  void thereIsNoMarkWithoutAMaximumOrWithPartOfASubtask() {
    user.write("twice/cases.yaml", "subtasks: [{name: all, points: 100, cases: '*'}]\n");
    assertThat(grade(2, "--case 1").out()).contains("no known maximum", "Ann_1,twice,,,");
    assertThat(user.read("out.csv")).isEqualTo(MOODLE.formatted("", "", "10"));
    user.write("twice/cases.yaml", "checker: {source: check.sh, protocol: testlib}\n")
        .write("twice/check.sh", "cmp -s $2 $3 || exit 1; echo points 75 >&2; exit 7\n");
    grade(2, "");
    assertThat(user.read("out.csv")).isEqualTo(MOODLE.formatted("", "", "10"));
  }

  @Test
  void aRerunKeepsMarksCommentsAndPagesThatItDidNotMake() {
    grade(0, "--feedback pages --csv m.csv");
    String table = user.read("m.csv");
    user.write("out.csv", MOODLE.formatted("19", "\"Neat, but late\"", "10"))
        .write(BOB + "twice.sh", GradeIT.TWICE);
    String page = user.read("pages/Ann_1.html");
    assertThat(grade(2, "--student Bob_2").out())
        .contains("keeps 10 for Bob, and the work earns 20", "FAIL");
    assertThat(user.read("out.csv")).isEqualTo(MOODLE.formatted("19", "\"Neat, but late\"", "10"));
    assertThat(grade(0, "--student Bob_2 --replace-marks --feedback pages --csv m.csv").err())
        .contains("m.partial.csv");
    assertThat(user.read("out.csv")).isEqualTo(MOODLE.formatted("19", "\"Neat, but late\"", "20"));
    assertThat(List.of(user.read("pages/Ann_1.html"), user.read("m.csv")))
        .containsExactly(page, table);
  }

  @Test
  void aNewerRosterIsMergedAndAnExcuseAlwaysStays() {
    grade(0, "");
    user.write("out.csv", MOODLE.formatted("20", "Good", "10"))
        .path("out.csv")
        .toFile()
        .setLastModified(1_000_000);
    user.write("roster.csv", MOODLE.formatted("", "", "EX") + "Participant 3,Cy,,7,20,\n");
    grade(0, "--replace-marks --student Bob_2");
    assertThat(user.read("out.csv"))
        .isEqualTo(MOODLE.formatted("20", "Good", "EX") + "Participant 3,Cy,,7,20,\n");
    user.write("roster.csv", MOODLE.formatted("", "", ""))
        .path("out.csv")
        .toFile()
        .setLastModified(1_000_000);
    assertThat(grade(2, "").err()).contains("out.csv", "for Cy", "not lost");
  }

  @Test
  void whatTheSiteHasChangedSinceIsListed() {
    grade(0, "");
    user.write("out.csv", MOODLE.formatted("20", "Good", "10"))
        .path("out.csv")
        .toFile()
        .setLastModified(1_000_000);
    user.write("roster.csv", MOODLE.formatted("20.00", "See me", "9"));
    assertThat(grade(2, "").out())
        .contains(
            "keeps 'Good', and the newer roster has 'See me'",
            "keeps '10', and the newer roster has '9'",
            "2 not entered");
  }

  @Test
  void aPageStaysWithTheMarkThatItExplainsAndSaysWhichCasesCounted() {
    user.write(BOB + "twice.sh", "read n; echo 2\n");
    grade(0, "--feedback pages");
    String page = user.read("pages/Bob_2.html");
    assertThat(grade(2, "--feedback pages --case 1").out())
        .contains("twice: only 1 of its 2 cases counted");
    assertThat(user.read("pages/Bob_2.html")).isEqualTo(page);
    assertThat(user.read("pages/Ann_1.html")).contains("only 1 of its 2 cases counted");
  }

  @Test
  void aTeamsMarkGoesToItsMembersAndNotToTheParticipantWithItsNumber() {
    String roster =
        "Kennung;Name;Status;Gruppe;Bewertung;Bestwertung\r\nTeilnehmer/in 1;Zoë;;Équipe B;%s;20,00\r\nTeilnehmer/in 2;Bob;;Équipe A;%s;20,00\r\nTeilnehmer/in 3;Cy;;Équipe A;%2$s;20,00\r\n";
    Folders.delete(user.path("class"));
    user.write("class/Équipe A_1_assignsubmission_file/echo.sh", "cat\n")
        .write("roster.csv", roster.formatted("", "").getBytes(ISO_8859_1));
    grade(0, "");
    assertThat(user.path("out.csv"))
        .hasBinaryContent(roster.formatted("", "10").getBytes(ISO_8859_1));
  }

  @Test
  void aMarkWithNoPlaceFailsAndTwoOutputsMayNotNameOneFile() {
    user.write("class/Cy_9_assignsubmission_file/echo.sh", "cat\n");
    assertThat(grade(2, "").out()).contains("Cy_9: is not on the roster", "1 not entered");
    assertThat(user.read("out.csv")).isEqualTo(MOODLE.formatted("20", "", "10"));
    Folders.delete(user.path("out.csv"));
    assertThat(grade(2, "--csv ./out.csv").err()).contains("--csv and --gradebook");
    assertThat(grade(2, "--html pages/Ann_1.html --feedback pages").err())
        .contains("--html and --feedback");
    assertThat(user.path("out.csv")).doesNotExist();
  }

  @Test
  void aLockedGradeIsNotEnteredAndAHelperIsNoAttempt() {
    String roster =
        "Identifier,Full name,Grade,Maximum Grade,Grade can be changed\nParticipant 1,Ann,,20,No\nParticipant 2,Bob,%s,20,Yes\n";
    user.write("roster.csv", roster.formatted(""))
        .write(BOB + "echo.sh", ". ./lib.sh; cat\n")
        .write(BOB + "lib.sh", "true\n")
        .write(BOB + "gradlew", "#!/bin/sh\nread x\n");
    assertThat(grade(2, "").out())
        .contains("the grade of Ann")
        .containsPattern("Bob_2 +AC 2/2 +missing");
    assertThat(user.read("out.csv")).isEqualTo(roster.formatted("10"));
  }

  @Test
  void theTeacherSettlesWhatIsOpen() {
    user.write(ANN + "twice.sh", "read n\n")
        .write(ANN + "other.sh", GradeIT.TWICE)
        .write(BOB + "Question 2.docx", "PK");
    assertThat(grade(2, "").out())
        .contains("student,problem,file,share,note\nAnn_1,twice,,,\nBob_2,twice,,,\n");
    user.write(
        "settle.csv",
        "\ufeffStudent;Problem;File;Share;Note\r\nann_1;B;other.sh;;\r\n\r\nBob_2;twice;;0,5;Copied from Ann\r\n");
    grade(0, "--settle settle.csv --feedback pages");
    assertThat(user.read("out.csv")).isEqualTo(MOODLE.formatted("20", "", "15"));
    assertThat(user.read("pages/Bob_2.html"))
        .contains("15 of 20", "marked by your teacher")
        .doesNotContain("Copied from");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
    Bob_3,echo,,1,                  | the nearest is 'Bob_2'
    Bob_2,sum,,1,                   | no problem 'sum'
    Bob_2,echo,,7,                  | from 0 to 1
    Bob_2,echo,,0,5,                | a comma splits
    Bob_2,echo,twice.sh,,           | no source file 'twice.sh'
    Bob_2,echo,echo.sh,1,           | either a file or a share
    """)
  void aDecisionThatCannotBeFollowedIsRefused(String row, String message) {
    user.write("settle.csv", "student,problem,file,share,note\n" + row + "\n");
    assertThat(grade(2, "--settle settle.csv").err()).contains("settle.csv", message);
  }
}
