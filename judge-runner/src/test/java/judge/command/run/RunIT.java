package judge.command.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import javax.xml.parsers.DocumentBuilderFactory;
import judge.testing.Hosts;
import judge.testing.Judged;
import judge.testing.UserFolder;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Document;
import org.w3c.dom.Element;

/**
 * What {@code judge run} shows and writes. The solution is mostly cat, so an input is also its
 * output.
 */
class RunIT {
  @TempDir Path folder;
  private UserFolder user;

  @BeforeEach
  void makeFolder() {
    user = new UserFolder(folder);
  }

  @Test
  void aWrongAnswerExplainsItselfAndItsRerunCommandWorks() {
    user.addCase("p/good", "1\n", "1\n").addCase("p/it's bad", "a b\nc  d\te\n", "a b\nc  x\te\n");
    UserFolder.Outcome run = user.judge("run", "p", "-c", "cat", "--time", "3s");
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out())
        .contains(
            "line 2, column 4: expected 'x', got 'd'",
            "1 | a·b↵",
            "expected 2 | c··x→e↵",
            "got      2 | c··d→e↵",
            "WA p: wrong answer on it's bad, 1 of 2 cases passed")
        .doesNotContain("\033", "output: /");
    UserFolder.Outcome again = user.command("sh", "-c", after(run, "rerun: "));
    assertThat(again.out()).contains("3 s", "0 of 1 case passed");
  }

  private static String after(UserFolder.Outcome outcome, String label) {
    return outcome.out().split(label, 2)[1].lines().findFirst().orElseThrow();
  }

  @ParameterizedTest
  @CsvSource({"exact, PE PE AC WA", "lines, AC PE AC WA", "tokens, AC AC AC WA"})
  void eachModeForgivesWhatItSays(String mode, String verdicts) {
    user.addCase("p/1", "a b \n\n", "a b\n")
        .addCase("p/2", "a\nb\n", "a b\n")
        .addCase("p/3", "a b\r\n", "a b\n")
        .addCase("p/4", "a B\n", "a b\n");
    assertThat(Judged.by(user, "run", "p", "-c", "cat", "--compare", mode).verdicts().values())
        .containsExactly(verdicts.split(" "));
  }

  @Test
  void aToleranceLeavesIntegersExact() {
    user.addCase("p/1", "4000000003", "4000000000")
        .addCase("p/2", "2.000000", "2")
        .addCase("p/3", "0.3333334", "0.333333")
        .addCase("p/4", "nan", "1.0");
    assertThat(Judged.by(user, "run", "p", "-c", "cat", "--tolerance", "1e-6").verdicts().values())
        .containsExactly("WA", "AC", "AC", "WA");
  }

  @Test
  void theFirstFailureInCaseOrderGivesTheVerdict() {
    user.addCase("p/2", "sleep 0.5; echo no", "yes")
        .addCase("p/10", "exit 1", "yes")
        .addCase("p/11", "echo yes", "yes");
    Judged run = Judged.by(user, "run", "p", "-c", "sh", "-j", "3");
    assertThat(run.verdicts())
        .containsExactly(Map.entry("2", "WA"), Map.entry("10", "RTE"), Map.entry("11", "AC"));
    assertThat(run.verdict()).isEqualTo("WA");
    assertThat(Judged.by(user, "run", "p", "-c", "sh", "-j", "3", "--fail-fast").verdicts())
        .containsOnlyKeys("2");
  }

  @Test
  void aCommandsWordsNeverReachAShell() {
    user.addCase("p/1", "", "[a b][$HOME][\"][; touch x][${PATH}][]");
    assertThat(
            Judged.by(user, "run", "p", "-c", "printf [%s] 'a b' $HOME '\"' '; touch x' ${PATH} ''")
                .said("1"))
        .isEqualTo("AC ");
  }

  @Test
  void noBytesBreakAReportOrReachTheTerminal() throws Exception {
    user.write(
            "p/<a&\"b\033>.in",
            new byte[] {
              0,
              27,
              '[',
              '2',
              'J',
              (byte) 0xff,
              ']',
              ']',
              '>',
              (byte) 0xef,
              (byte) 0xbf,
              (byte) 0xbf
            })
        .write("p/<a&\"b\033>.ans", "x");
    Judged run = Judged.by(user, "run", "p", "-c", "tee /dev/stderr", "--junit", "out/junit.xml");
    assertThat(run.verdict()).isEqualTo("WA");
    assertThat(run.outcome().out()).contains("\\x00\\x1b[2J\\xff]]>").doesNotContain("\033");
    Document xml =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(user.path("out/junit.xml").toFile());
    assertThat(((Element) xml.getElementsByTagName("testcase").item(0)).getAttribute("name"))
        .isEqualTo("<a&\"b\\x1b>");
    assertThat(((Element) xml.getElementsByTagName("failure").item(0)).getAttribute("type"))
        .isEqualTo("WA");
  }

  @Test
  void aTerminalGetsColourAndProgressUnlessColourIsRefused() {
    Hosts.needsLinux();
    UserFolder.needs("script");
    user.addCase("p/1", "1", "1").env("TERM", "xterm").env("NO_COLOR", "");
    assertThat(user.command("script", "-qec", "\"$JUDGE\" run p -c cat", "/dev/null").out())
        .contains("\033[1;32m", "0 of 1 cases judged");
    assertThat(
            user.env("NO_COLOR", "1")
                .command("script", "-qec", "\"$JUDGE\" run p -c cat", "/dev/null")
                .out())
        .contains("AC p")
        .doesNotContainPattern("\033\\[[\\d;]*m");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "run empty -c cat | empty: has no cases",
        "run nowhere -c cat | no problem 'nowhere'",
        "run p -c cat --case smaple | matches no case; the nearest is 'sample'",
        "run p | names no solution of its own",
        "run p -s gone.cpp | gone.cpp: no such file",
        "run p -s empty/notes.txt | no language that the judge knows",
        "run p -c no-such-program | no such program on PATH",
        "run p -c cat --time 2 | --time: '2' is not a time",
        "run p -c cat --jobs 0 | --jobs",
        "run p -c cat --compare exact --tolerance 0.1 | cannot go with the exact comparison",
        "run p -c cat --json p | p: is a folder",
        "verify p | has nothing to verify"
      })
  void badUsageIsNamed(String command, String message) {
    UserFolder.Outcome outcome =
        user.addCase("p/sample", "1", "1").write("empty/notes.txt", "").judge(command.split(" "));
    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.err()).contains(message).doesNotContain("Exception");
    assertThat(outcome.out()).isEmpty();
  }

  @Test
  void verifyFailsOnAnUnexpectedVerdictAndOnAnInvalidInput() {
    user.write(
            "p/cases.yaml",
            "solution: right.sh\nvalidator: valid.sh\nsolutions:\n- {source: wrong.sh, expect: WA}")
        .write("p/right.sh", "cat")
        .write("p/wrong.sh", "echo 0")
        .write("p/valid.sh", "read n; [ $n -lt 9 ] || { echo too large >&2; exit 1; }")
        .addCase("p/1", "1\n", "1\n");
    assertThat(user.judge("verify", "p").status()).isZero();
    UserFolder.Outcome verified =
        user.addCase("p/2", "9\n", "9\n").write("p/wrong.sh", "cat").judge("verify", "p");
    assertThat(verified.status()).isEqualTo(1);
    assertThat(verified.out())
        .contains("p/2.in is invalid, says valid.sh: too large", "expected WA, got AC");
  }

  @Test
  void withoutWait4TimeIsWallTimeAndTheRestIsNull() {
    user.inSubprocess()
        .env("JUDGE_MEASURE", "wall")
        .addCase("p/right", "echo 1", "1")
        .addCase("p/slow", "sleep 60", "1")
        .addCase("p/loud", "yes | head -c 9000000", "1")
        .addCase("p/crash", "exit 3", "1");
    Judged run =
        Judged.by(
            user, "run", "p", "-c", "sh", "--time", "1500ms", "--output-limit", "1MiB", "-j", "1");
    assertThat(run.verdicts())
        .containsEntry("right", "AC")
        .containsEntry("slow", "TLE")
        .containsEntry("loud", "OLE")
        .containsEntry("crash", "RTE");
    assertThat(
            run.testCase("right").get("cpuMs").isNull()
                && run.testCase("right").get("memoryKiB").isNull())
        .isTrue();
    assertThat(run.outcome().err()).contains("wall time");
  }
}
