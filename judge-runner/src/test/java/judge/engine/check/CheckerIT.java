package judge.engine.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import judge.testing.Judged;
import judge.testing.UserFolder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Checkers in both protocols, and their own failures. */
class CheckerIT {
  @TempDir Path folder;

  @Test
  void aTestlibCheckerGivesEachVerdictAndItsFaultsAreJudgeErrors() {
    UserFolder user =
        new UserFolder(folder)
            .write(
                "p/cases.yaml",
                "checker: {source: check.sh, protocol: testlib}\nlimits: {tools: {time: 500ms}}")
            .write("p/check.sh", "source \"$1\"");
    user.addCase("p/ac", "cmp $1 $2 && grep -q answer $3", "answer")
        .addCase("p/wa", "echo too long >&2; exit 1", "")
        .addCase("p/pe", "exit 2", "")
        .addCase("p/fail", "echo bad jury answer >&2; exit 3", "")
        .addCase("p/crash", "echo last words >&2; kill -SEGV $$", "")
        .addCase("p/hang", "echo stuck >&2; sleep 60", "");
    Judged run = Judged.by(user, "run", "p", "-c", "cat", "-j", "1");
    assertThat(run.said("ac")).isEqualTo("AC ");
    assertThat(run.said("wa")).isEqualTo("WA too long");
    assertThat(run.said("pe")).startsWith("PE");
    assertThat(run.said("fail"))
        .startsWith("JE")
        .contains("check.sh reported its own failure: bad jury answer");
    assertThat(run.said("crash")).startsWith("JE").contains("SIGSEGV", "last words");
    assertThat(run.said("hang")).startsWith("JE").contains("wall-clock cap", "stuck");
    assertThat(run.status()).isEqualTo(3);
  }

  @Test
  void anIcpcCheckerReadsTheOutputAndWritesFeedback() {
    UserFolder user =
        new UserFolder(folder)
            .write("p/cases.yaml", "checker: {source: check.sh, protocol: icpc}")
            .write("p/check.sh", "read status; cat $2 >$3judgemessage.txt; exit $status");
    Judged run =
        Judged.by(
            user.addCase("p/1", "42\n", "")
                .addCase("p/2", "43\n", "not shortest")
                .addCase("p/3", "0\n", ""),
            "run",
            "p",
            "-c",
            "cat");
    assertThat(run.verdicts().values()).containsExactly("AC", "WA", "JE");
    assertThat(run.said("2")).isEqualTo("WA not shortest");
    assertThat(run.status()).isEqualTo(3);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Check.java | class Check { public static void main(String[] a) { Integer.parseInt(\"x\"); } } | NumberFormatException",
        "Check.java | class Check { public static void main(String[] a) { new Thread(null, () -> Integer.parseInt(\"x\"), \"\", 1 << 26).start(); } } | NumberFormatException",
        "check.py | import threading; threading.Thread(target=lambda: int('x')).start() | ValueError",
        "check.py | int('x') | ValueError",
        "Check.java | class Check { public static void main(String[] a) { System.err.print(\"so far \"); new Thread(() -> Integer.parseInt(\"x\")).start(); } } | NumberFormatException",
        "check.py | import sys; sys.stderr.write('so far '); int('x') | ValueError",
        "check.js | process.stderr.write('so far '); null.x | TypeError",
        "check.js | throw 'a' + 'bc' | crashed: abc",
        "check.js | throw {} | crashed",
        "check.go | package main; func main() { print(\"so far \"); panic(\"abc\") } | panic: abc",
        "Check.java | class Check { | does not compile"
      })
  void aBrokenCheckerIsNeverAWrongAnswer(String file, String source, String words) {
    UserFolder.needs(
        Map.of("py", "python3", "js", "node", "go", "go").getOrDefault(file.split("\\.")[1], "sh"));
    UserFolder user =
        new UserFolder(folder)
            .write("p/cases.yaml", "checker: " + file)
            .write("p/" + file, source)
            .addCase("p/1", "1", "1");
    Judged run = Judged.by(user, "run", "p", "-c", "cat");
    assertThat(run.verdict()).isEqualTo("JE");
    assertThat(run.outcome().out()).contains(words);
    assertThat(run.status()).isEqualTo(3);
  }
}
