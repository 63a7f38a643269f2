package judge.engine.spec.read;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongUnaryOperator;
import judge.model.spec.Name;
import org.jspecify.annotations.Nullable;

/**
 * The parts of an input that a spec found. Places count bytes.
 *
 * @param tests the sub-tests; null if the spec has none
 */
public record Reading(
    String text, List<Token> tokens, List<Series> series, @Nullable Series tests) {
  /** How much a reading keeps. */
  public enum Depth {
    NOTHING,
    TESTS,
    ALL
  }

  /**
   * One value.
   *
   * @param value a string's is its length, and a decimal's has no point
   * @param test its sub-test, from 1; 0 outside them
   */
  public record Token(Name name, int start, int end, long value, boolean integer, int test) {}

  /**
   * Items that stand one after another: lines, a list's values or a string's letters.
   *
   * @param bounds item i runs from bound i to bound i + 1
   * @param firstTokens likewise, where each item's values start among the tokens
   * @param counts for each value that its size follows from, the size that another value would give
   */
  public record Series(
      Kind kind,
      List<Integer> bounds,
      List<Integer> firstTokens,
      Map<Token, LongUnaryOperator> counts,
      int test) {
    /** What the items are. */
    public enum Kind {
      LINES,
      VALUES,
      LETTERS
    }

    public int size() {
      return bounds.size() - 1;
    }
  }

  /**
   * The input that holds only the sub-tests from one index up to another, if their number can be
   * rewritten.
   */
  public Optional<byte[]> withTests(int from, int to) {
    Series all = requireNonNull(tests);
    StringBuilder head = new StringBuilder(text.substring(0, all.bounds.get(0)));
    for (Map.Entry<Token, LongUnaryOperator> count : all.counts.entrySet()) {
      if (all.counts.size() > 1 || count.getValue().applyAsLong(to - from) != to - from) {
        return Optional.empty();
      }
      head.replace(count.getKey().start, count.getKey().end, Integer.toString(to - from));
    }
    return Optional.of(
        head.append(text, all.bounds.get(from), all.bounds.get(to))
            .append(text, all.bounds.get(all.size()), text.length())
            .toString()
            .getBytes(ISO_8859_1));
  }
}
