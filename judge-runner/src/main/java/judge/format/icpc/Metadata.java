package judge.format.icpc;

import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import judge.model.problem.LimitTable;
import judge.model.problem.Limits;
import judge.model.problem.TimeLimitRule;
import judge.support.files.BadInputException;
import judge.support.files.TextFiles;
import judge.support.files.Yaml;
import judge.support.files.YamlNode;
import judge.support.text.SafeText;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;

/** What problem.yaml, and the files that DOMjudge keeps beside it, say about judging. */
final class Metadata {
  private static final List<String> VERSIONS =
      List.of("legacy", "legacy-icpc", "2023-07-draft", "2023-07", "2025-09-draft", "2025-09");
  private static final long MAX_BYTES = 64 * Units.KIB;

  final YamlNode yaml;
  final boolean legacy;
  final boolean draft;
  private final Path folder;
  private final Set<String> traits = new HashSet<>();
  private final YamlNode limits;

  Metadata(Path folder) {
    this.folder = folder;
    yaml = Yaml.readIfPresent(folder.resolve("problem.yaml"));
    limits = yaml.get("limits");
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

  /** Null if the package states none. */
  @Nullable Duration timeLimit() {
    Path file = folder.resolve(".timelimit");
    if (limits.get("time_limit").present()) {
      return limits.get("time_limit").parse(Metadata::seconds);
    } else if (!Files.exists(file) && domjudge("timelimit").isEmpty()) {
      return null;
    }
    try {
      return seconds(
          Files.exists(file)
              ? TextFiles.read(file, MAX_BYTES)
              : domjudge("timelimit").orElseThrow());
    } catch (IllegalArgumentException e) {
      throw new BadInputException(
          Files.exists(file) ? file : folder.resolve("domjudge-problem.ini"),
          "the time limit " + SafeText.clip(String.valueOf(e.getMessage()), 200));
    }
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

  TimeLimitRule timeRule() {
    YamlNode multiplier =
        limits.get("time_multiplier").present()
            ? limits.get("time_multiplier")
            : limits.get("time_multipliers").get("ac_to_time_limit");
    return new TimeLimitRule(
        multiplier.present() ? multiplier.parse(Metadata::positive) : legacy ? 5 : 2,
        time("time_resolution", 1));
  }

  /** The format's typical defaults, with room for the package's largest answer. */
  LimitTable limits(long largestAnswer) {
    long memory = size("memory", Units.MIB, 2048 * Units.MIB);
    Duration compile = time("compilation_time", 60);
    Limits general =
        new Limits(
            Objects.requireNonNullElse(timeLimit(), Duration.ofSeconds(60)),
            memory,
            size("output", Units.MIB, Math.max(8 * Units.MIB, 2 * largestAnswer)),
            memory,
            compile);
    // Native programs may use all their memory as stack, but a JVM gets the 64 MiB that Kattis
    // gives it.
    Limits jvm = new Limits(general.time(), memory, general.output(), null, compile);
    Limits tools =
        new Limits(
            time("validation_time", 60),
            size("validation_memory", Units.MIB, 2048 * Units.MIB),
            Math.max(Limits.FOR_TOOLS.output(), size("validation_output", Units.MIB, 1)),
            Units.GIB,
            compile);
    return new LimitTable(general, Map.of("java", jvm, "kotlin", jvm), tools);
  }

  long codeLimit() {
    return size("code", Units.KIB, Long.MAX_VALUE);
  }

  int passes() {
    YamlNode passes = limits.get("validation_passes");
    return !is("multi-pass")
        ? 1
        : passes.present() ? passes.parse(Metadata::positive).intValue() : 2;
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

  private Duration time(String key, int otherwise) {
    return limits.get(key).present()
        ? limits.get(key).parse(Metadata::seconds)
        : Duration.ofSeconds(otherwise);
  }

  private long size(String key, long unit, long otherwise) {
    return limits.get(key).present()
        ? Math.round(limits.get(key).parse(Metadata::positive) * unit)
        : otherwise;
  }

  private static Duration seconds(String text) {
    return Units.parseTime(BigDecimal.valueOf(positive(text)).toPlainString() + "s");
  }

  private static double positive(String text) {
    if (!text.strip().matches("\\d{1,7}(\\.\\d*)?|\\.\\d+") || Double.parseDouble(text) == 0) {
      throw new IllegalArgumentException("'" + text.strip() + "' is not a positive number");
    }
    return Double.parseDouble(text);
  }
}
