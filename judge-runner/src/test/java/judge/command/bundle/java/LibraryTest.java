package judge.command.bundle.java;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class LibraryTest extends BundleFixture {
  private void library(String name, String imports, String members) {
    int dot = name.lastIndexOf('.');
    write(
        "lib/" + name.replace('.', '/') + ".java",
        "package %s;\n%s\npublic class %s {\n%s\n}\n"
            .formatted(name.substring(0, dot), imports, name.substring(dot + 1), members));
  }

  @Test
  void theOtherClassesOfTheSourcesPackageAreFound() throws Exception {
    write("src/a/b/Helper.java", "package a.b; class Helper { static int n = 7; }");
    Path source =
        write(
            "src/a/b/A.java",
            "package a.b; class A { static Object answer() { return Helper.n; } " + MAIN + "}");
    assertThat(answer(text(source))).isEqualTo("7");
  }

  @Test
  void takesWhatIsUsedAndNothingElse() throws Exception {
    library("a.Even", "", "public static boolean is(int n) { return n == 0 || Odd.is(n - 1); }");
    write(
        "lib/a/Odd.java",
        "\uFEFFpackage a;\r\nclass Odd { static boolean is(int n) { return n > 0 && Even.is(n - 1); } }\r\n/** Spare. */ class Spare { Local l; }");
    library("a.Imported", "", "");
    library("a.Local", "", "");
    library("a.Quoted", "", "");
    write("lib/a/Broken.java", "this is not Java {");
    write("lib/a/package-info.java", "package a;");
    write("lib/module-info.java", "module m {}");
    Files.write(folder.resolve("lib/a/Binary.java"), new byte[] {-1, -2, 0});
    Path source =
        solution(
            "import a.*; import a.Imported;",
            "Even.is(Local) + \"Quoted\"",
            "/** {@link Quoted} */ static int Local = 4;");

    String bundle = text(source);

    assertThat(bundle)
        .doesNotContain("Imported", "class Local", "class Quoted", "Spare", "package", "\r");
    assertThat(answer(bundle)).isEqualTo("trueQuoted");
  }

  @Test
  void staticImportsAndNestedClassesAreQualified() throws Exception {
    library("a.Base", "", "public static int inherited() { return 1; }");
    write(
        "lib/a/Util.java",
        """
        package a;
        import a.Util.Edge;
        public class Util extends Base implements Comparable<Edge> {
          public static final int TEN = 10;
          public enum Colour { RED, BLUE }
          public static class Edge { public int to = 100; }
          public class Inner<T> { public int n = 1000; }
          public int compareTo(Edge other) { return TEN; }
        }""");
    String imports =
        "package a; import static a.Util.*; import static a.Util.Colour.RED; import a.Util.Edge;";
    String members =
        "static int pick(Colour c) { switch (c) { case RED: return TEN; default: return 0; } }"
            + " static int own(int n) { switch (n) { case TEN: return 0; default: int TEN = 5; return TEN; } }";
    String sum =
        "inherited() + pick(RED) + new Edge() {}.to + new Util().new Inner<Edge>() {}.n + own(3)";
    assertThat(answer(text(solution(imports, sum, members)))).isEqualTo("1116");
  }

  @Test
  void twoClassesWithOneNameAreToldApart() throws Exception {
    library("a.Node", "", "public int n; public Node() { n = 1; }");
    library("b.Node", "", "public int n; public Node() { n = 20; } Node next;");
    library("c.Main", "", "public static int n = 300; " + MAIN);
    Path source =
        solution("import a.Node; import c.Main;", "new Node().n + new b.Node().n + Main.n", "");
    assertThat(answer(text(source))).isEqualTo("321");
    assertThat(bundle(source, level(8)).notes())
        .containsExactlyInAnyOrder(
            "renamed Solution to Main", "renamed c.Main to Main_2", "renamed b.Node to Node_2");
  }

  @Test
  void aLibraryClassDoesNotShadowTheJdk() throws Exception {
    library("a.Math", "", "public static int abs(int n) { return 100; }");
    library("a.Stack", "", "public int size() { return 20; }");
    library("a.Queue", "", "public static int n = 3000;");
    String sum =
        "Math.abs(-1) + a.Math.abs(-1) + new Stack<String>().size() + new a.Stack().size() + a.Queue.n";
    assertThat(answer(text(solution("import java.util.*; import java.util.Queue;", sum, ""))))
        .isEqualTo("3121");
  }

  @Test
  void aShortenedNameIsNotCapturedByAnother() throws Exception {
    library("a.Node", "", "public static int n = 1;");
    library("a.Gcd", "", "public static int gcd() { return 20; }");
    library("a.Entry", "", "public static int n = 300;");
    String members =
        "static class Node { static int n = -1; } static int Gcd = 0;"
            + " static class Table extends java.util.HashMap<String, String> { int n = a.Entry.n; }";
    assertThat(
            answer(
                text(
                    solution(
                        "import static a.Gcd.gcd;", "a.Node.n + gcd() + new Table().n", members))))
        .isEqualTo("321");
  }

  @Test
  void importsThatClashBetweenFilesKeepTheirMeanings() throws Exception {
    library(
        "a.Dates",
        "import java.sql.*; import java.util.Map.Entry; import static java.lang.Long.max; import static java.lang.Math.abs;",
        "Entry<String, Time> e; public static String all() { return Date.class.getName() + ((Object) max(abs(-2), 1)).getClass(); }");
    Path source =
        solution(
            "import java.util.*; import static java.lang.Math.*;",
            "Date.class.getName() + ((Object) max(1, 2)).getClass() + a.Dates.all()",
            "");
    assertThat(answer(text(source)))
        .isEqualTo("java.util.Dateclass java.lang.Integerjava.sql.Dateclass java.lang.Long");
  }

  @Test
  void aMethodThatWouldStartOverridingIsRefused() {
    library("a.Base", "", "int step() { return 1; } public int run() { return step(); }");
    Path source =
        solution("", "sub.run()", "static a.Base sub = new a.Base() { int step() { return 2; } };");
    assertThat(refusal(source, level(17)))
        .contains(
            "Solution.java:4: step() would override the package-private method of a.Base; rename one");
  }

  @Test
  void aNameThatWouldMeanAnotherMemberIsRefused() {
    library(
        "a.Base",
        "",
        "int n; public static int f(long x) { return 1; } static int f(int x) { return 2; }");
    Path source = solution("", "a.Base.f(1)", "int n; class Sub extends a.Base { int copy = n; }");
    assertThat(refusal(source, level(17)))
        .endsWith(
            "Solution.java:3: f(long) would mean the package-private f(int) of Base; make that private, or rename it",
            "Solution.java:4: n would mean the package-private n of Base; make that private, or rename it");
  }

  @Test
  void mainMayBeInheritedAndAFileMayEndOddly() throws Exception {
    write(
        "lib/Template.java",
        "class Template { " + MAIN + " static int n = Tail.N; } // no line end");
    write("lib/Tail.java", "interface Tail { int N = 3; }");
    Path source =
        write("A.java", "class A extends Template { static Object answer() { return n; } }\u001a");
    assertThat(answer(text(source))).isEqualTo("3");
  }

  @Test
  void whatIsTooNewIsReportedWhereItWasWritten() {
    library(
        "a.Text",
        "import java.util.Optional; // é",
        "\npublic static boolean none(String s) {\nRunnable r = () -> {};\nreturn s.isEmpty(); }");
    Path source = solution("package p;\nimport a.Text;", "a\n.Text.none(\"\") + \"\" + 1_0", "");
    assertThat(refusal(source, level(5)))
        .endsWith(
            "Solution.java:5: underscore in a number needs Java 7",
            "lib/a/Text.java:6: lambda needs Java 8",
            "lib/a/Text.java:7: String.isEmpty is not in Java 5");
  }

  @Test
  void aBadLibraryFileThatIsUsedIsNamed() throws Exception {
    library("a.Broken", "", "int = ;");
    assertThat(refusal(solution("", "new a.Broken()", ""), level(17)))
        .anyMatch(line -> line.startsWith("lib/a/Broken.java:4: "));
    Files.write(folder.resolve("lib/a/Broken.java"), new byte[] {'\n', (byte) 0xd7, 0});
    assertThatThrownBy(() -> text(folder.resolve("Solution.java")))
        .hasMessageContaining("Broken.java:2: ");
  }

  @Test
  void aFolderOfSourcesIsOneSolution() throws Exception {
    write("src/Helper.java", "public class Helper { static int n = 7; }");
    write("src/Unused.java", "class Unused {}");
    write(
        "src/Start.java",
        "class Start { static Object answer() { return Helper.n; } " + MAIN + "}");
    String bundle = text(folder.resolve("src"));
    assertThat(bundle).doesNotContain("Unused");
    assertThat(answer(bundle)).isEqualTo("7");
  }
}
