package judge.files;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.yaml.YAMLAnchorReplayingFactory;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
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
  private static final YAMLFactory FACTORY = new YAMLAnchorReplayingFactory();

  private final Path file;
  private final JsonParser parser;
  private int values;

  private Yaml(Path file, JsonParser parser) {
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
    try (JsonParser parser = FACTORY.createParser(text)) {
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
    } catch (RuntimeException | StackOverflowError e) {
      // The parser fails in many unchecked ways on odd tags, escapes and merges.
      throw new BadInput(file, line(), "not valid YAML");
    }
  }

  private Node value(String key, int line, int depth) throws IOException {
    if (++values > MOST_VALUES || depth > MOST_DEPTH) {
      throw new BadInput(
          file,
          line,
          "past the limit of "
              + MOST_VALUES
              + " values (aliases expanded) or "
              + MOST_DEPTH
              + " levels");
    }
    JsonToken token = parser.currentToken();
    List<Node> children = new ArrayList<>();
    if (token == JsonToken.START_ARRAY) {
      while (parser.nextToken() != JsonToken.END_ARRAY) {
        children.add(value(key, line(), depth + 1));
      }
      return new Node(file, line, key, null, children, false);
    } else if (token == JsonToken.START_OBJECT) {
      Map<String, Integer> seen = new HashMap<>();
      while (parser.nextToken() == JsonToken.FIELD_NAME) {
        String name = parser.currentName();
        int at = line();
        Integer first = seen.put(name.toLowerCase(Locale.ROOT), at);
        if (first != null) {
          throw new BadInput(
              file, at, "duplicate key '" + Visible.clip(name, 60) + "', first on line " + first);
        }
        parser.nextToken();
        children.add(value(name, at, depth + 1));
      }
      return new Node(file, line, key, null, children, true);
    }
    String text = parser.getText();
    // A case may well be named null; nobody means another word by it there.
    boolean empty =
        text.isEmpty() || (token == JsonToken.VALUE_NULL && !key.equalsIgnoreCase("name"));
    return new Node(file, line, key, empty ? null : text, null, false);
  }

  private int line() {
    return Math.max(1, parser.currentTokenLocation().getLineNr());
  }
}
