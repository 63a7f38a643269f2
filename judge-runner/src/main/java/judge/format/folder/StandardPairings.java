package judge.format.folder;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Pairs NAME.in with NAME.ans or NAME.out, whatever the letter case. */
final class StandardPairings {
  private StandardPairings() {}

  static List<Pairing> of(Collection<String> files) {
    Map<String, List<String>> byLowerCase = new HashMap<>();
    files.forEach(
        file -> byLowerCase.computeIfAbsent(lower(file), any -> new ArrayList<>()).add(file));
    List<Pairing> pairings = new ArrayList<>();
    for (String file : files) {
      if (lower(file).endsWith(".in")) {
        String name = file.substring(0, file.length() - ".in".length());
        pairings.add(new Pairing(name, file, answers(name, byLowerCase)));
      }
    }
    return pairings;
  }

  /** The files that could answer a case of this name. */
  static List<String> answers(String name, Map<String, List<String>> byLowerCase) {
    boolean twins = byLowerCase.getOrDefault(lower(name) + ".in", List.of()).size() > 1;
    // Beside an .ans, an .out is somebody's own output.
    for (String extension : List.of(".ans", ".out")) {
      List<String> found = byLowerCase.getOrDefault(lower(name) + extension, List.of());
      // Letter case tells two names apart only where it has to.
      if (twins || found.size() > 1) {
        found = found.stream().filter(file -> file.startsWith(name)).toList();
      }
      if (!found.isEmpty()) {
        return found;
      }
    }
    return List.of();
  }

  private static String lower(String name) {
    return name.toLowerCase(Locale.ROOT);
  }
}
