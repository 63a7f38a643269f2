package judge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import judge.testing.Desk;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BundleIT {
  private static final String SOLUTION =
      """
      package day1;
      import algo.Text;
      public class Solution {
        public static void main(String[] args) { System.out.println(Text.none("é")); }
      }
      """;

  @TempDir Path folder;

  private Desk desk() {
    return new Desk(folder)
        .write("Solution.java", SOLUTION)
        .write(
            "lib/algo/Text.java",
            "package algo;\npublic class Text {\npublic static boolean none(String s) { return s.isEmpty(); } }");
  }

  private static Desk.Outcome bundle(Desk desk, String options) {
    return desk.judge(("bundle -s Solution.java --source-path lib " + options).split(" "));
  }

  @ParameterizedTest
  @CsvSource({"villa,uva", "keytask,hdu"})
  void aSolverComesOutByteForByte(String problem, String judge) throws Exception {
    Desk.Outcome bundle =
        new Desk(folder)
            .judge("bundle", Desk.CHECKOUT.resolve("cases/" + problem).toString(), "--for", judge);
    String solver =
        Files.readString(Desk.CHECKOUT.resolve("solver-" + problem + "/src/main/java/Main.java"));
    assertThat(bundle).isEqualTo(new Desk.Outcome(0, solver, ""));
  }

  @Test
  void theOutputIsReplacedOnlyByABundleThatFits() {
    Desk desk = desk().write("Main.java", "old");
    Desk.Outcome tooNew = bundle(desk, "--for hdu -o Main.java");
    assertThat(tooNew.status()).isEqualTo(1);
    assertThat(tooNew.err()).contains("lib/algo/Text.java:3: String.isEmpty is not in Java 5");
    assertThat(desk.read("Main.java")).isEqualTo("old");

    Desk.Outcome fits = bundle(desk, "--for hdu --java 6 -o Main.java");
    assertThat(fits.status()).as("%s", fits).isZero();
    assertThat(fits.out()).isEmpty();
    assertThat(desk.read("Main.java"))
        .startsWith("public class Main {")
        .contains("\\u00e9", "\nclass Text {");
  }

  @Test
  void aBundleDoesNotOverwriteItsOwnSource() {
    Desk desk = desk();
    Desk.Outcome refused = bundle(desk, "--for domjudge -o ./Solution.java");
    assertThat(refused.status()).isEqualTo(2);
    assertThat(refused.err()).contains("Solution.java: is a source of the bundle");
    assertThat(desk.read("Solution.java")).isEqualTo(SOLUTION);
  }
}
