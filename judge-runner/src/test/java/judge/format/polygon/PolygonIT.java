package judge.format.polygon;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import judge.testing.Judged;
import judge.testing.Sums;
import judge.testing.UserFolder;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Judging and verifying a package whose tests and answers are partly not stored. */
class PolygonIT {
  @TempDir Path folder;
  private UserFolder user;

  @BeforeEach
  void setUp() {
    PolygonFiles.in(folder);
    user = new UserFolder(folder);
  }

  @Test
  void aGroupIsNotJudgedAfterOneThatItDependsOnFails() {
    Judged run = Judged.by(user, "run", "p", "-s", "p/solutions/square.sh");
    assertThat(run.verdicts())
        .containsExactly(Map.entry("01", "AC"), Map.entry("03", "AC"), Map.entry("04", "WA"));
    assertThat(run.result().get("score").asDouble()).isEqualTo(15);
    assertThat(Judged.by(user, "run", "p").result().get("score").asDouble()).isEqualTo(100);
    assertThat(Sums.files(user, "p/tests")).containsExactly("01", "01.a", "03");
  }

  @Test
  void verifyHoldsSolutionsToTheirTagsAndToolsToTheirTests() {
    assertThat(Sums.expect(0, user, "verify p").out()).contains("2 of 2 solutions as expected");
    user.write(
            "p/problem.xml",
            PolygonFiles.XML.replace("tag=\"wrong-answer", "tag=\"time-limit-exceeded"))
        .write("p/files/v/01", "9\n");
    assertThat(Sums.expect(1, user, "verify p").out())
        .contains("expected time-limit-exceeded, got WA", "validator-tests/01");
  }

  @ParameterizedTest
  @CsvSource({"small, wrong-answer, 0", "small, accepted, 1", "0, accepted, 0", "0, rejected, 1"})
  void anExtraTagHoldsForItsGroup(String group, String tag, int status) {
    String source = "<source path=\"solutions/square.sh\" type=\"sh\"/>";
    String extra = "<extra-tags><extra-tag group='%s' tag='%s'/></extra-tags>";
    user.write(
        "p/problem.xml", PolygonFiles.XML.replace(source, source + extra.formatted(group, tag)));

    assertThat(Sums.expect(status, user, "verify p").out())
        .contains((2 - status) + " of 2 solutions as expected");
  }

  @Test
  void aCompleteGroupGetsTheLeastPercentageOfItsTests() {
    user.write(
            "p/problem.xml",
            PolygonFiles.XML
                .replace("run-count", "treat-points-from-checker-as-percent='true' run-count")
                .replace("<dependency group=\"small\"/>", ""))
        .write("p/files/check.sh", "[ $(cat $1) != 40 ] || { echo points 50 >&2; exit 7; }");
    assertThat(Judged.by(user, "run", "p").result().get("score").asDouble()).isEqualTo(70);
  }

  @Test
  void aGeneratorMayWriteItsTestToAFile() {
    user.write(
            "p/problem.xml",
            PolygonFiles.XML.replace("cmd=\"gen 4\"", "cmd=\"gen 4\" from-file=\"04\""))
        .write("p/files/gen.sh", "echo $1; echo 2 >04");
    assertThat(Judged.by(user, "run", "p", "-s", "p/solutions/square.sh").verdicts())
        .containsEntry("04", "AC");
  }
}
