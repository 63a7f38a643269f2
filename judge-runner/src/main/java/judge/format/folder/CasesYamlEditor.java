package judge.format.folder;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import judge.engine.judging.DraftCase;
import judge.support.files.BadInputException;
import judge.support.files.Yaml;
import judge.support.files.YamlNode;
import judge.support.files.YamlText;
import org.jspecify.annotations.Nullable;

/**
 * Adds a case or a setting to an index by editing its text, so that all else that the user wrote
 * stays.
 */
public final class CasesYamlEditor {
  private static final String BYTE_ORDER_MARK = "\u00ef\u00bb\u00bf";

  // One char for each byte, whatever the comments are encoded in.
  private final String text;
  private final String newline;
  private final List<String> fields = new ArrayList<>();

  private CasesYamlEditor(String text, Map<String, String> entry) {
    this.text = text;
    this.newline = text.contains("\r\n") ? "\r\n" : "\n";
    entry.forEach(
        (key, value) ->
            fields.add(key + ": " + (key.equals("raw") ? value : YamlText.scalar(value))));
  }

  /** The file's content, or that of a new index, with one more entry under {@code cases}. */
  static byte[] append(Path file, Map<String, String> entry) {
    return edit(
        file,
        text -> {
          CasesYamlEditor editor = new CasesYamlEditor(text, entry);
          String longer = editor.appended(editor.root(file));
          requireOneMore(file, text, longer, requireNonNull(entry.get("name")));
          return longer;
        });
  }

  /**
   * The file's content, or that of a new index, with these settings.
   *
   * @param values YAML on one line, by the keys that lead to it, such as limits and time
   */
  public static byte[] set(Path file, Map<List<String>, String> values) {
    return edit(
        file,
        original -> {
          String text = original;
          for (Map.Entry<List<String>, String> setting : values.entrySet()) {
            CasesYamlEditor editor = new CasesYamlEditor(text, Map.of());
            text = editor.with(editor.root(file), setting.getKey(), setting.getValue());
          }
          return text;
        });
  }

  private static byte[] edit(Path file, UnaryOperator<String> change) {
    String whole = Files.exists(file) ? new String(DraftCase.read(file, true), ISO_8859_1) : "";
    String mark = whole.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : "";
    return (mark + change.apply(whole.substring(mark.length()))).getBytes(ISO_8859_1);
  }

  private @Nullable YamlSpan root(Path file) {
    // Outside ASCII nothing is syntax, and masked, the parser's positions count bytes.
    return YamlSpan.of(file, text.replaceAll("[^\\x00-\\x7f]", "x"));
  }

  private String with(@Nullable YamlSpan mapping, List<String> keys, String value) {
    List<String> inner = keys.subList(1, keys.size());
    String nested =
        inner.stream().map(key -> "{" + key + ": ").collect(Collectors.joining())
            + value
            + "}".repeat(inner.size());
    String entry = keys.get(0) + ": " + nested;
    if (mapping == null || mapping.scalar() != null) {
      return insertLines(text.length(), entry + newline);
    }
    YamlSpan key = mapping.key(keys.get(0));
    YamlSpan old = mapping.get(keys.get(0));
    if (key == null || old == null) {
      YamlSpan cases = mapping.key("cases");
      return mapping.flow()
          ? intoFlow(mapping, entry)
          : insertLines(
              cases == null ? afterLine(mapping.end()) : cases.start() - cases.column(),
              " ".repeat(mapping.column()) + entry + newline);
    } else if (!inner.isEmpty() && (old.flow() || !old.children().isEmpty())) {
      return with(old, inner, value);
    }
    // A block of text ends after its last line break, which has to stay.
    return splice(key.end(), text.substring(0, old.end()).stripTrailing().length(), ": " + nested);
  }

  private static void requireOneMore(Path file, String before, String after, String name) {
    int had = cases(file, before).size();
    try {
      List<YamlNode> now = cases(file, after);
      if (now.size() == had + 1 && now.get(had).get("name").text().equals(name)) {
        return;
      }
    } catch (BadInputException e) {
      throw YamlSpan.cannotAppend(file);
    }
    throw YamlSpan.cannotAppend(file);
  }

