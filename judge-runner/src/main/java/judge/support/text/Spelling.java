package judge.support.text;

import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeSet;

/** Finds what a mistyped name was meant to be. */
public final class Spelling {
  private Spelling() {}

  /** The known name that the fewest edits reach; there must be one at least. */
  public static String nearest(String typed, Collection<String> known) {
    String word = SafeText.clip(typed, 64).toLowerCase(Locale.ROOT);
    return Collections.min(
        known, Comparator.comparingInt(name -> distance(word, name.toLowerCase(Locale.ROOT))));
  }

  /**
   * The known name that the typed one is a slip for, if there is one. Case, dashes and underscores
   * do not count.
   */
  public static Optional<String> nearMiss(String typed, Collection<String> known) {
    String word = letters(SafeText.clip(typed, 64));
    return known.stream()
        .filter(
            name ->
                distance(word, letters(name)) <= (letters(name).length() < 8 ? 1 : 2)
                    && word.length() > 2)
        .min(Comparator.comparingInt(name -> distance(word, letters(name))));
  }

  /** As {@link #nearMiss}, where a name may also be shortened or spelt out, as params may. */
  public static Optional<String> meant(String typed, Collection<String> known) {
    return nearMiss(typed, known)
        .or(
            () ->
                known.stream()
                    .filter(name -> isVariant(letters(typed), letters(name)))
                    .min(Comparator.comparingInt(name -> distance(letters(typed), letters(name)))));
  }

  private static boolean isVariant(String word, String name) {
    int shorter = Math.min(word.length(), name.length());
    return (shorter > 3
            && 2 * word.length() > name.length()
            && 2 * word.length() <= 3 * name.length()
            && distance(word, name) == Math.abs(word.length() - name.length()))
        // Some formats say memory and others memory_limit.
        || withoutLimit(word).equals(withoutLimit(name));
  }

  private static String withoutLimit(String word) {
    return word.replaceFirst("(?<=.)limits?$", "");
  }

  /**
   * Returns the word.
   *
   * @throws IllegalArgumentException that names the nearest known one, if it is none of them
   */
  public static String oneOf(String typed, Collection<String> known) {
    if (!known.contains(typed)) {
      throw new IllegalArgumentException(
          "'%s' is not supported%s"
              .formatted(
                  SafeText.clip(typed, 60),
                  known.isEmpty()
                      ? " here"
                      : "; the nearest is '%s', out of %s"
                          .formatted(
                              nearest(typed, known), String.join(", ", new TreeSet<>(known)))));
    }
    return typed;
  }

  /** As {@link #oneOf}, for the constant with this name in any letter case. */
  public static <E extends Enum<E>> E constant(String typed, Class<E> type) {
    Map<String, E> constants = new HashMap<>();
    for (E constant : type.getEnumConstants()) {
      constants.put(constant.name().toLowerCase(Locale.ROOT), constant);
    }
    return Objects.requireNonNull(
        constants.get(oneOf(typed.toLowerCase(Locale.ROOT), constants.keySet())));
  }

  private static String letters(String name) {
    return name.toLowerCase(Locale.ROOT).replaceAll("[-_ ]", "");
  }

  /**
   * The fewest insertions, deletions, replacements and swaps of neighbours that turn one into the
   * other.
   */
  private static int distance(String a, String b) {
    int[][] edits = new int[a.length() + 1][b.length() + 1];
    for (int i = 0; i <= a.length(); i++) {
      for (int j = 0; j <= b.length(); j++) {
        edits[i][j] =
            i == 0 || j == 0
                ? i + j
                : Math.min(
                    1 + Math.min(edits[i - 1][j], edits[i][j - 1]),
                    edits[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1));
        if (i > 1
            && j > 1
            && a.charAt(i - 1) == b.charAt(j - 2)
            && a.charAt(i - 2) == b.charAt(j - 1)) {
          edits[i][j] = Math.min(edits[i][j], edits[i - 2][j - 2] + 1);
        }
      }
    }
    return edits[a.length()][b.length()];
  }

  /** As {@link #oneOf}, in any letter case. Returns the known spelling. */
  public static String oneOfInAnyCase(String typed, Collection<String> known) {
    return oneOf(known.stream().filter(typed::equalsIgnoreCase).findFirst().orElse(typed), known);
  }
}
