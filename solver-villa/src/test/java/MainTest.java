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
  private static final String END = "0 0 0\n";
  private static final String FIRST = "2 1 2\n1 2\n1 2\n2 1\n\n";
  private static final String FIRST_ANSWER =
      """
      Villa #1
      The problem can be solved in 3 steps:
      - Switch on light in room 2.
      - Move to room 2.
      - Switch off light in room 1.

      """;

  @Test
  void noVillasGiveNoAnswers() throws IOException {
    assertThat(Run.of("")).isEqualTo(Run.success(""));
    assertThat(Run.of(END + FIRST)).isEqualTo(Run.success(""));
  }

  @Property(seed = "1", tries = 600)
  void agreesWithTheNaiveTwin(@ForAll("small") List<NaiveVilla> villas) throws IOException {
    assertThat(Run.of(text(villas) + END)).isEqualTo(Run.success(answers(villas)));
  }

  @Property(seed = "2", tries = 25)
  void agreesWithTheNaiveTwinAtFullSize(@ForAll("large") List<NaiveVilla> villas)
      throws IOException {
    assertThat(Run.of(text(villas) + END)).isEqualTo(Run.success(answers(villas)));
  }

  @Property(seed = "3", tries = 200)
  void spacingAndPipesChangeNothing(
      @ForAll("small") List<NaiveVilla> villas,
      @ForAll("gaps") String gap,
      @ForAll boolean terminated,
      @ForAll @IntRange(min = 1, max = 20) int piece)
      throws IOException {
    String input = (text(villas) + (terminated ? END : "")).strip().replace("\n", gap);
    assertThat(Run.inPieces(gap + input, piece)).isEqualTo(Run.success(answers(villas)));
  }

  @Test
  void inputCutAnywhereInsideAVillaFailsAfterTheAnswersSoFar() throws IOException {
    for (int length = 1; length < FIRST.strip().length(); length++) {
      Run run = Run.of(FIRST + FIRST.substring(0, length));
      assertThat(run.status()).as("cut at %d", length).isEqualTo(1);
      assertThat(run.out()).isEqualTo(FIRST_ANSWER);
      assertThat(run.err()).startsWith("villa 2: the input ends").hasLineCount(1);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          11 0 0|rooms is not a number from 0 to 10
          -1 0 0|rooms is not a number
          two 0 0|rooms is not a number
          0 1 0/1 1|at least one room
          0 0 1/1 1|at least one room
          2 -1 0|doors is not a number
          2 0 2147483648|switches is not a number
          2 18446744073709551617 0/1 2|doors is not a number
          2 1 0/1 3|room is not a number from 1 to 2
          2 0 1/0 1|room is not a number from 1 to 2
          2 0 1/1 2x|room is not a number
          2 0 1/1 \u00e9|room is not a number
          """)
  void badInputFailsAfterTheAnswersSoFar(String bad, String reason) throws IOException {
    Run run = Run.of(FIRST + bad.replace('/', '\n') + "\n" + END);
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out()).isEqualTo(FIRST_ANSWER);
    assertThat(run.err()).startsWith("villa 2: ").contains(reason).hasLineCount(1);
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
    int pairs = 5_000_000;
    int villas = 200_000;
    String manyDoors = "2 " + pairs + " 2\n" + "1 2\n".repeat(pairs) + "1 2\n2 1\n";
    Run run = Run.inSmallHeap(manyDoors + FIRST.repeat(villas - 1) + END, folder);
    assertThat(run.err()).isEmpty();
    assertThat(run.status()).isZero();
    StringBuilder expected = new StringBuilder();
    for (int number = 1; number <= villas; number++) {
      expected.append(FIRST_ANSWER.replace("#1", "#" + number));
    }
    assertThat(run.out().contentEquals(expected)).as("the answers are right").isTrue();
  }

  @Provide
  Arbitrary<List<NaiveVilla>> small() {
    return villas(1, 6).list().ofMinSize(1).ofMaxSize(4);
  }

  @Provide
  Arbitrary<List<NaiveVilla>> large() {
    return villas(9, 10).list().ofSize(2);
  }

  private static Arbitrary<NaiveVilla> villas(int minRooms, int maxRooms) {
    return Combinators.combine(
            Arbitraries.integers().between(minRooms, maxRooms), Arbitraries.longs())
        .as(MainTest::randomVilla);
  }

  private static NaiveVilla randomVilla(int rooms, long seed) {
    Random random = new Random(seed);
    return new NaiveVilla(rooms, pairs(rooms, 4 * rooms, random), pairs(rooms, 8 * rooms, random));
  }

  private static List<NaiveVilla.Pair> pairs(int rooms, int most, Random random) {
    List<NaiveVilla.Pair> pairs = new ArrayList<>();
    for (int left = random.nextInt(most + 1); left > 0; left--) {
      pairs.add(new NaiveVilla.Pair(1 + random.nextInt(rooms), 1 + random.nextInt(rooms)));
    }
    return pairs;
  }

  private static String text(List<NaiveVilla> villas) {
    return String.join("", villas.stream().map(NaiveVilla::text).toList());
  }

  private static String answers(List<NaiveVilla> villas) {
    StringBuilder answers = new StringBuilder();
    for (int i = 0; i < villas.size(); i++) {
      answers.append(villas.get(i).answer(i + 1));
    }
    return answers.toString();
  }
}
