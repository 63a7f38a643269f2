package judge.engine.spec.shrink;

import java.util.Arrays;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import judge.engine.spec.infer.InputText;

/** Makes words and grids plain, so that the characters that matter stand out. */
final class Letters {
  private Letters() {}

  /** The strings are the starts of tokens to be taken for words even if they look like numbers. */
  static void simplify(Attempts<?> search, Set<Integer> strings) {
    InputText start = search.best();
    // No change of a character moves another, so these places last.
    int[] places =
        start.tokens.stream()
            .filter(token -> !token.isNumber() || strings.contains(token.start()))
            .flatMapToInt(token -> IntStream.range(token.start(), token.end()))
            .filter(place -> start.content.charAt(place) < 0x80)
            .toArray();
    if (Arrays.stream(places).anyMatch(place -> start.content.charAt(place) == '.')) {
      fill(search, places, c -> Character.isDigit(c) ? c : '.');
    }
    fill(search, places, Letters::firstOfItsKind);
  }

  private static int firstOfItsKind(int c) {
    return Character.isLowerCase(c)
        ? 'a'
        : Character.isUpperCase(c) ? 'A' : Character.isDigit(c) ? '0' : c;
  }

  private static void fill(Attempts<?> search, int[] places, IntUnaryOperator plain) {
    search.halving(
        places.length,
        (text, run) ->
            Move.overRuns(
                "letters",
                places.length,
                run,
                chosen -> {
                  char[] content = text.content.toCharArray();
                  chosen.stream()
                      .map(i -> places[i])
                      .forEach(at -> content[at] = (char) plain.applyAsInt(content[at]));
                  return new String(content);
                }));
  }
}
