package judge.format.icpc;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import judge.engine.compile.language.Languages;
import judge.format.KnownWords;
import judge.format.Remarks;
import judge.model.problem.SourceRules;
import judge.support.files.BadInputException;
import judge.support.files.TextFiles;
import judge.support.files.Yaml;
import judge.support.files.YamlNode;
import judge.support.text.Spelling;
import judge.support.text.Units;

/** What problem.yaml, and the files that DOMjudge keeps beside it, say about judging. */
final class Metadata {
  private static final KnownWords KEYS =
      new KnownWords(
          "problem_format_version type limits languages allow_file_writing constants validation validator_flags grading scoring",
          "name uuid version credits author source source_url license rights_owner embargo_until keywords libraries");
  private static final KnownWords FILES =
      new KnownWords(
          "problem.yaml domjudge-problem.ini .timelimit output_validators output_validator input_validators include submissions",
          "problems.yaml problem.xml input_format_validators answer_validators");
  private static final KnownWords DOMJUDGE_KEYS =
      new KnownWords("timelimit special_run special_compare", "");
  private static final Pattern DOMJUDGE_SETTING =
      Pattern.compile("(?m)^[ \\t]*([\\w -]+?)[ \\t]*[=:][ \\t]*['\"]?([^'\";#\\r\\n]*)");

  static final long MAX_BYTES = 64 * Units.KIB;

  final YamlNode yaml;
  final boolean legacy;
  final boolean draft;
  final Path folder;
  final Languages table;
  private final Map<String, String> domjudge = new HashMap<>();
  private final Set<String> traits = new HashSet<>();

  Metadata(Path folder, Languages table, Remarks remarks) {
    this.folder = folder;
    this.table = table;
    FILES.checkNames(folder);
    yaml = remarks.checkKeys(Yaml.readIfPresent(folder.resolve("problem.yaml")), KEYS);
    readDomjudge(folder.resolve("domjudge-problem.ini"));
    String version =
        yaml.get("problem_format_version")
            .oneOf(
                "legacy",
                "legacy-icpc",
                "2023-07-draft",
                "2023-07",
                "2025-09-draft",
                "2025-09",
                "draft");
    legacy = version.startsWith("legacy");
    draft = version.startsWith("2023");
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
        traits.add(node.checked(() -> Spelling.oneOf(word, supported)));
      }
    }
  }

  private void readDomjudge(Path file) {
    DOMJUDGE_SETTING
        .matcher(Files.exists(file) ? TextFiles.read(file, MAX_BYTES) : "")
        .results()
        .forEach(
            line ->
                domjudge.putIfAbsent(
                    line.group(1).toLowerCase(Locale.ROOT), line.group(2).strip()));
    for (String key : domjudge.keySet()) {
      DOMJUDGE_KEYS.check(key, domjudge::containsKey, cause -> new BadInputException(file, cause));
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
    return Optional.ofNullable(domjudge.get(key)).filter(value -> !value.isEmpty());
  }

  boolean minimise() {
    YamlNode grading = yaml.get(yaml.get("grading").present() ? "grading" : "scoring");
    return new KnownWords("objective", "")
        .checkKeys(grading)
        .get("objective")
        .oneOf("max", "min")
        .equals("min");
  }

  /** A package may name languages that the table lacks, of which F# is one letter from C#. */
  KnownWords languageCodes() {
    List<String> codes = new ArrayList<>(table.ids());
    table.all().forEach(language -> codes.addAll(language.codes()));
    codes.add(SourceRules.ANY_LANGUAGE);
    return new KnownWords(codes, List.of("fsharp"));
  }

  /** The codes of the languages that solutions may be in; empty for any. */
  List<String> languages() {
    List<String> codes = yaml.get("languages").words();
    codes.forEach(code -> languageCodes().check(code, yaml.get("languages")::error));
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
