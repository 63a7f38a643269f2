package judge.command.bundle;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import judge.testing.Sums;
import judge.testing.UserFolder;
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

  private UserFolder user() {
    return new UserFolder(folder)
        .write("Solution.java", SOLUTION)
        .write(
            "lib/algo/Text.java",
            "package algo;\npublic class Text {\npublic static boolean none(String s) { return s.isEmpty(); } }");
  }

  private static UserFolder.Outcome bundle(UserFolder user, String options) {
    return user.judge(("bundle -s Solution.java --source-path lib " + options).split(" "));
  }

  @ParameterizedTest
  @CsvSource({"villa,uva", "keytask,hdu"})
  void aSolverComesOutByteForByte(String problem, String judge) throws Exception {
    UserFolder.Outcome bundle =
        new UserFolder(folder)
            .judge(
                "bundle",
                UserFolder.CHECKOUT.resolve("cases/" + problem).toString(),
                "--for",
                judge);
    String solver =
        Files.readString(
            UserFolder.CHECKOUT.resolve("solver-" + problem + "/src/main/java/Main.java"));
    assertThat(bundle).isEqualTo(new UserFolder.Outcome(0, solver, ""));
  }

  @Test
  void theOutputIsReplacedOnlyByABundleThatFits() {
    UserFolder user = user();
    assertThat(bundle(user, "-o Main.java").status()).isZero();
    String old = user.read("Main.java");
    UserFolder.Outcome tooNew = bundle(user, "--for hdu -o Main.java");
    assertThat(tooNew.status()).isEqualTo(1);
    assertThat(tooNew.err()).contains("lib/algo/Text.java:3: String.isEmpty is not in Java 5");
    assertThat(user.read("Main.java")).isEqualTo(old);
    UserFolder.Outcome fits = bundle(user, "--for hdu --java 6 -o Main.java");
    assertThat(fits.status()).as("%s", fits).isZero();
    assertThat(fits.out()).isEmpty();
    assertThat(user.read("Main.java"))
        .startsWith("public class Main {")
        .contains("\\u00e9", "\nclass Text {");
  }

  @Test
  void aClassBesideTheSourceIsFoundAndReadInTheNamedCharacterSet() {
    Charset gbk = Charset.forName("GBK");
    UserFolder user =
        new UserFolder(folder)
            .write(
                "A.java",
                "class A { Helper h; public static void main(String[] args) {} } // 释"
                    .getBytes(gbk))
            .write("Helper.java", "class Helper { char c = '释'; }".getBytes(gbk));
    assertThat(Sums.expect(2, user, "bundle A.java").err())
        .contains("A.java:1: is not UTF-8", "--encoding");
    assertThat(Sums.expect(0, user, "bundle A.java --encoding GBK").out())
        .contains("class Main {", "// \\u91ca", "'\\u91ca'");
  }

  @Test
  void aBundleDoesNotOverwriteItsOwnSource() {
    UserFolder user = user();
    UserFolder.Outcome refused = bundle(user, "--for domjudge -o ./Solution.java");
    assertThat(refused.status()).isEqualTo(2);
    assertThat(refused.err()).contains("Solution.java: is a source of the bundle");
    assertThat(user.read("Solution.java")).isEqualTo(SOLUTION);
  }
}
