package judge.cases;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import judge.testing.UserFolder;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The Villa checker, by its protocol. In the tables a slash stands for a line break. */
class VillaCheckerIT {
  private static final String INPUT = "3 2 5 1 2 2 3 1 1 1 2 1 3 2 1 3 2   2 0 0   0 0 0";
  private static final String ANSWER =
      """
      Villa #1
      The problem can be solved in 6 steps:
      - Switch on light in room 2.
      - Switch on light in room 3.
      - Move to room 2.
      - Switch off light in room 1.
      - Move to room 3.
      - Switch off light in room 2.

      Villa #2
      The problem cannot be solved.

      """;
  private static final String SHORTEST = "on2 on3 to2 off1 to3 off2";
  private static final String LONGER = "on2 off2 " + SHORTEST;

  private static ProblemTools tools;

  @BeforeAll
  static void compile(@TempDir Path folder) {
    tools = new ProblemTools("villa", folder, "Checker");
  }

  @Test
  void acceptsAnyShortestPlan() {
    assertVerdict(check(ANSWER), 0, "ok");
    assertVerdict(check(plan("on3 on2 to2 off1 to3 off2")), 0, "ok");
    assertVerdict(check(ANSWER.replace("\n", "\r\n")), 0, "ok");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          to2|step 1, line 3: moves into room 2, which is dark
          on3 to3|step 2, line 4: there is no door from room 1 to room 3
          on2 to2 on3|step 3, line 5: room 2 has no switch for the light in room 3
          on2 on2|step 2, line 4: the light in room 2 is already on
          off3|step 1, line 3: the light in room 3 is already off
          on2 off1|step 2, line 4: switches off the light in room 1 while standing there
          to4|step 1, line 3: expected a number from 1 to 3
          on2 to2 off1|line 5: the plan ends in room 2, not in room 3
          on2 on3 to2 to3 off2|line 7: the plan ends with the light in room 1 still on
          """)
  void saysWhichStepIsIllegalAndWhy(String steps, String message) {
    assertVerdict(check(plan(steps)), 1, "villa 1, " + message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          6 steps|7 steps|stops short of the 7 steps
          6 steps|5 steps|goes on past the 5 steps
          6 steps|2147483646 steps|stops short
          6 steps|18446744073709551622 steps|expected a number
          6 steps|06 steps|expected a number
          6 steps|-6 steps|expected a number
          room 3.|room 3|followed by "."
          Villa #2|Villa #3|expected "#2", found "#3"
          Move|Walk|expected "Move" or "Switch", found "Walk"
          solved./|solved.//done|expected nothing after the last villa, found "done"
          Villa #2/The problem cannot be solved.|''|found the end of the file
          """)
  void refusesWrongWords(String right, String wrong, String message) {
    assertVerdict(check(edited(right, wrong)), 1, message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Villa #1|/Villa #1|line 1: expected "" before "Villa", found "\\n"
          Move to|Move  to|line 5: expected " " before "to", found "  "
          steps:/|steps: /|line 2: expected "\\n" before "-", found " \\n"
          //Villa|/Villa|line 8: expected "\\n\\n" before "Villa", found "\\n"
          solved.//|solved./|before the end of the file, found "\\n"
          solved.//|solved.///|before the end of the file, found "\\n\\n\\n"
          """)
  void rightWordsWronglySpacedArePe(String right, String wrong, String message) {
    assertVerdict(check(edited(right, wrong)), 2, message);
  }

  @Test
  void aWrongWordOutranksEarlierSpacing() {
    assertVerdict(check(" " + ANSWER + "junk"), 1, "junk");
  }

  @Test
  void aLongerPlanOrNoneIsWrong() {
    assertVerdict(check(plan(LONGER)), 1, "plan of 8 steps, but the jury has a legal plan of 6");
    assertVerdict(check(noPlan()), 1, "the output has no plan");
  }

  @Test
  void beatingTheJuryIsTheJurysFault() {
    assertVerdict(check(INPUT, ANSWER, plan(LONGER)), 3, "the jury has a legal plan of 8 steps");
    assertVerdict(check(INPUT, ANSWER, noPlan()), 3, "the jury has no plan");
  }

  @Test
  void badJuryFilesAreNeverBlamedOnTheContestant() {
    assertVerdict(check("3 2 5 1 4", "junk", ANSWER), 3, "bad input file");
    assertVerdict(check(INPUT, "junk", plan("to2")), 3, "bad answer file");
    assertVerdict(tools.run("Checker", "", "missing", "out", "ans"), 3, "missing");
    assertVerdict(tools.run("Checker", ""), 3, "usage");
  }

  @Test
  void binaryOutputIsWrongAndShownEscaped() {
    byte[] noise = new byte[4096];
    new Random(1).nextBytes(noise);
    noise[0] = (byte) 0xFF;
    UserFolder.Outcome outcome = check(noise);
    assertVerdict(outcome, 1, "found \"\\xff");
    assertThat(outcome.err()).matches("[ -~]{1,200}\n");
  }

  @ParameterizedTest
  @CsvSource({"'9', 1", "' ', 2"})
  void aFloodLargerThanTheHeapIsTheContestantsFault(char filler, int status) {
    byte[] flood = Arrays.copyOf(ANSWER.getBytes(US_ASCII), 64 << 20);
    Arrays.fill(flood, ANSWER.length(), flood.length, (byte) filler);
    assertVerdict(check(flood), status, "...\"");
  }

  /** The answer with another plan for the first villa, from steps like on2, off1 and to3. */
  private static String plan(String steps) {
    String lines =
        steps
            .replace(" ", "\n")
            .replaceAll("(on|off)(\\d)", "- Switch $1 light in room $2.")
            .replaceAll("to(\\d)", "- Move to room $1.");
    return firstVilla("can be solved in " + lines.lines().count() + " steps:\n" + lines);
  }

  private static String noPlan() {
    return firstVilla("cannot be solved.");
  }

  private static String firstVilla(String text) {
    return "Villa #1\nThe problem " + text + ANSWER.substring(ANSWER.indexOf("\n\n"));
  }

  private static String edited(String right, String wrong) {
    return ANSWER.replace(right.replace('/', '\n'), wrong.replace('/', '\n'));
  }

  private static UserFolder.Outcome check(String output) {
    return check(INPUT, output, ANSWER);
  }

  private static UserFolder.Outcome check(byte[] output) {
    tools.user.write("in", INPUT).write("out", output).write("ans", ANSWER);
    return tools.run("Checker", "", "in", "out", "ans");
  }

  private static UserFolder.Outcome check(String input, String output, String answer) {
    tools.user.write("in", input).write("out", output).write("ans", answer);
    return tools.run("Checker", "", "in", "out", "ans");
  }

  private static void assertVerdict(UserFolder.Outcome outcome, int status, String message) {
    assertThat(outcome.status()).as(outcome.toString()).isEqualTo(status);
    assertThat(outcome.err()).contains(message);
  }
}
