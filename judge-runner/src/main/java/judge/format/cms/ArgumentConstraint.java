package judge.format.cms;

import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** A CONSTRAINT of cases.gen: a chain of comparisons on the named arguments of a generator. */
record ArgumentConstraint(String text) {
  private static final Pattern WORD = Pattern.compile("\\$\\w+|[-+]?\\d+|[<>]=?|=");

  /** A comparison with an argument that is absent, or is no number, ends the chain. */
  boolean allows(Map<String, String> arguments) {
    List<String> words =
        WORD.matcher(text)
            .results()
            .map(MatchResult::group)
            .map(
                word -> word.startsWith("$") ? arguments.getOrDefault(word.substring(1), "") : word)
            .toList();
    for (int i = 0;
        i + 2 < words.size() && isNumber(words.get(i)) && isNumber(words.get(i + 2));
        i += 2) {
      int order = new BigInteger(words.get(i)).compareTo(new BigInteger(words.get(i + 2)));
      if (!words.get(i + 1).contains(order < 0 ? "<" : order > 0 ? ">" : "=")) {
        return false;
      }
    }
    return true;
  }

  private static boolean isNumber(String word) {
    return word.matches("[-+]?\\d{1,99}");
  }
}
