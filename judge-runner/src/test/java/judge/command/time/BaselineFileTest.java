package judge.command.time;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import judge.support.files.AtomicFile;
import judge.support.files.BadInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BaselineFileTest {
  private static final String REPORT =
      """
      {"version": 1, "results": [{"problem": "p", "solution": "a.c", "verdict": "AC", "cases": [
        {"name": "timed", "cpuMs": 11, "wallMs": 13, "cpu": {"runsMs": [10, 12.5, 11]}},
        {"name": "run", "cpuMs": null, "wallMs": 40}]}]}
      """;

  @TempDir Path folder;

  @Test
  void aFileSavedOnWindowsIsReadLikeAnyOther() {
    BaselineFile.Entry entry =
        BaselineFile.read(file("\ufeff" + REPORT.replace("\n", "\r\n\r\n"))).get(0);
    assertThat(entry.cases().get("timed").series().time().values())
        .containsExactly(10.0, 12.5, 11.0);
    assertThat(entry.cases().get("run").series().cpu()).isNull();
    assertThat(entry.cases().get("run").series().time().median()).isEqualTo(40);
  }

  @Test
  void theTimesOfAWrongSolutionAreNotUsed() {
    assertThat(BaselineFile.read(file(REPORT.replace("AC", "WA"))).get(0).cases()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ]}]}         | ]}           | old.json:4: not valid JSON: Unexpected end-of-input
          ]}]}         | ]}]}{}       | old.json:3: not valid JSON
          "version": 1 | "version": 2 | old.json: has version 2
          results      | other        | old.json: is not a report
          12.5         | "slow"       | old.json: the case 'timed' has "slow" where a time
          12.5         | 1e999        | old.json: the case 'timed' has
          40           | -1           | old.json: the case 'run' has -1 where a time
          """)
  void aBrokenFileIsNamedWithTheCause(String part, String broken, String message) {
    assertRefused(file(REPORT.replace(part, broken)), message);
  }

  @Test
  void soIsOneThatIsEmptyMissingTooDeepOrUtf16() {
    assertRefused(file(""), "is not a report");
    assertRefused(folder.resolve("none.json"), "none.json: no such file");
    assertRefused(file("[".repeat(100_000)), "not valid JSON");
    AtomicFile.write(folder.resolve("wide.json"), REPORT.getBytes(UTF_16));
    assertRefused(folder.resolve("wide.json"), "save it as UTF-8");
  }

  private static void assertRefused(Path file, String message) {
    assertThatThrownBy(() -> BaselineFile.read(file))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
  }

  private Path file(String text) {
    AtomicFile.write(folder.resolve("old.json"), text);
    return folder.resolve("old.json");
  }
}
