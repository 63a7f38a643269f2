package judge.format.icpc;

import java.math.BigDecimal;
import java.util.Iterator;
import java.util.List;
import judge.model.problem.Comparison;
import judge.model.problem.Verdict;

/** The flags of the format's default output validator, as a comparison. */
public final class DefaultValidator {
  private DefaultValidator() {}

  /**
   * @throws IllegalArgumentException for a flag that it does not have
   */
  public static Comparison comparison(List<String> flags) {
    boolean caseSensitive = false;
    boolean spaceSensitive = false;
    BigDecimal absolute = null;
    BigDecimal relative = null;
    for (Iterator<String> words = flags.iterator(); words.hasNext(); ) {
      String flag = words.next();
      switch (flag) {
        case "case_sensitive" -> caseSensitive = true;
        case "space_change_sensitive" -> spaceSensitive = true;
        case "float_absolute_tolerance" -> absolute = tolerance(flag, words);
        case "float_relative_tolerance" -> relative = tolerance(flag, words);
        case "float_tolerance" -> {
          absolute = tolerance(flag, words);
          relative = absolute;
        }
        default ->
            throw new IllegalArgumentException(
                "the default output validator has no flag '" + flag + "'");
      }
    }
    return new Comparison(
        spaceSensitive ? Comparison.Mode.EXACT : Comparison.Mode.TOKENS,
        absolute,
        relative,
        !caseSensitive,
        Comparison.Arithmetic.DOUBLES,
        /* rawBytes= */ true,
        Verdict.WA);
  }

  private static BigDecimal tolerance(String flag, Iterator<String> words) {
    if (!words.hasNext()) {
      throw new IllegalArgumentException(flag + " needs a number after it");
    }
    String text = words.next();
    // Zero is allowed here: it compares numbers by value.
    return text.matches("0+(\\.0*)?") ? BigDecimal.ZERO : Comparison.parseTolerance(text);
  }
}
