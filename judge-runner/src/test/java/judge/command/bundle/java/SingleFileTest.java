package judge.command.bundle.java;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import judge.command.bundle.Bundle;
import judge.command.bundle.SubmissionRules;
import judge.support.files.BadInputException;
import org.junit.jupiter.api.Test;

class SingleFileTest extends BundleFixture {
  @Test
  void aSourceThatFitsKeepsEveryByte() throws Exception {
    String odd =
        "import java.util.*; ;\r\n\r\nclass   Main{\t"
            + MAIN
            + " int Main;}\r\nclass Unused {} // \\u0041";
    assertThat(text(write("a.JAVA", odd))).isEqualTo(odd);
  }

  @Test
  void onlyCodeIsRenamed() {
    Path source =
        write(
            "Solution.java",
            """
            // Solution, by hand
            package contest.day1;

            import java.util.List;

            @SuppressWarnings("public") /* public */ public final class /* Solution */ Solution {
              static Solution first = new contest.day1.Solution(), second;
              String name = "Solution" + Solution.class;
              Solution() {}
              int Solution(int Solution) { return Solution + Solution.this.hashCode(); }
              public static void main(String... args) {}
            }
            """);
    assertThat(text(source))
        .isEqualTo(
            """
            // Solution, by hand
            import java.util.List;

            @SuppressWarnings("public") /* public */ final class /* Solution */ Main {
              static Main first = new Main(), second;
              String name = "Solution" + Main.class;
              Main() {}
              int Solution(int Solution) { return Solution + Main.this.hashCode(); }
              public static void main(String... args) {}
            }
            """);
  }

  @Test
  void aJudgeChoosesTheNameAndWhetherItStaysPublic() {
    Bundle bundle =
        bundle(solution("", "1", ""), new SubmissionRules("test", "Task", true, 17, 1, 999));
    assertThat(bundle.fileName()).isEqualTo("Task.java");
    assertThat(new String(bundle.bytes(), UTF_8)).contains("public class Task {");
  }

  @Test
  void aByteOrderMarkAndCrlfGiveTheCleanFilesBundle() throws Exception {
    Path clean = solution("package p;", "1", "");
    Path saved =
        write("saved/Solution.java", "\uFEFF" + Files.readString(clean).replace("\n", "\r\n"));
    assertThat(text(saved)).isEqualTo(text(clean));
    String fits = "class Main {" + MAIN + "}\n";
    assertThat(text(write("Main.java", "\uFEFF" + fits))).isEqualTo(fits);
  }

  @Test
  void nonAsciiTextKeepsItsMeaning() throws Exception {
    String members =
        "// 注释 \\é\nstatic int größe = 'é', 𝒳 = 1;\nstatic String block = \"\"\"\n  ü\n   😀\"\"\";";
    String bundle = text(solution("", "größe + 𝒳 + \"\\\\é\\u00e9\" + block", members));
    assertThat(bundle).matches("\\p{ASCII}*");
    assertThat(answer(bundle)).isEqualTo("234\\ééü\n 😀");
  }

  @Test
  void aNameSpeltWithEscapesIsRenamed() throws Exception {
    String source =
        "\\u0070ublic class \\uu0053olution { S\\u006flution() {} static Object answer() {"
            + " return new Solutio\\u006e().getClass(); } "
            + MAIN
            + " }";
    assertThat(answer(text(write("Solution.java", source)))).isEqualTo("class Main");
  }

  @Test
  void whateverElseIsCalledMainIsRenamed() throws Exception {
    String members =
        "static class Main { Main() {} int n = 1; } static int two = 2;"
            + " static <Main> int sum(Main unused) { int Main = 4; return Main + Solution.two; }";
    assertThat(answer(text(solution("", "new Solution.Main().n + sum(0)", members))))
        .isEqualTo("7");
  }

  @Test
  void anEnumOrRecordCanBeTheEntry() throws Exception {
    String members = "static Object answer() { return A.n; } " + MAIN + "}";
    Path constants =
        write(
            "E.java", "public enum E { A(3) {}, B(4); int n; E(int n) { this.n = n; } " + members);
    assertThat(answer(text(constants))).isEqualTo("3");
    Path fields =
        write("R.java", "record R(int n, R next) { R {} static R A = new R(5, null); " + members);
    assertThat(answer(text(fields))).isEqualTo("5");
  }

  @Test
  void theEntryIsTheClassNamedLikeTheFile() {
    String two = "class A {" + MAIN + "} class B {" + MAIN + "}";
    assertThat(text(write("B.java", two))).startsWith("class A {").contains("class Main {");
    assertThatThrownBy(() -> text(write("C.java", two)))
        .hasMessageContaining("C.java: several classes have a main method (A, B)");
    assertThat(refusal(write("D.java", ""), level(17)).get(0))
        .startsWith("D.java: no class has a main method");
  }

  @Test
  void aCompileErrorNamesItsLine() {
    assertThat(refusal(solution("", "1", "// C:\\users"), level(17)))
        .contains("Solution.java:4: illegal unicode escape");
  }

  @Test
  void anotherEncodingIsRefusedRatherThanGarbled() throws Exception {
    Path source =
        Files.write(
            folder.resolve("Main.java"), "class Main {\n// 注释\n}".getBytes(Charset.forName("GBK")));
    assertThatThrownBy(() -> text(source))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("Main.java:2: is not UTF-8");
  }

  @Test
  void theSizeLimitCountsEscapes() {
    assertThat(
            refusal(
                    solution("// " + "é".repeat(100), "1", ""),
                    new SubmissionRules("test", "Main", true, 8, 1, 500))
                .get(0))
        .matches("the bundle of Solution.java is 7\\d\\d bytes; the limit for test is 500");
  }
}
