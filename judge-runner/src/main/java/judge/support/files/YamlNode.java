package judge.support.files;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import judge.support.text.SafeText;
import judge.support.text.ShellWords;
import judge.support.text.Spelling;
import org.jspecify.annotations.Nullable;

/**
 * A YAML value that knows where it was written. Scalars stay text, so 01 and no keep their names.
 */
public final class YamlNode {
  private static final int MAX_UNKNOWN_KEYS = 5;

  private final Path file;
  private final int line;
  private final String key;
  private final @Nullable String scalar;
  private final @Nullable List<YamlNode> children;
  private final boolean mapping;

  YamlNode(
      Path file,
      int line,
      String key,
      @Nullable String scalar,
      @Nullable List<YamlNode> children,
      boolean mapping) {
    this.file = file;
    this.line = line;
    this.key = key;
    this.scalar = scalar;
    this.children = children;
    this.mapping = mapping;
  }

  /** What an empty or absent file holds. */
  public static YamlNode absent(Path file) {
    return new YamlNode(file, 1, "", null, null, false);
  }

  /** The same value where an alias stands for it. */
  YamlNode at(String otherKey, int otherLine) {
    return new YamlNode(file, otherLine, otherKey, scalar, children, mapping);
  }

  /** The key as written; for a list's item, the list's key. */
  public String key() {
    return key;
  }

  public int line() {
    return line;
  }

  /** False for a key that is missing or has no value. */
  public boolean present() {
    return scalar != null || children != null;
  }

  public boolean isMapping() {
    return mapping;
  }

  public boolean isScalar() {
    return scalar != null;
  }

  /**
   * The value under a key in any letter case; one that is not {@link #present} if there is none.
   */
  public YamlNode get(String name) {
    YamlNode found = null;
    for (YamlNode entry : entries()) {
      if (entry.key.equalsIgnoreCase(name)) {
        if (found != null) {
          throw entry.error("duplicate key " + entry.subject() + ", first on line " + found.line);
        }
        found = entry;
      }
    }
    return found != null ? found : new YamlNode(file, line, name, null, null, false);
  }

  /** Whether the key is written, even with no value. */
  public boolean has(String name) {
    return entries().stream().anyMatch(entry -> entry.key.equalsIgnoreCase(name));
  }

  public List<YamlNode> entries() {
    if (present() && !mapping) {
      throw error(subject() + " must hold 'key: value' pairs");
    }
    return children == null ? List.of() : children;
  }

  public List<YamlNode> items() {
    if (scalar != null || mapping) {
      throw error(subject() + " must be a list, with '- ' before each item");
    }
    return children == null ? List.of() : children;
  }

  /** The texts in a list, or the one text of a scalar. */
  public List<String> texts() {
    return each().stream().map(YamlNode::text).toList();
  }

  /** A list of words, or one line that is split as a command is. */
  public List<String> words() {
    return isScalar() ? parse(ShellWords::split) : texts();
  }

  /** Refuses any other key, naming the nearest of these. */
  public YamlNode allow(String... known) {
    return allow(List.of(known));
  }

  public YamlNode allow(Collection<String> known) {
    for (String message : unknownKeys(known)) {
      throw new BadInputException(message);
    }
    return this;
  }

  /** A message for each key that is not among these, naming its line and the nearest known key. */
  public List<String> unknownKeys(Collection<String> known) {
    return entries().stream()
        .filter(
            entry ->
                !known.contains(entry.key) && known.stream().noneMatch(entry.key::equalsIgnoreCase))
        .limit(MAX_UNKNOWN_KEYS)
        .map(
            entry ->
                entry.message(
                    "unknown key "
                        + entry.subject()
                        + "; the nearest known key is '"
                        + Spelling.nearest(entry.key, known)
                        + "'"))
        .toList();
  }

  /** The text with this value's file and line before it. */
  public String message(String text) {
    return FileNames.shown(file) + ":" + line + ": " + text;
  }

