package judge.format.icpc;

import java.math.BigDecimal;
import java.util.Iterator;
import java.util.List;
import judge.model.problem.Comparison;
import judge.model.problem.Verdict;
import judge.support.text.Spelling;

/** The flags of the format's default output validator, as a comparison. */
final class DefaultValidator {
  private static final List<String> FLAGS =
      List.of(
          "case_sensitive",
          "space_change_sensitive",
          "float_absolute_tolerance",
          "float_relative_tolerance",
          "float_tolerance");

  private DefaultValidator() {}

  /**
   * @throws IllegalArgumentException for a flag that it does not have
   */
  static Comparison comparison(List<String> flags) {
    boolean caseSensitive = false;
    boolean spaceSensitive = false;
    BigDecimal absolute = null;
    BigDecimal relative = null;
    for (Iterator<String> words = flags.iterator(); words.hasNext(); ) {
      String flag = words.next();
      switch (Spelling.oneOf(flag, FLAGS)) {
        case "case_sensitive" -> caseSensitive = true;
        case "space_change_sensitive" -> spaceSensitive = true;
        case "float_absolute_tolerance" -> absolute = tolerance(flag, words);
        case "float_relative_tolerance" -> relative = tolerance(flag, words);
        default -> {
          absolute = tolerance(flag, words);
          relative = absolute;
        }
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
