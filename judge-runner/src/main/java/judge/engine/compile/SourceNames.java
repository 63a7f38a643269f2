package judge.engine.compile;

import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import judge.support.files.FileNames;

/**
 * Puts the user's own paths in place of those of the copies, in what a compiler or program printed.
 *
 * @param origins where each file of the build folder came from, by its name there
 * @param readInPlace the user's files that were not copied
 */
public record SourceNames(Path folder, Map<String, Path> origins, Set<Path> readInPlace) {
  static final SourceNames NONE = new SourceNames(Path.of(""), Map.of(), Set.of());

  SourceNames withReadInPlace(Set<Path> files) {
    return new SourceNames(
        folder, origins, files.stream().map(Path::normalize).collect(Collectors.toSet()));
  }

  /** Whether the text names a line in one of the files, as an error in a source does. */
  boolean pointsAtALine(String text) {
    return origins.keySet().stream()
        .map(name -> name.substring(name.lastIndexOf('/') + 1))
        .filter(text::contains)
        .anyMatch(
            name ->
                Pattern.compile(Pattern.quote(name) + "(:|\\(|\", line |: line )\\d")
                    .matcher(text)
                    .find());
  }

  String translate(String text) {
    List<String> present =
        origins.keySet().stream()
            .map(name -> name.substring(name.lastIndexOf('/') + 1))
            .distinct()
            .filter(text::contains)
            .toList();
    if (present.isEmpty()) {
      return text;
    }
    // A path as tools print it: its folders, which may hold "..", then one of the names.
    Pattern path =
        Pattern.compile(
            "(?<![\\w/\\\\.-])(?:file://)?(?:"
                + Pattern.quote(folder + File.separator)
                + ")?("
                + origins.keySet().stream()
                    .filter(name -> name.contains(" "))
                    .map(name -> "(?:\\./)?" + Pattern.quote(name) + "|")
                    .collect(Collectors.joining())
                + "(?:[^\\s\"'():/\\\\]{1,255}[/\\\\]){0,40}(?:"
                + present.stream().map(Pattern::quote).collect(Collectors.joining("|"))
                + "))(?=[:\"]|\\(\\d)");
    return path.matcher(text)
        .replaceAll(
            match ->
                Matcher.quoteReplacement(
                    origin(match.group(1)).map(FileNames::shown).orElse(match.group())));
  }

  /** The user's file behind a path that a tool printed, whether of the copy or of that file. */
  public Optional<Path> origin(String printed) {
    try {
      Path path = folder.resolve(printed).normalize();
      return path.startsWith(folder)
          ? Optional.ofNullable(origins.get(FileNames.slashed(folder.relativize(path))))
          : Optional.of(path).filter(readInPlace::contains);
    } catch (InvalidPathException e) {
      return Optional.empty();
    }
  }

  /**
   * As {@link #origin}, for runtimes such as Java's that print a file's name without its folder.
   */
  public Optional<Path> originOfBaseName(String name) {
    return origins.entrySet().stream()
        .filter(file -> ("/" + file.getKey()).endsWith("/" + name))
        .map(Map.Entry::getValue)
        .findFirst();
  }
}
