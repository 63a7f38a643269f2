package judge.format.unsupported;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import judge.format.FolderEntries;
import judge.support.files.BadInputException;
import judge.support.files.Yaml;
import judge.support.files.YamlNode;

/**
 * The settings file of another judge, told from an unrelated file of that name by its keys.
 *
 * @param judgingKeys keys that bear on judging. Two mark the file, and so does one if most of its
 *     keys are known
 * @param otherKeys more keys that the format has
 * @param folders if there are any and all lie beside the file, it is a marker whatever its keys
 */
record Marker(
    String judge,
    List<String> files,
    List<String> judgingKeys,
    List<String> otherKeys,
    List<String> folders) {
  private static final List<String> NEUTRAL_KEYS = List.of("name", "title", "description");
  private static final Pattern AMOUNT = Pattern.compile("(?i)\\d+(\\.\\d+)? ?([mu]?s|[kmg]i?b?)?");

  /** Each list is given as words with spaces between them. */
  Marker(String judge, String files, String judgingKeys, String otherKeys) {
    this(
        judge,
        List.of(files.split(" ")),
        List.of(judgingKeys.split(" ")),
        List.of(otherKeys.split(" ")),
        List.of());
  }

  Marker orBeside(String... names) {
    return new Marker(judge, files, judgingKeys, otherKeys, List.of(names));
  }

  Optional<Path> in(Path folder) {
    return files.stream()
        .map(folder::resolve)
        .filter(Files::isRegularFile)
        .filter(file -> besideFolders(folder) || hasKeys(file))
        .findFirst();
  }

  private boolean besideFolders(Path folder) {
    return !folders.isEmpty() && folders.stream().map(folder::resolve).allMatch(Files::isDirectory);
  }

  private boolean hasKeys(Path file) {
    List<YamlNode> entries =
        entries(file).stream()
            // Luogu keeps the settings of each case under its input's name.
            .flatMap(
                entry ->
                    entry.key().endsWith(".in") && entry.isMapping()
                        ? entry.entries().stream()
                        : Stream.of(entry))
            .filter(entry -> !NEUTRAL_KEYS.contains(entry.key()))
            .toList();
    long judging = entries.stream().filter(this::bearsOnJudging).count();
    long other = entries.stream().filter(entry -> otherKeys.contains(entry.key())).count();
    return judging > 1 || (judging == 1 && 2 * (judging + other) > entries.size());
  }

  private boolean bearsOnJudging(YamlNode entry) {
    String key = entry.key();
    if (key.matches("(time|mem|memory)_?([lL]imit)?")) {
      return judgingKeys.contains(key)
          && entry.isScalar()
          && AMOUNT.matcher(entry.text()).matches();
    } else if (key.equals("cases") || key.equals("subtasks")) {
      return judgingKeys.contains(key)
          && entry.present()
          && !entry.isScalar()
          && !entry.isMapping()
          && entry.items().stream().allMatch(YamlNode::isMapping);
    }
    return judgingKeys.contains(key);
  }

  /**
   * A file that is not valid YAML or JSON as a whole, or is not meant to be, is read line by line.
   */
  private static List<YamlNode> entries(Path file) {
    String text = FolderEntries.head(file).replace('\t', ' ');
    return parse(file, text)
        .orElseGet(
            () ->
                text.lines()
                    .limit(100)
                    .map(
                        line ->
                            line.replaceFirst("^(\\w+)(?: *= *| +(?=\\w))", "$1: ")
                                .replaceFirst("^ *(\".*),$", "$1"))
                    .filter(line -> !line.startsWith(" "))
                    .flatMap(line -> parse(file, line).orElse(List.of()).stream())
                    .toList());
  }

  private static Optional<List<YamlNode>> parse(Path file, String text) {
    try {
      return Optional.of(Yaml.parse(file, text).entries());
    } catch (BadInputException e) {
      return Optional.empty();
    }
  }
}
