package judge.files;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import judge.text.Units;
import judge.text.Visible;
import org.yaml.snakeyaml.error.MarkedYAMLException;

/**
 * Reads YAML into {@link Node}s, within limits. Data binding would lose the lines and start slowly.
 */
public final class Yaml {
  private static final long MOST_BYTES = 2 * Units.MIB;
  private static final int MOST_VALUES = 200_000;
  private static final int MOST_DEPTH = 20;

  /** An anchored node, and how many values it stands for. */
  private record Anchored(Node node, int values) {}

  private final Path file;
  private final Anchors parser;
  private final Map<String, Anchored> anchors = new HashMap<>();
  private int values;

  private Yaml(Path file, Anchors parser) {
    this.file = file;
    this.parser = parser;
  }

  public static Node read(Path file) {
    return parse(file, TextFiles.read(file, MOST_BYTES));
  }

  /** As {@link #read}, where a missing file is an empty one. */
  public static Node readIfPresent(Path file) {
    return Files.exists(file) ? read(file) : Node.absent(file);
  }

  /** Parses text that errors attribute to the file. */
  public static Node parse(Path file, String text) {
    try (Anchors parser = Anchors.parser(text)) {
      return new Yaml(file, parser).document();
    } catch (IOException e) {
      throw new BadInput(file, Names.reason(e));
    }
  }

  private Node document() throws IOException {
    try {
      Node root = parser.nextToken() == null ? Node.absent(file) : value("", line(), 0);
      if (parser.nextToken() != null && value("", line(), 0).present()) {
        throw new BadInput(file, line(), "a second YAML document is here; keep one");
      }
      return root;
    } catch (JsonProcessingException e) {
      if (e.getCause() instanceof MarkedYAMLException marked && marked.getProblemMark() != null) {
        throw new BadInput(
            file, marked.getProblemMark().getLine() + 1, "not valid YAML: " + marked.getProblem());
      }
      throw new BadInput(
          file, line(), "not valid YAML: " + Visible.clip(e.getOriginalMessage(), 200));
    } catch (BadInput e) {
      throw e;
    } catch (RuntimeException e) {
      // The parser fails in many unchecked ways on odd tags and escapes.
      throw new BadInput(file, line(), "not valid YAML");
    }
  }

  private Node value(String key, int line, int depth) throws IOException {
    String anchor = parser.anchor();
    Anchored alias = parser.isCurrentAlias() ? anchors.get(parser.getText()) : null;
    if (parser.isCurrentAlias() && alias == null) {
      throw new BadInput(
          file,
          line,
          "*"
              + Visible.clip(parser.getText(), 60)
              + " is an alias with no anchor before it; put text that starts with * in quotes");
    }
    int before = values;
    values += alias == null ? 1 : alias.values();
    if (values > MOST_VALUES || depth > MOST_DEPTH) {
      throw new BadInput(
          file,
          line,
          "past the limit of "
              + MOST_VALUES
              + " values (aliases expanded) or "
              + MOST_DEPTH
              + " levels");
    } else if (alias != null) {
      return alias.node().at(key, line);
    }
    JsonToken token = parser.currentToken();
    Node node =
        token == JsonToken.START_ARRAY
            ? list(key, line, depth)
            : token == JsonToken.START_OBJECT ? mapping(key, line, depth) : scalar(key, line);
    if (anchor != null) {
      anchors.put(anchor, new Anchored(node, values - before));
    }
    return node;
  }

  private Node list(String key, int line, int depth) throws IOException {
    List<Node> items = new ArrayList<>();
    while (parser.nextToken() != JsonToken.END_ARRAY) {
      items.add(value(key, line(), depth + 1));
    }
    return new Node(file, line, key, null, items, false);
  }

  private Node mapping(String key, int line, int depth) throws IOException {
    Map<String, Node> entries = new LinkedHashMap<>();
    while (parser.nextToken() == JsonToken.FIELD_NAME) {
      String name = parser.currentName();
      int at = line();
      parser.nextToken();
      Node first = entries.put(name, value(name, at, depth + 1));
      if (first != null) {
        throw new BadInput(
            file,
            at,
            "duplicate key '" + Visible.clip(name, 60) + "', first on line " + first.line());
      }
    }
    Node merged = entries.remove("<<");
    for (Node other :
        merged == null ? List.<Node>of() : merged.isMapping() ? List.of(merged) : merged.items()) {
      other.entries().forEach(entry -> entries.putIfAbsent(entry.key(), entry));
    }
    return new Node(file, line, key, null, List.copyOf(entries.values()), true);
  }

  private Node scalar(String key, int line) throws IOException {
    String text = parser.getText();
    // A case may well be named null; nobody means another word by it there.
    boolean empty =
        text.isEmpty()
            || (parser.currentToken() == JsonToken.VALUE_NULL && !key.equalsIgnoreCase("name"));
    return new Node(file, line, key, empty ? null : text, null, false);
  }

  private int line() {
    return Math.max(1, parser.currentTokenLocation().getLineNr());
  }
}
