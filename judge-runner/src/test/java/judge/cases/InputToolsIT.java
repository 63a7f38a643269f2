package judge.cases;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import judge.testing.UserFolder;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The validators and generators. In the tables a slash stands for a line break. */
class InputToolsIT {
  private static final Map<String, ProblemTools> TOOLS = new HashMap<>();

  @BeforeAll
  static void compile(@TempDir Path keytask, @TempDir Path villa) {
    TOOLS.put("keytask", new ProblemTools("keytask", keytask, "Validator", "Generator"));
    TOOLS.put("villa", new ProblemTools("villa", villa, "Validator", "Generator"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          keytask|1 1/*/0 0
          keytask|/2  2 /*b  /BX///1 1/*//0 0 //
          villa|1 0 0 0 0 0
          villa|/2 2  1 /1 1/1/1 //2 2 ///0 0 0 //
          """)
  void validatorsAcceptLooseSpacing(String problem, String input) {
    assertValid(problem, input.replace("/", "\n"));
    assertValid(problem, input.replace("/", "\r\n"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          keytask|''|line 1: the input ends without the closing 0 0
          keytask|1 1/*/|line 2: the input ends without the closing 0 0
          keytask|0 0|line 1: there is no map
          keytask|1 1/*/0 0/x|line 4: there is text after
          keytask|1/*/0 0|line 1: expected the numbers of rows and columns
          keytask|101 1/*/0 0|line 1: the number of rows is not
          keytask|1 -1/*/0 0|line 1: the number of columns is not
          keytask|1 0/0 0|line 1: a map needs at least one row
          keytask|2 1/*|line 2: the input ends inside a map
          keytask|2 2/*./.../0 0|line 3: the row has 3 characters, not 2
          keytask|1 2/*x/0 0|line 2: column 2 is not one of
          keytask|1 2/.X/0 0|line 2: the map that ends here has no start
          keytask|2 1/*/*/0 0|line 3: the map has more than one start
          villa|1 0 0/|line 1: the input ends without the closing 0 0 0
          villa|0 0 0|line 1: there is no villa
          villa|1 0 0/0 0 0/1|line 3: there is text after
          villa|11 0 0/0 0 0|line 1: the number of rooms is not
          villa|01 0 0/0 0 0|line 1: the number of rooms is not
          villa|1 0 0/0 1 0|line 2: a villa needs at least one room
          villa|2 -1 0/0 0 0|line 1: the number of doors is not
          villa|2 0 4294967296/0 0 0|line 1: the number of switches is not
          villa|2 1 0/1 3/0 0 0|line 2: a door's room is not a plain number from 1 to 2
          villa|2 0 2/1 2/0 0 0|line 3: a switch's room is not a plain number from 1 to 2
          villa|2 1 0/1|line 2: the input ends before a door's room
          """)
  void validatorsSayWhatIsWrongAndWhere(String problem, String input, String reason) {
    UserFolder.Outcome outcome = TOOLS.get(problem).run("Validator", input.replace('/', '\n'));
    assertThat(outcome.status()).as(outcome.toString()).isEqualTo(1);
    assertThat(outcome.err()).startsWith(reason).hasLineCount(1);
  }

  @ParameterizedTest
  @CsvSource({"keytask, 100 100", "villa, 10 "})
  void generatorsGoFromTinyToTheLargestAndStayValid(String problem, String largestHeader) {
    String tiny = generate(problem, 1, 1);
    String largest = generate(problem, 2, 100);
    assertThat(tiny).hasSizeLessThan(150);
    assertThat(largest).startsWith(largestHeader);
    assertValid(problem, tiny);
    assertValid(problem, largest);
    assertValid(problem, generate(problem, Long.MIN_VALUE, 7));
    assertValid(problem, generate(problem, Long.MAX_VALUE, 40));
  }

  @ParameterizedTest
  @ValueSource(strings = {"keytask", "villa"})
  void theSeedAloneDecidesTheInput(String problem) {
    assertThat(generate(problem, 5, 30))
        .isEqualTo(generate(problem, 5, 30))
        .isNotEqualTo(generate(problem, 6, 30));
  }

  @ParameterizedTest
  @ValueSource(strings = {"keytask", "villa"})
  void generatorsRefuseASizeOutOfRange(String problem) {
    UserFolder.Outcome outcome = TOOLS.get(problem).run("Generator", "", "1", "101");
    assertThat(outcome.status()).isEqualTo(3);
    assertThat(outcome.err()).contains("SIZE from 1 to 100");
  }

  private static String generate(String problem, long seed, int size) {
    UserFolder.Outcome outcome = TOOLS.get(problem).run("Generator", "", "" + seed, "" + size);
    assertThat(outcome.status()).as(outcome.err()).isZero();
    return outcome.out();
  }

  private static void assertValid(String problem, String input) {
    UserFolder.Outcome outcome = TOOLS.get(problem).run("Validator", input);
    assertThat(outcome.status()).as(outcome.err()).isZero();
  }
}
