package judge.command.bundle.java;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import judge.support.files.TextFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LevelCheckTest extends BundleFixture {
  private static final String LEVELS = TextFiles.resource("/judge/bundle/levels.txt");
  private static final Pattern EXPECTED = Pattern.compile(" // (\\d+) (.*)");

  @ParameterizedTest
  @ValueSource(ints = {5, 6, 7, 8, 9, 11, 14, 16})
  void namesExactlyWhatTheLevelLacks(int level) {
    List<String> lines = LEVELS.lines().toList();
    List<String> expected = new ArrayList<>();
    for (int i = 0; i < lines.size(); i++) {
      Matcher mark = EXPECTED.matcher(lines.get(i));
      if (mark.find() && Integer.parseInt(mark.group(1)) > level) {
        expected.add("Main.java:" + (i + 1) + ": " + mark.group(2).replace("LEVEL", "" + level));
      }
    }
    assertThat(refusal(write("Main.java", LEVELS), level(level)).stream().skip(1))
        .containsExactlyElementsOf(expected);
  }

  @Test
  void allOfThatIsFineFromJava17() {
    Path source = write("Main.java", LEVELS);
    assertThat(text(source)).isEqualTo(LEVELS);
    assertThat(bundle(source, level(99)).notes())
        .singleElement()
        .asString()
        .startsWith("checked as Java " + Runtime.version().feature());
  }

  @Test
  void namesTextBlocksAndVarParameters() {
    Path source = solution("", "\"\"\"\n\"\"\"", "Comparable<String> c = (var s) -> 0;");
    assertThat(refusal(source, level(10)))
        .endsWith(
            "Solution.java:3: text block needs Java 15",
            "Solution.java:5: var on a lambda parameter needs Java 11");
  }

  @Test
  void oldCodeIsNotBlamedForOverloadsAddedSince() {
    String calls = "Math.floorMod(5L, 3) + \"\" + new java.util.SplittableRandom().nextInt(1, 2)";
    assertThat(bundle(solution("", calls, ""), level(8)).fileName()).isEqualTo("Main.java");
    String members =
        """
        static Object keys = new java.util.concurrent.ConcurrentHashMap<String, String>().keySet();
        static java.util.SortedMap<String, String> sorted = new TreeMap<String, String>();
        static Queue<String> queue = new LinkedList<String>();
        static class Order implements Comparator<String> {
          public int compare(String a, String b) { for (String s : queue) {} return a.length(); }
        }
        enum Side { LEFT; int n() { switch (this) { case LEFT: return ordinal(); default: assert false; return 0; } } }
        """;
    Path source =
        solution(
            "import java.util.*;",
            "java.nio.ByteBuffer.allocate(1).flip() + String.format(\"%d\", 1)",
            members);
    assertThat(bundle(source, level(5)).fileName()).isEqualTo("Main.java");
  }

  @Test
  void theOldCompilerCatchesWhatHasNoName() {
    String members =
        """
        Object heap = new PriorityQueue<String>(String.CASE_INSENSITIVE_ORDER);
        class Once implements Iterator<String> { public boolean hasNext() { return false; } public String next() { return null; } }""";
    assertThat(
            refusal(
                solution("import java.util.*; import java.util.function.*;", "1", members),
                level(7)))
        .endsWith(
            "Solution.java:1: The import java.util.function cannot be resolved",
            "Solution.java:4: The constructor PriorityQueue<String>(Comparator<String>) is undefined",
            "Solution.java:5: The type Main.Once must implement the inherited abstract method Iterator<String>.remove()");
  }

  @Test
  void codeTooLargeForAClassFileIsRefused() {
    Path source = solution("", "new int[] {" + "999,".repeat(12_000) + "}", "");
    assertThat(refusal(source, level(17))).contains("Solution.java:3: code too large");
  }

  @Test
  @EnabledForJreRange(minVersion = 25)
  void namesTheFeaturesOfNewerJdks() {
    String source =
        """
        import module java.base;
        class Main {
          record Box(Object o) {}
          void main() {
            switch ((Object) 1) { case null: break; case String s: break; default: }
            if ((Object) 1 instanceof Box(var o)) {}
            int _ = List.of(1).getFirst();
          }
        }""";
    assertThat(refusal(write("Main.java", source), level(17)))
        .contains(
            "Main.java:1: module import needs Java 25",
            "Main.java:4: a main other than public static void main(String[]) needs Java 25",
            "Main.java:5: case null needs Java 21",
            "Main.java:5: pattern in a switch needs Java 21",
            "Main.java:6: record pattern needs Java 21",
            "Main.java:7: unnamed variable needs Java 22",
            "Main.java:7: List.getFirst is not in Java 17");
    assertThat(bundle(folder.resolve("Main.java"), level(25)).bytes()).asString().isEqualTo(source);
    Path compact = write("Script.java", "public static void main(String[] args) {}");
    assertThat(refusal(compact, level(21)))
        .anyMatch(line -> line.matches("Script.java:1: .* not supported in -source 21"));
    assertThat(bundle(compact, level(25)).bytes()).isEqualTo(TextFiles.bytes(compact, 999));
  }
}
