package judge.engine.check;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.math.BigDecimal;
import java.util.Locale;
import judge.model.problem.Comparison;

/** Decides whether two tokens are numbers close enough to count as one. */
final class Tolerance {
  // Wider than the error of any estimate. Inside this margin the slow, exact way decides.
  private static final double MARGIN = 1e-14;
  private static final String HEXADECIMAL =
      "(?i)[-+]?0x([0-9a-f]+\\.?[0-9a-f]*|\\.[0-9a-f]+)(p[-+]?\\d+)?";

  private final Comparison comparison;
  private final double absolute;
  private final double relative;
  private final Decimal expected = new Decimal();
  private final Decimal got = new Decimal();

  Tolerance(Comparison comparison) {
    this.comparison = comparison;
    absolute = comparison.absolute() == null ? 0 : comparison.absolute().doubleValue();
    relative = comparison.relative() == null ? 0 : comparison.relative().doubleValue();
  }

  boolean accepts(TokenCursor answer, int answerLength, TokenCursor output, int outputLength) {
    boolean decimal =
        expected.read(answer.bytes, answer.at, answer.at + answerLength)
            && got.read(output.bytes, output.at, output.at + outputLength);
    boolean doubles = comparison.arithmetic() == Comparison.Arithmetic.DOUBLES;
    if (!doubles && (!decimal || (expected.integer && got.integer))) {
      // Rounding a small negative number prints -0.
      return decimal
          && expected.estimate == 0
          && got.estimate == 0
          && Math.abs(answerLength - outputLength) <= 1
          && (answer.bytes[answer.at] == '-' || output.bytes[output.at] == '-');
    } else if (decimal) {
      double size = Math.abs(expected.estimate);
      double slack =
          Math.max(absolute, relative * size) - Math.abs(expected.estimate - got.estimate);
      if (Math.abs(slack) > MARGIN * (size + Math.abs(got.estimate))) {
        return slack > 0;
      }
    }
    String a = new String(answer.bytes, answer.at, answerLength, ISO_8859_1);
    String b = new String(output.bytes, output.at, outputLength, ISO_8859_1);
    return doubles ? asDoubles(value(a), value(b)) : exactly(new BigDecimal(a), new BigDecimal(b));
  }

  private boolean exactly(BigDecimal a, BigDecimal b) {
    BigDecimal apart = a.subtract(b).abs();
    return (comparison.absolute() != null && apart.compareTo(comparison.absolute()) <= 0)
        || (comparison.relative() != null
            && apart.compareTo(comparison.relative().multiply(a.abs())) <= 0);
  }

  /** As a validator written in C would, with the rounding errors of doubles. */
  private boolean asDoubles(double a, double b) {
    return Double.isFinite(a)
        && Double.isFinite(b)
        && Math.abs(a - b) <= Math.max(absolute, relative * Math.abs(a));
  }

  /** The token as C's strtod reads it, or NaN. */
  private static double value(String token) {
    if (token.matches(HEXADECIMAL)) {
      return Double.parseDouble(
          token.toLowerCase(Locale.ROOT).contains("p") ? token : token + "p0");
    }
    return token.matches("[-+]?(\\d++\\.?\\d*+|\\.\\d++)([eE][-+]?\\d++)?")
        ? Double.parseDouble(token)
        : Double.NaN;
  }
}
