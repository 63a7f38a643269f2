package judge.engine.compile.language;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** The file in which GCC and rustc list what they read, as rules for make. */
final class MakeRules {
  static final String FILE = "judge-read.d";
  // In a word of a rule, a backslash protects a space or a hash sign.
  private static final Pattern WORD = Pattern.compile("(?:\\\\[ #]|\\S)++");

  private MakeRules() {}

  /** The files that were read; empty if the compiler made no list. Removes the list. */
  static Optional<List<String>> take(Path folder) {
    return takeText(folder.resolve(FILE)).map(MakeRules::prerequisites);
  }

  static Optional<String> takeText(Path file) {
    try {
      String text = new String(Files.readAllBytes(file), UTF_8);
      Files.delete(file);
      return Optional.of(text);
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  static List<String> prerequisites(String rules) {
    return rules
        .replaceAll("\\\\\r?\n", " ")
        .lines()
        .filter(rule -> !rule.startsWith("#") && rule.contains(": "))
        .flatMap(rule -> WORD.matcher(rule.substring(rule.indexOf(": ") + 2)).results())
        .map(word -> word.group().replaceAll("\\\\([ #])", "$1").replace("$$", "$"))
        .toList();
  }
}