  public String text() {
    if (scalar == null) {
      throw error(subject() + (present() ? " must be a single value" : " is missing"));
    }
    return scalar;
  }

  public String text(String otherwise) {
    return present() ? text() : otherwise;
  }

  public boolean flag(boolean otherwise) {
    return switch (text(String.valueOf(otherwise)).toLowerCase(Locale.ROOT)) {
      case "true", "yes", "on" -> true;
      case "false", "no", "off" -> false;
      default -> throw error(subject() + " must be true or false");
    };
  }

  /** The value in lower case, which must be one of these; the first if there is none. */
  public String oneOf(String... allowed) {
    return present()
        ? parse(text -> Spelling.oneOf(text.strip().toLowerCase(Locale.ROOT), List.of(allowed)))
        : allowed[0];
  }

  /** The constant with this name in any letter case. */
  public <E extends Enum<E>> E choice(Class<E> type) {
    return parse(text -> Spelling.constant(text.strip(), type));
  }

  /** Parses the text; the parser's {@link IllegalArgumentException} gains the file and line. */
  public <T> T parse(Function<String, T> parser) {
    return checked(() -> parser.apply(text()));
  }

  /** An {@link IllegalArgumentException} from the work gains this value's file, line and key. */
  public <T> T checked(Supplier<T> work) {
    try {
      return work.get();
    } catch (IllegalArgumentException e) {
      throw error(
          (key.isEmpty() ? "" : key + ": ")
              + SafeText.clip(String.valueOf(e.getMessage()).split("\n", 2)[0], 300));
    }
  }

  /** As {@link #parse}, with a default for a value that is absent. */
  public <T> T parse(Function<String, T> parser, T otherwise) {
    return present() ? parse(parser) : otherwise;
  }

  /** As {@link #parse}, or null when the value is absent. */
  public <T> @Nullable T optional(Function<String, T> parser) {
    return present() ? parse(parser) : null;
  }

  /** The path that the text names, relative to the YAML file, which must exist. */
  public Path path() {
    Path path = parse(this::resolve);
    if (!Files.exists(path)) {
      throw error(key + ": there is no file " + FileNames.shown(path));
    }
    return path;
  }

  /** A path that is written in the YAML file, which need not exist. */
  public Path resolve(String written) {
    return file.toAbsolutePath().resolveSibling(written.replace('\\', '/')).normalize();
  }

  public BadInputException error(String cause) {
    return new BadInputException(file, line, cause);
  }

  private String subject() {
    return key.isEmpty() ? "the file" : "'" + SafeText.clip(key, 60) + "'";
  }

  /** The items of a list, or else this value alone, if it is present. */
  public List<YamlNode> each() {
    return isScalar() || mapping ? List.of(this) : items();
  }

  /** A mapping of these texts, as if it stood in the file. */
  public static YamlNode of(Path file, Map<String, String> values) {
    List<YamlNode> entries = new ArrayList<>();
    values.forEach((key, text) -> entries.add(new YamlNode(file, 1, key, text, null, false)));
    return new YamlNode(file, 1, "", null, entries, true);
  }

  /**
   * This mapping, with the keys that it lacks taken from another.
   *
   * @param merged the keys whose mappings are merged in turn, and not replaced
   */
  public YamlNode over(YamlNode base, String... merged) {
    List<YamlNode> all = new ArrayList<>(base.entries());
    for (YamlNode entry : entries()) {
      YamlNode under = base.get(entry.key);
      all.remove(under);
      boolean deep =
          entry.mapping && under.mapping && Stream.of(merged).anyMatch(entry.key::equalsIgnoreCase);
      all.add(
          deep
              ? entry.over(
                  under, under.entries().stream().map(YamlNode::key).toArray(String[]::new))
              : entry);
    }
    return new YamlNode(file, line, key, null, all, true);
  }
}
