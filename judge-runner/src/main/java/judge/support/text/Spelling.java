package judge.support.text;

import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Locale;
import java.util.stream.IntStream;

/** Finds what a mistyped name was meant to be. */
public final class Spelling {
  private Spelling() {}

  /** The known name that the fewest edits reach; there must be one at least. */
  public static String nearest(String typed, Collection<String> known) {
    String word = SafeText.clip(typed, 64).toLowerCase(Locale.ROOT);
    return Collections.min(known, Comparator.comparingInt(name -> distance(word, name)));
  }

  private static int distance(String a, String b) {
    int[] row = IntStream.rangeClosed(0, b.length()).toArray();
    for (int i = 0; i < a.length(); i++) {
      int diagonal = row[0]++;
      for (int j = 0; j < b.length(); j++) {
        int replace = diagonal + (a.charAt(i) == b.charAt(j) ? 0 : 2);
        diagonal = row[j + 1];
        row[j + 1] = Math.min(replace, Math.min(row[j], row[j + 1]) + 1);
      }
    }
    return row[b.length()];
  }
}
