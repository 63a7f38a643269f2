package judge.support.files;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import judge.support.text.SafeText;
import judge.support.text.Units;
import org.yaml.snakeyaml.error.MarkedYAMLException;

/**
 * Reads YAML into {@link YamlNode}s, within limits. Data binding would lose the lines and start
 * slowly.
 */
public final class Yaml {
  private static final long MAX_BYTES = 2 * Units.MIB;
  private static final int MAX_VALUES = 200_000;
  private static final int MAX_DEPTH = 20;

  /** An anchored node, and how many values it stands for. */
  private record Anchored(YamlNode node, int values) {}

  private final Path file;
  private final AnchorParser parser;
  private final Map<String, Anchored> anchors = new HashMap<>();
  private int values;

  private Yaml(Path file, AnchorParser parser) {
    this.file = file;
    this.parser = parser;
  }

  public static YamlNode read(Path file) {
    return parse(file, TextFiles.read(file, MAX_BYTES));
  }

  /** As {@link #read}, where a missing file is an empty one. */
  public static YamlNode readIfPresent(Path file) {
    return readIfPresent(file, UnaryOperator.identity());
  }

  /** As {@link #readIfPresent(Path)}, with a change to the text before it is parsed. */
  public static YamlNode readIfPresent(Path file, UnaryOperator<String> edit) {
    return Files.exists(file, LinkOption.NOFOLLOW_LINKS)
        ? parse(file, edit.apply(TextFiles.read(file, MAX_BYTES)))
        : YamlNode.absent(file);
  }

  /** Parses text that errors attribute to the file. */
  public static YamlNode parse(Path file, String text) {
    try (AnchorParser parser = AnchorParser.parser(text)) {
      return new Yaml(file, parser).document();
    } catch (IOException e) {
      throw new BadInputException(file, FileNames.reason(e));
    }
  }

  private YamlNode document() throws IOException {
    try {
      YamlNode root = parser.nextToken() == null ? YamlNode.absent(file) : value("", line(), 0);
      if (parser.nextToken() != null && value("", line(), 0).present()) {
        throw new BadInputException(file, line(), "a second YAML document is here; keep one");
      }
      return root;
    } catch (JsonProcessingException e) {
      if (e.getCause() instanceof MarkedYAMLException marked && marked.getProblemMark() != null) {
        throw new BadInputException(
            file, marked.getProblemMark().getLine() + 1, "not valid YAML: " + marked.getProblem());
      }
      throw new BadInputException(
          file, line(), "not valid YAML: " + SafeText.clip(e.getOriginalMessage(), 200));
    } catch (BadInputException e) {
      throw e;
    } catch (RuntimeException e) {
      // The parser fails in many unchecked ways on odd tags and escapes.
      throw new BadInputException(file, line(), "not valid YAML");
    }
  }

  private YamlNode value(String key, int line, int depth) throws IOException {
    String anchor = parser.anchor();
    Anchored alias = parser.isCurrentAlias() ? anchors.get(parser.getText()) : null;
    if (parser.isCurrentAlias() && alias == null) {
      throw new BadInputException(
          file,
          line,
          "*"
              + SafeText.clip(parser.getText(), 60)
              + " is an alias with no anchor before it; put text that starts with * in quotes");
    }
    int before = values;
    values += alias == null ? 1 : alias.values();
    if (values > MAX_VALUES || depth > MAX_DEPTH) {
      throw new BadInputException(
          file,
          line,
          "past the limit of "
              + MAX_VALUES
              + " values (aliases expanded) or "
              + MAX_DEPTH
              + " levels");
    } else if (alias != null) {
      return alias.node().at(key, line);
    }
    JsonToken token = parser.currentToken();
    YamlNode node =
        token == JsonToken.START_ARRAY
            ? list(key, line, depth)
            : token == JsonToken.START_OBJECT ? mapping(key, line, depth) : scalar(key, line);
    if (anchor != null) {
      anchors.put(anchor, new Anchored(node, values - before));
    }
    return node;
  }

  private YamlNode list(String key, int line, int depth) throws IOException {
    List<YamlNode> items = new ArrayList<>();
    while (parser.nextToken() != JsonToken.END_ARRAY) {
      items.add(value(key, line(), depth + 1));
    }
    return new YamlNode(file, line, key, null, items, false);
  }

  private YamlNode mapping(String key, int line, int depth) throws IOException {
    Map<String, YamlNode> entries = new LinkedHashMap<>();
    while (parser.nextToken() == JsonToken.FIELD_NAME) {
      String name = parser.currentName();
      int at = line();
      parser.nextToken();
      YamlNode first = entries.put(name, value(name, at, depth + 1));
      if (first != null) {
        throw new BadInputException(
            file,
            at,
            "duplicate key '" + SafeText.clip(name, 60) + "', first on line " + first.line());
      }
    }
    YamlNode merged = entries.remove("<<");
    for (YamlNode other :
        merged == null
            ? List.<YamlNode>of()
            : merged.isMapping() ? List.of(merged) : merged.items()) {
      other.entries().forEach(entry -> entries.putIfAbsent(entry.key(), entry));
    }
    return new YamlNode(file, line, key, null, List.copyOf(entries.values()), true);
  }

  private YamlNode scalar(String key, int line) throws IOException {
    String text = parser.getText();
    // A case may well be named null; nobody means another word by it there.
    boolean empty =
        text.isEmpty()
            || (parser.currentToken() == JsonToken.VALUE_NULL && !key.equalsIgnoreCase("name"));
    return new YamlNode(file, line, key, empty ? null : text, null, false);
  }

  private int line() {
    return Math.max(1, parser.currentTokenLocation().getLineNr());
  }
}
