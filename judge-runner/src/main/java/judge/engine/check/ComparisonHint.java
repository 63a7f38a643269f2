package judge.engine.check;

import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import judge.model.problem.Comparison;
import judge.model.result.Detail;

/** Finds the options that would accept an output whose letter case, spacing or rounding is off. */
public final class ComparisonHint {
  // From the tightest, so that the hint names no more than it takes.
  private static final List<String> TOLERANCES = List.of("1e-9", "1e-6", "1e-4");

  private static final int MAX_REORDERED_BYTES = 1 << 25;

  private final Content answer;
  private final Content output;

  private final String remember;
  private final String startChecker;

  private ComparisonHint(Content answer, Content output, boolean canRemember, String startChecker) {
    this.startChecker = startChecker;
    remember = canRemember ? " --remember" : "";
    this.answer = answer;
    this.output = output;
  }

  /**
   * A hint for an output that the comparison rejects; none if no option would help.
   *
   * @param startChecker the command that starts a checker for the problem
   */
  public static List<Detail> of(
      Content answer, Content output, Comparison used, boolean canRemember, String startChecker)
      throws IOException {
    return new ComparisonHint(answer, output, canRemember, startChecker).find(used);
  }

  private List<Detail> find(Comparison used) throws IOException {
    Comparison loose = used.withMode(Comparison.Mode.TOKENS).withIgnoreCase(true);
    Comparison loosest = loose.withTolerance(new BigDecimal(TOLERANCES.get(TOLERANCES.size() - 1)));
    // Most wrong answers end here, after one more reading up to the first wrong token.
    if (!accepts(loosest) && !(used.tolerant() && accepts(loose))) {
      return isReordering()
          ? List.of(
              Detail.hint(
                  "it has the answer's tokens in another order; if any right answer is accepted, --compare none"
                      + remember
                      + " shows outputs without judging them, and '"
                      + startChecker
                      + "' starts a checker"))
          : List.of();
    }
    Map<String, String> options = new LinkedHashMap<>();
    if (!accepts(loose)) {
      for (String tolerance : TOLERANCES) {
        if (accepts(loose.withTolerance(new BigDecimal(tolerance)))) {
          loose = loose.withTolerance(new BigDecimal(tolerance));
          options.put("the last digits of numbers", "--tolerance " + tolerance);
          break;
        }
      }
    }
    if (!accepts(loose.withIgnoreCase(used.ignoreCase()))) {
      options.put("letter case", "--ignore-case");
    }
    // A tolerance cannot go with the exact comparison.
    boolean exact = used.mode() == Comparison.Mode.EXACT;
    if ((exact && loose.tolerant()) || !accepts(loose.withMode(used.mode()))) {
      boolean lines = exact && accepts(loose.withMode(Comparison.Mode.LINES));
      options.put("spacing", lines ? "--compare lines" : "--compare tokens");
    }
    return List.of(
        Detail.hint(
            "it differs only in "
                + String.join(" and ", options.keySet())
                + "; if the problem allows that, "
                + String.join(" ", options.values())
                + remember
                + " accepts it"));
  }

  private boolean accepts(Comparison comparison) throws IOException {
    return Comparer.accepts(answer, output, comparison);
  }

  private boolean isReordering() throws IOException {
    return tokenSum(answer) == tokenSum(output);
  }

  /** A hash of the tokens that does not depend on their order. */
  private static long tokenSum(Content text) throws IOException {
    long sum = 0;
    try (InputStream in = text.open()) {
      long token = 0;
      for (byte letter : in.readNBytes(MAX_REORDERED_BYTES)) {
        boolean space = letter >= 0 && letter <= ' ';
        sum += space && token != 0 ? new SplittableRandom(token).nextLong() : 0;
        token = space ? 0 : token * 1_000_003 + letter;
      }
      return sum + (token == 0 ? 0 : new SplittableRandom(token).nextLong());
    }
  }
}
