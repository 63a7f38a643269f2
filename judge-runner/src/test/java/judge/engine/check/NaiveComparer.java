package judge.engine.check;

import java.math.BigDecimal;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import judge.model.problem.Comparison;
import judge.model.problem.Verdict;

/** The comparison as its definition reads, on whole strings. */
final class NaiveComparer {
  private static final String SPACE = "[ \\t\\n\\x0b\\f\\r]";
  private static final String DECIMAL = "[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?0*\\d{1,4})?";

  private NaiveComparer() {}

  /** A token as long as the window is never a number. */
  static Verdict compare(String rawAnswer, String rawOutput, Comparison comparison, int window) {
    String answer = comparison.rawBytes() ? rawAnswer : rawAnswer.replace("\r\n", "\n");
    String output = comparison.rawBytes() ? rawOutput : rawOutput.replace("\r\n", "\n");
    List<String> expected = tokens(answer);
    List<String> got = tokens(output);
    if (expected.size() != got.size()
        || !IntStream.range(0, got.size())
            .allMatch(i -> same(expected.get(i), got.get(i), comparison, window))) {
      return Verdict.WA;
    }
    return layout(answer, comparison.mode()).equals(layout(output, comparison.mode()))
        ? Verdict.AC
        : comparison.spacingVerdict();
  }

  private static List<String> tokens(String text) {
    return Stream.of(text.split(SPACE)).filter(token -> !token.isEmpty()).toList();
  }

  private static String layout(String text, Comparison.Mode mode) {
    String shape = text.replaceAll("[^" + SPACE + "]+", "x");
    return switch (mode) {
      case EXACT -> shape;
      case LINES -> shape.replaceAll("[ \\t\\x0b\\f\\r]+\n", "\n").replaceAll(SPACE + "+\\z", "");
      case WORDS -> shape.replaceAll("[ \\t\\x0b\\f\\r]+", "").replaceAll("\n+\\z", "");
      case TOKENS, NONE -> "";
    };
  }

  private static boolean same(String a, String b, Comparison comparison, int window) {
    if (Pattern.compile(Pattern.quote(a), comparison.ignoreCase() ? Pattern.CASE_INSENSITIVE : 0)
        .matcher(b)
        .matches()) {
      return true;
    } else if (!comparison.tolerant()
        || !Stream.of(a, b).allMatch(token -> token.length() < window && token.matches(DECIMAL))) {
      return false;
    } else if (comparison.arithmetic() == Comparison.Arithmetic.DOUBLES) {
      double x = Double.parseDouble(a);
      double y = Double.parseDouble(b);
      return Double.isFinite(x)
          && Double.isFinite(y)
          && Math.abs(x - y) <= comparison.absolute().doubleValue() * Math.max(1, Math.abs(x));
    }
    BigDecimal x = new BigDecimal(a);
    return (a + b).matches(".*[.eE].*")
        && x.subtract(new BigDecimal(b))
                .abs()
                .compareTo(comparison.absolute().multiply(x.abs().max(BigDecimal.ONE)))
            <= 0;
  }
}
