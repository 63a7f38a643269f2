package judge.format;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.files.YamlNode;
import judge.support.text.SafeText;
import judge.support.text.Spelling;

/**
 * The keys, values or file names that a format has in one place. Judging systems add words of their
 * own, so an unknown one is refused only if it is a near miss of one that bears on the result.
 *
 * @param other real words that change no result, and so are no near misses however close they are
 */
public record KnownWords(Collection<String> bearing, Collection<String> other) {
  /** Each list is given as words with spaces between them. */
  public KnownWords(String bearing, String other) {
    this(List.of(bearing.split(" ")), other.isEmpty() ? List.of() : List.of(other.split(" ")));
  }

  public KnownWords(Collection<String> bearing) {
    this(bearing, List.of());
  }

  public List<String> all() {
    return Stream.concat(bearing.stream(), other.stream()).toList();
  }

  /**
   * Refuses a near miss.
   *
   * @param given whether a word is there too, so that one like it must be meant as something else
   * @param error adds the file, and the line if that is known
   */
  public void check(
      String word, Predicate<String> given, Function<String, ? extends RuntimeException> error) {
    Optional<String> meant = meant(word).filter(given.negate());
    if (meant.isPresent()) {
      throw error.apply(
          "'%s' is not known; if it means '%s', write that, since it bears on the result"
              .formatted(SafeText.clip(word, 60), meant.get()));
    }
  }

  public void check(String word, Function<String, ? extends RuntimeException> error) {
    check(word, any -> false, error);
  }

  /** Keys are read in any letter case. */
  public YamlNode checkKeys(YamlNode node) {
    for (YamlNode entry : node.entries()) {
      if (all().stream().noneMatch(entry.key()::equalsIgnoreCase)) {
        check(entry.key(), node::has, entry::error);
      }
    }
    return node;
  }

  /** Checks the names of what is directly in a folder. */
  public void checkNames(Path folder) {
    FolderEntries.list(folder).forEach(this::checkName);
  }

  public void checkName(Path file) {
    String name = FileNames.base(file);
    // Beside the right file, a backup is harmless, but a .yml holds settings that would be lost.
    check(
        name,
        meant ->
            Files.exists(file.resolveSibling(meant))
                && !name.equals(meant.replace(".yaml", ".yml")),
        cause -> new BadInputException(file, cause));
  }

  /** The word that bears on the result, of which this one is a near miss. */
  public Optional<String> meant(String word) {
    if (bearing.contains(word) || other.contains(word)) {
      return Optional.empty();
    }
    // Notepad adds .txt to a name.
    String typed = word.replaceFirst("\\.txt$", "");
    String ending = ending(typed);
    return Spelling.meant(
            stem(typed),
            all().stream().filter(known -> sameKind(ending, known)).map(KnownWords::stem).toList())
        .flatMap(
            stem ->
                all().stream()
                    .filter(known -> stem(known).equals(stem) && sameKind(ending, known))
                    .min(Comparator.comparing(known -> !ending(known).equals(ending))))
        .filter(bearing::contains);
  }

  /** The name problem.html is two letters from problem.xml, but it is another kind of file. */
  private static boolean sameKind(String ending, String known) {
    return ending.equalsIgnoreCase(ending(known))
        || Spelling.nearMiss(ending, List.of(ending(known))).isPresent();
  }

  private static String stem(String name) {
    return name.lastIndexOf('.') > 0 ? name.substring(0, name.lastIndexOf('.')) : name;
  }

  private static String ending(String name) {
    return name.substring(stem(name).length()).replace(".yml", ".yaml");
  }
}
