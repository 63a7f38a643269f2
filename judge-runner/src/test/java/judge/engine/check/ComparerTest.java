package judge.engine.check;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.Random;
import judge.model.problem.Comparison;
import judge.model.problem.Verdict;
import judge.model.result.CheckResult;
import judge.support.text.SafeText;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ComparerTest {
  private static final String[] PIECES = {
    " ", " ", "\n", "\n", "\r\n", "\r", "\t", "\f", "a", "A", "1", "0", "9", ".", "-", "e", "0.1",
    "1.1", "1e2", "\0", "\u00ff", "\u00df", "\u00a0", "@", "`"
  };

  private static CheckResult compare(
      String answer, String output, Comparison comparison, int window) throws IOException {
    return Comparer.compare(content(answer), content(output), comparison, window);
  }

  /** Gives a few bytes at a time, so that a CR and its LF fall into different reads. */
  private static Content content(String text) {
    return () ->
        new FilterInputStream(new ByteArrayInputStream(text.getBytes(ISO_8859_1))) {
          @Override
          public int read(byte[] into, int from, int length) throws IOException {
            return super.read(into, from, Math.min(length, 1 + available() % 5));
          }
        };
  }

  private static Comparison anyComparison(Random random) {
    Comparison.Mode mode = Comparison.Mode.values()[random.nextInt(4)];
    boolean icpc = mode != Comparison.Mode.LINES && random.nextInt(3) == 0;
    BigDecimal tolerance =
        (icpc || mode != Comparison.Mode.EXACT) && random.nextBoolean()
            ? new BigDecimal("0.1")
            : null;
    return new Comparison(
        mode,
        tolerance,
        tolerance,
        icpc && random.nextBoolean(),
        icpc ? Comparison.Arithmetic.DOUBLES : Comparison.Arithmetic.EXACT_DECIMALS,
        icpc,
        icpc ? Verdict.WA : Verdict.PE);
  }

  @Property(tries = 20000, seed = "1")
  void agreesWithItsNaiveTwinOnAnyBytesAndAnyWindow(@ForAll Random random) throws IOException {
    StringBuilder answer = new StringBuilder();
    StringBuilder output = new StringBuilder();
    for (int pieces = random.nextInt(24), i = 0; i < pieces; i++) {
      String piece =
          random.nextInt(30) == 0
              ? "" + (char) random.nextInt(256)
              : PIECES[random.nextInt(PIECES.length)];
      int change = random.nextInt(2 * pieces + 2);
      answer.append(change == 0 ? "" : piece);
      output.append(change == 1 ? "" : change == 2 ? PIECES[random.nextInt(PIECES.length)] : piece);
    }
    Comparison comparison = anyComparison(random);
    int window = 2 + random.nextInt(30);
    assertThat(compare(answer.toString(), output.toString(), comparison, window).verdict())
        .as(
            "%s against %s, %s, window %d",
            SafeText.spaces(output.toString()),
            SafeText.spaces(answer.toString()),
            comparison,
            window)
        .isEqualTo(NaiveComparer.compare(answer.toString(), output.toString(), comparison, window));
  }

  @Property(tries = 5000, seed = "2")
  void isExactAtTheEdgeOfAnyTolerance(@ForAll Random random) throws IOException {
    BigDecimal tolerance = BigDecimal.valueOf(1 + random.nextInt(9), random.nextInt(30));
    BigDecimal answer =
        BigDecimal.valueOf(
            random.nextLong() >> random.nextInt(64),
            random.nextInt(10) == 0 ? random.nextInt(800) - 400 : random.nextInt(20));
    BigDecimal edge = tolerance.multiply(answer.abs().max(BigDecimal.ONE));
    BigDecimal output =
        answer.add(
            edge.add(edge.multiply(BigDecimal.valueOf(random.nextInt(3) - 1, random.nextInt(25))))
                .multiply(BigDecimal.valueOf(random.nextBoolean() ? 1 : -1)));
    Comparison comparison = Comparison.of(Comparison.Mode.TOKENS, null).withTolerance(tolerance);
    assertThat(compare(answer.toString(), output.toString(), comparison, 1024).verdict())
        .as("%s against %s within %s", output, answer, tolerance)
        .isEqualTo(NaiveComparer.compare(answer.toString(), output.toString(), comparison, 1024));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "a/b/ | a/ | WA line 2, column 1: expected 'b', got the end of the output",
        "a/ | a/b/ | WA line 2, column 1: expected the end of the answer, got 'b'",
        "1 2/3/ | 1/3/ | WA line 1, column 2: expected '2', got a line end",
        "a | a/ | PE line 1, column 2: expected the end of the answer, got a line end: the answer file was saved without a final line end, and this comparison counts it",
        "a/ | a | PE line 1, column 2: expected a line end, got the end of the output",
        "a/b | a//b | PE line 2, column 1: expected 'b', got a blank line",
        "a  b c | a b d | WA line 1, column 5: expected 'c', got 'd'"
      })
  void saysWhereAndHowAnOutputDiffers(String answer, String output, String said)
      throws IOException {
    CheckResult check =
        compare(
            answer.replace('/', '\n'),
            output.replace('/', '\n'),
            Comparison.of(Comparison.Mode.EXACT, null),
            64);
    assertThat(check.verdict() + " " + check.message()).isEqualTo(said);
  }

  @Property(tries = 1000, seed = "3")
  void skippingWhatBothShareChangesNoVerdictOrExplanation(@ForAll Random random)
      throws IOException {
    String[] pieces = {"12 ", "0.5 ", "\u00c3\u00a9 ", "ab\n", "\n", " ", "7\r\n"};
    StringBuilder shared = new StringBuilder();
    int kinds = 3 + random.nextInt(5);
    for (int i = random.nextInt(300); i > 0; i--) {
      shared.append(pieces[random.nextInt(kinds)]);
    }
    String answer = shared + pieces[random.nextInt(7)] + "end";
    String output = shared + pieces[random.nextInt(7)] + "end";
    Comparison comparison = anyComparison(random);
    assertThat(compare(answer, output, comparison, 32))
        .isEqualTo(compare(answer, output, comparison, 4096));
  }

  @Test
  void bothPlacesOfADifferenceAreCountedInLinesAndBytes() throws IOException {
    String shared = "1\r\n".repeat(50_000);
    CheckResult check =
        compare(
            shared + "\u00c3\u00a9 2\n3",
            shared + "\u00c3\u00a9 2 4",
            Comparison.of(Comparison.Mode.TOKENS, null),
            Comparer.WINDOW);
    assertThat(check.message()).startsWith("line 50001, column 5:");
    assertThat(check.position()).isEqualTo(new CheckResult.Position(50001, 5, 50002, 0));
  }

  @Test
  void aDifferenceDeepInOneHugeTokenIsShown() throws IOException {
    String digits = "0123456789".repeat(10_000);
    CheckResult check =
        compare(
            digits + "X" + digits,
            digits + "Y" + digits,
            Comparison.of(Comparison.Mode.LINES, null),
            Comparer.WINDOW);
    assertThat(check.explanation())
        .contains("column 100001", "789X012", "789Y012")
        .hasSizeLessThan(600);
  }
}
