package judge.model.problem;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How an output is compared with an answer when there is no checker.
 *
 * @param absolute how far apart two numbers may be; null for no such tolerance
 * @param relative the same, as a share of the answer's number
 * @param rawBytes whether a CR is white space and a byte-order mark is text. Otherwise CRLF counts
 *     as LF, and the answer's byte-order mark is skipped
 * @param spacingVerdict the verdict for the right tokens with the wrong white space
 */
@RecordBuilder
public record Comparison(
    Mode mode,
    @Nullable BigDecimal absolute,
    @Nullable BigDecimal relative,
    boolean ignoreCase,
    Arithmetic arithmetic,
    boolean rawBytes,
    Verdict spacingVerdict)
    implements ComparisonBuilder.With {

  /** How a tolerance is applied. */
  public enum Arithmetic {
    /** Exactly, to decimal numbers. Two integers must be the same text. */
    EXACT_DECIMALS,
    /** In doubles, to whatever C's strtod reads, integers included. */
    DOUBLES
  }

  /** How much the white space between tokens matters. */
  public enum Mode {
    LINES,
    EXACT,
    TOKENS,
    /** Each line is a list of tokens, as in CMS. Empty lines count, except at the end. */
    WORDS,
    /** Nothing is compared, since many outputs are right. */
    NONE
  }

  /**
   * @throws IllegalArgumentException for a tolerance that the mode cannot take, or that accepts
   *     anything
   */
  public static Comparison of(Mode mode, @Nullable BigDecimal tolerance) {
    if (mode == Mode.EXACT && tolerance != null) {
      throw new IllegalArgumentException(
          "a tolerance cannot go with the exact comparison; compare lines or tokens");
    }
    Comparison typed =
        new Comparison(
            mode,
            tolerance,
            tolerance,
            /* ignoreCase= */ false,
            Arithmetic.EXACT_DECIMALS,
            /* rawBytes= */ false,
            Verdict.PE);
    typed
        .whyTooWide()
        .ifPresent(
            why -> {
              throw new IllegalArgumentException(why);
            });
    return typed;
  }

  public static BigDecimal parseTolerance(String text) {
    if (text.strip().matches("\\+?(\\d{1,99}\\.?\\d{0,999}|\\.\\d{1,999})([eE][-+]?\\d{1,4})?")
        && new BigDecimal(text.strip()).signum() > 0) {
      return new BigDecimal(text.strip());
    }
    throw new IllegalArgumentException("'" + text + "' is not a positive number such as 1e-6");
  }

  /** The same comparison with this absolute or relative tolerance. */
  public Comparison withTolerance(BigDecimal tolerance) {
    return withAbsolute(tolerance).withRelative(tolerance);
  }

  /** Says so if the tolerance is so wide that it is surely a slip, as 1e6 is. */
  public Optional<String> whyTooWide() {
    return Optional.ofNullable(relative)
        .filter(share -> share.compareTo(BigDecimal.ONE) >= 0)
        .or(
            () ->
                Optional.ofNullable(absolute)
                    .filter(gap -> gap.compareTo(BigDecimal.valueOf(1000)) >= 0))
        .map(BigDecimal::stripTrailingZeros)
        .map(
            wide -> {
              boolean powerOfTen = wide.unscaledValue().equals(BigInteger.ONE) && wide.scale() < 0;
              return "a tolerance of "
                  + (powerOfTen ? "1e" + -wide.scale() : wide.toString())
                  + " accepts almost any decimal number; did you mean 1e"
                  + (powerOfTen ? wide.scale() : -6)
                  + "?";
            });
  }

  public boolean tolerant() {
    return absolute != null || relative != null;
  }
}
