package judge.format.librarychecker;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.dataformat.toml.TomlMapper;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import judge.format.FolderEntries;
import judge.format.KnownWords;
import judge.support.files.BadInputException;
import judge.support.files.TextFiles;
import judge.support.text.SafeText;
import judge.support.text.Units;

/** A problem's info.toml, whose values are checked as they are read. */
record InfoToml(Path file, JsonNode root) {
  private static final long MAX_BYTES = Units.MIB;

  static InfoToml read(Path file) {
    InfoToml info = new InfoToml(file, parse(file, new TomlMapper(), "TOML"));
    info.checkKeys(info.root, "timelimit tests solutions params checker verifier");
    info.root.path("tests").forEach(test -> info.checkKeys(test, "name number"));
    info.root
        .path("solutions")
        .forEach(
            one ->
                info.checkKeys(one, "name expect allow_ac allow_wa allow_tle allow_re function"));
    return info;
  }

  private void checkKeys(JsonNode table, String keys) {
    table
        .fieldNames()
        .forEachRemaining(key -> new KnownWords(keys, "").check(key, table::has, this::error));
  }

  static JsonNode parse(Path file, ObjectMapper mapper, String syntax) {
    try {
      return mapper.readTree(TextFiles.read(file, MAX_BYTES));
    } catch (JsonProcessingException e) {
      throw new BadInputException(
          file,
          e.getLocation() == null ? 1 : e.getLocation().getLineNr(),
          "not valid " + syntax + ": " + SafeText.clip(e.getOriginalMessage(), 200));
    }
  }

  Duration timeLimit() {
    JsonNode seconds = root.path("timelimit");
    if (!seconds.isNumber() || !(seconds.asDouble() >= 0.001 && seconds.asDouble() <= 86_400)) {
      throw error("'timelimit' must be a number of seconds, such as 5.0");
    }
    return Duration.ofMillis(Math.round(seconds.asDouble() * 1000));
  }

  /** The tables of an array such as [[tests]], each of which has a name. */
  List<JsonNode> named(String key) {
    JsonNode array = root.path(key);
    List<JsonNode> tables = array.valueStream().toList();
    if (!array.isMissingNode()
        && (!array.isArray()
            || !tables.stream().allMatch(table -> table.path("name").isTextual()))) {
      throw error("each [[" + key + "]] needs a name");
    }
    return tables;
  }

  /** The text of params.h, in which the problem's programs find its constraints. */
  String paramsHeader() {
    StringBuilder header = new StringBuilder();
    for (Map.Entry<String, JsonNode> param : root.path("params").properties()) {
      JsonNode value = param.getValue();
      if (!param.getKey().matches("[A-Za-z_]\\w*") || !(value.isNumber() || value.isTextual())) {
        throw error(
            "the parameter '"
                + SafeText.clip(param.getKey(), 60)
                + "' must have a C++ name, and be a number or a string");
      }
      String text =
          value.isIntegralNumber()
              ? "(long long)" + value.asText()
              : value.isNumber() ? Double.toString(value.asDouble()) : '"' + value.asText() + '"';
      header.append("#define ").append(param.getKey()).append(' ').append(text).append('\n');
    }
    return header.toString();
  }

  /** A file of the problem, which need not exist. */
  Path path(String written) {
    try {
      return FolderEntries.inside(requireNonNull(file.getParent()), written);
    } catch (IllegalArgumentException e) {
      throw error(String.valueOf(e.getMessage()));
    }
  }

  Path existing(String written) {
    if (!Files.isRegularFile(path(written))) {
      throw error("needs " + SafeText.clip(written, 200) + ", which is missing or cannot be read");
    }
    return path(written);
  }

  BadInputException error(String cause) {
    return new BadInputException(file, cause);
  }
}
