import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MainTest {
  private static final String END = "0 0\n";
  private static final String FIRST = "2 3\n*.b\n#BX\n\n";
  private static final String FIRST_ANSWER = "Escape possible in 3 steps.\n";

  @Test
  void noMapsGiveNoAnswers() throws IOException {
    assertThat(Run.of("")).isEqualTo(Run.success(""));
    assertThat(Run.of(END + FIRST)).isEqualTo(Run.success(""));
  }

  @Property(seed = "1", tries = 1000)
  void agreesWithTheNaiveTwin(@ForAll("small") List<NaiveMap> maps) throws IOException {
    assertThat(Run.of(text(maps) + END)).isEqualTo(Run.success(answers(maps)));
  }

  @Property(seed = "2", tries = 10)
  void agreesWithTheNaiveTwinAtFullSize(@ForAll("large") List<NaiveMap> maps) throws IOException {
    assertThat(Run.of(text(maps) + END)).isEqualTo(Run.success(answers(maps)));
  }

  @Property(seed = "3", tries = 200)
  void spacingAndPipesChangeNothing(
      @ForAll("small") List<NaiveMap> maps,
      @ForAll("gaps") String gap,
      @ForAll boolean terminated,
      @ForAll @IntRange(min = 1, max = 20) int piece)
      throws IOException {
    String input = (text(maps) + (terminated ? END : "")).strip().replace("\n", gap);
    assertThat(Run.inPieces(gap + input, piece)).isEqualTo(Run.success(answers(maps)));
  }

  @Test
  void trailingSpacesAndDoubledBlankLinesChangeNothing() throws IOException {
    assertThat(Run.of("\n2  3 \n*.b  \n#BX \n\n\n1   2\nX*\n \n\n0 0 \n\n"))
        .isEqualTo(Run.success(FIRST_ANSWER + "Escape possible in 1 steps.\n"));
  }

  @Test
  void inputCutAnywhereInsideAMapFailsAfterTheAnswersSoFar() throws IOException {
    for (int length = 1; length < FIRST.strip().length(); length++) {
      Run run = Run.of(FIRST + FIRST.substring(0, length));
      assertThat(run.status()).as("cut at %d", length).isEqualTo(1);
      assertThat(run.out()).isEqualTo(FIRST_ANSWER);
      assertThat(run.err()).startsWith("map 2: the input ends").hasLineCount(1);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          101 1/*|rows is not a number up to 100
          1 101/*|columns is not a number up to 100
          -1 1/*|rows is not a number
          4294967297 1/*|rows is not a number
          one 1/*|rows is not a number
          0 1|at least one row
          1 0|at least one row
          1 2/.X|no start
          2 2/*X/.*|more than one start
          2 2/*X/.?|row 2
          1 3/*\u00e9|row 1
          2 2/*/.X|not 2 characters long
          2 2/*X./..|not 2 characters long
          2 3/*X/...|not 3 characters long
          2 3/*/X/...|row 1 is short
          """)
  void badInputFailsAfterTheAnswersSoFar(String bad, String reason) throws IOException {
    Run run = Run.of(FIRST + bad.replace('/', '\n') + "\n" + END);
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out()).isEqualTo(FIRST_ANSWER);
    assertThat(run.err()).startsWith("map 2: ").contains(reason).hasLineCount(1);
  }

  @Test
  void theProcessExitsWithTheFailure(@TempDir Path folder) throws Exception {
    assertThat(Run.inSmallHeap(FIRST + "1", folder))
        .isEqualTo(Run.of(FIRST + "1"))
        .extracting(Run::status)
        .isEqualTo(1);
  }

  @Provide
  Arbitrary<String> gaps() {
    return Arbitraries.of("\n", "\r\n", "  \n", "\t\r\n\r\n", "\n\n\n");
  }

  @Test
  void inputAndOutputLargerThanTheHeapPassThrough(@TempDir Path folder) throws Exception {
    // Every key set floods the open floor, and the exit is walled in.
    String hardest =
        "100 100\n"
            + row(".b")
            + row("y*r")
            + row(".g")
            + row("").repeat(95)
            + row("#")
            + row("X#");
    int repeats = 700_000;
    Run run = Run.inSmallHeap(hardest + FIRST.concat(" ".repeat(12)).repeat(repeats) + END, folder);
    assertThat(run.err()).isEmpty();
    assertThat(run.status()).isZero();
    String expected = "The poor student is trapped!\n" + FIRST_ANSWER.repeat(repeats);
    assertThat(run.out().equals(expected)).as("the answers are right").isTrue();
  }

  @Provide
  Arbitrary<List<NaiveMap>> small() {
    return maps(1, 12).list().ofMinSize(1).ofMaxSize(4);
  }

  @Provide
  Arbitrary<List<NaiveMap>> large() {
    return maps(99, 100).list().ofSize(1);
  }

  private static Arbitrary<NaiveMap> maps(int minSide, int maxSide) {
    Arbitrary<Integer> side = Arbitraries.integers().between(minSide, maxSide);
    return Combinators.combine(side, side, Arbitraries.longs()).as(MainTest::randomMap);
  }

  private static NaiveMap randomMap(int rows, int columns, long seed) {
    Random random = new Random(seed);
    String ground = ".".repeat(6 + random.nextInt(20)) + "#".repeat(random.nextInt(6)) + "BYRG";
    char[] squares = new char[rows * columns];
    for (int i = 0; i < squares.length; i++) {
      squares[i] = ground.charAt(random.nextInt(ground.length()));
    }
    for (char item :
        ("byrg".repeat(random.nextInt(3)) + "X".repeat(random.nextInt(5)) + "*").toCharArray()) {
      squares[random.nextInt(squares.length)] = item;
    }
    List<String> lines = new ArrayList<>();
    for (int row = 0; row < rows; row++) {
      lines.add(new String(squares, row * columns, columns));
    }
    return new NaiveMap(lines);
  }

  private static String row(String start) {
    return start + ".".repeat(100 - start.length()) + "\n";
  }

  private static String text(List<NaiveMap> maps) {
    return String.join("", maps.stream().map(NaiveMap::text).toList());
  }

  private static String answers(List<NaiveMap> maps) {
    return String.join("", maps.stream().map(NaiveMap::answer).toList());
  }
}