  private static List<YamlNode> cases(Path file, String bytes) {
    return Yaml.parse(file, new String(bytes.getBytes(ISO_8859_1), UTF_8)).get("cases").items();
  }

  private String appended(@Nullable YamlSpan root) {
    YamlSpan cases = root == null ? null : root.get("cases");
    if (root == null || root.scalar() != null) {
      return insertLines(text.length(), "cases:" + newline + item(2, 2, false));
    } else if (cases == null && root.flow()) {
      return intoFlow(root, "cases: [" + braced() + "]");
    } else if (cases == null) {
      String key = " ".repeat(root.column()) + "cases:" + newline;
      Matcher ending = Pattern.compile("(?m)^(\\.\\.\\.|---)").matcher(text);
      return insertLines(
          ending.find(root.end()) ? ending.start() : text.length(),
          key + item(root.column() + 2, 2, false));
    } else if (cases.flow()) {
      return intoFlow(cases, braced());
    } else if (!cases.children().isEmpty()) {
      return intoBlock(cases.last());
    } else if (root.flow()) {
      return splice(cases.start(), cases.end(), " [" + braced() + "]");
    }
    // The key has no value, or a word such as null that has to go.
    String lines = insertLines(afterLine(cases.end()), item(root.column() + 2, 2, false));
    return lines
            .substring(0, cases.start())
            .replaceFirst(cases.start() < cases.end() ? " +$" : "^", "")
        + lines.substring(cases.end());
  }

  private String intoBlock(YamlSpan last) {
    Matcher dashes = Pattern.compile("(?m)^( *)-(?=\\s)").matcher(text).region(0, last.start());
    int column = 0;
    while (dashes.find()) {
      column = dashes.group(1).length();
    }
    // Comments that are indented under the last entry are about that entry.
    Matcher comments =
        Pattern.compile("( {" + (column + 1) + ",}#.*\\R?)*+")
            .matcher(text)
            .region(afterLine(last.end()), text.length());
    comments.lookingAt();
    return insertLines(
        comments.end(), item(column, Math.max(2, last.column() - column), last.flow()));
  }

  private String intoFlow(YamlSpan collection, String addition) {
    int closing = collection.end() - 1;
    if (collection.children().isEmpty()) {
      return splice(closing, closing, addition);
    }
    YamlSpan last = collection.last();
    int lineStart = text.lastIndexOf('\n', closing) + 1;
    if (lineStart <= last.end() || !text.substring(lineStart, closing).isBlank()) {
      return splice(last.end(), last.end(), ", " + addition);
    }
    // The bracket has a line of its own, so the entry gets one too.
    boolean comma = text.substring(last.end(), lineStart).replaceAll("#.*", "").contains(",");
    String own = text.substring(text.lastIndexOf('\n', last.start()) + 1, last.start());
    int indent = Math.max(1, own.length() - own.stripLeading().length());
    String lines =
        insertLines(lineStart, " ".repeat(indent) + addition + (comma ? "," : "") + newline);
    return lines.substring(0, last.end()) + (comma ? "" : ",") + lines.substring(last.end());
  }

  private String item(int column, int gap, boolean flow) {
    return " ".repeat(column)
        + "-"
        + " ".repeat(gap - 1)
        + (flow ? braced() : String.join(newline + " ".repeat(column + gap), fields))
        + newline;
  }

  private String braced() {
    return "{" + String.join(", ", fields) + "}";
  }

  /** The start of the line after the one in which something ends. */
  private int afterLine(int end) {
    int lineEnd = text.indexOf('\n', Math.max(0, end - 1));
    return lineEnd < 0 ? text.length() : lineEnd + 1;
  }

  private String insertLines(int at, String lines) {
    return splice(at, at, (at == 0 || text.charAt(at - 1) == '\n' ? "" : newline) + lines);
  }

  private String splice(int from, int to, String addition) {
    return text.substring(0, from)
        + new String(addition.getBytes(UTF_8), ISO_8859_1)
        + text.substring(to);
  }
}
