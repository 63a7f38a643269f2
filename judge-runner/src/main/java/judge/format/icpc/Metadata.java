package judge.format.icpc;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import judge.format.Remarks;
import judge.support.files.BadInputException;
import judge.support.files.TextFiles;
import judge.support.files.Yaml;
import judge.support.files.YamlNode;
import judge.support.text.Units;

/** What problem.yaml, and the files that DOMjudge keeps beside it, say about judging. */
final class Metadata {
  private static final List<String> VERSIONS =
      List.of(
          "legacy", "legacy-icpc", "2023-07-draft", "2023-07", "2025-09-draft", "2025-09", "draft");
  private static final String KEYS =
      "problem_format_version type limits languages allow_file_writing constants validation validator_flags grading scoring";
  private static final String OTHER_KEYS =
      "name uuid version credits author source source_url license rights_owner embargo_until keywords libraries";
  static final long MAX_BYTES = 64 * Units.KIB;

  final YamlNode yaml;
  final boolean legacy;
  final boolean draft;
  final Path folder;
  private final Set<String> traits = new HashSet<>();

  Metadata(Path folder, Remarks remarks) {
    this.folder = folder;
    yaml = remarks.checkKeys(Yaml.readIfPresent(folder.resolve("problem.yaml")), KEYS, OTHER_KEYS);
    if (Files.exists(folder.resolve("problem.yml")) && !yaml.present()) {
      throw new BadInputException(
          folder.resolve("problem.yml"), "is not read; the format's name for it is problem.yaml");
    }
    YamlNode version = yaml.get("problem_format_version");
    if (!VERSIONS.contains(version.text("legacy"))) {
      throw version.error(
          "problem_format_version '"
              + version.text()
              + "' is not supported; these are: "
              + String.join(", ", VERSIONS));
    }
    legacy = version.text("legacy").startsWith("legacy");
    draft = version.text("legacy").startsWith("2023");
    readTraits(yaml.get("type"), List.of("pass-fail", "scoring", "interactive", "multi-pass"));
    readTraits(
        yaml.get("validation"), List.of("default", "custom", "score", "interactive", "multi-pass"));
    YamlNode libraries = yaml.get("libraries");
    if (libraries.present()) {
      throw libraries.error("libraries is not supported");
    }
  }

  private void readTraits(YamlNode node, List<String> supported) {
    for (String written : node.texts()) {
      for (String word : written.strip().toLowerCase(Locale.ROOT).split("\\s+")) {
        if (!supported.contains(word)) {
          throw node.error(
              node.key()
                  + ": '"
                  + word
                  + "' is not supported; these are: "
                  + String.join(", ", supported));
        }
        traits.add(word);
      }
    }
  }

  /** Whether type or validation holds the word. */
  boolean is(String trait) {
    return traits.contains(trait);
  }

  String title(String otherwise) {
    YamlNode name = yaml.get("name");
    if (name.isMapping() && !name.entries().isEmpty()) {
      return name.get("en").text(name.entries().get(0).text(otherwise));
    }
    return name.isScalar() ? name.text() : otherwise;
  }

  /** A value in domjudge-problem.ini, without its quotes. */
  Optional<String> domjudge(String key) {
    Path file = folder.resolve("domjudge-problem.ini");
    Matcher line =
        Pattern.compile("(?im)^[ \\t]*" + key + "[ \\t]*=[ \\t]*['\"]?([^'\";#\\r\\n]+)")
            .matcher(Files.exists(file) ? TextFiles.read(file, MAX_BYTES) : "");
    return line.find() && !line.group(1).isBlank()
        ? Optional.of(line.group(1).strip())
        : Optional.empty();
  }

  boolean minimise() {
    YamlNode objective =
        yaml.get(yaml.get("grading").present() ? "grading" : "scoring").get("objective");
    if (!List.of("min", "max").contains(objective.text("max"))) {
      throw objective.error("objective must be min or max");
    }
    return objective.text("max").equals("min");
  }

  /** The codes of the languages that solutions may be in; empty for any. */
  List<String> languages() {
    List<String> codes = yaml.get("languages").words();
    return codes.contains("all") ? List.of() : codes;
  }

  /** What each {{name}} and {{name.variant}} stands for. */
  Map<String, String> constants() {
    Map<String, String> constants = new HashMap<>();
    for (YamlNode constant : yaml.get("constants").entries()) {
      String value = (constant.isMapping() ? constant.get("value") : constant).text();
      constants.put(constant.key(), value);
      constants.put(constant.key() + ".value", value);
      for (YamlNode variant : constant.isMapping() ? constant.entries() : List.<YamlNode>of()) {
        constants.put(constant.key() + "." + variant.key(), variant.text());
      }
    }
    return Map.copyOf(constants);
  }
}
