package judge.command.profile;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import judge.support.files.BadInputException;
import judge.support.files.Environment;
import judge.support.files.FileNames;
import judge.support.files.ShippedYaml;
import judge.support.files.Yaml;
import judge.support.files.YamlNode;
import judge.support.text.SafeText;

/** One real judge's entry: the user's judges.yaml laid over the one that ships. */
public final class JudgeSettings {
  private static final List<String> KEYS =
      List.of(
          "class",
          "public",
          "java",
          "min-size",
          "max-size",
          "client",
          "url",
          "verdict-url",
          "page",
          "contest",
          "languages",
          "timeout",
          "wait",
          "certificate",
          "language-names",
          "like",
          "c",
          "cpp",
          "newest-cpp",
          "python",
          "pypy",
          "macros",
          "flags",
          "windows",
          "stack",
          "java-stack",
          "java-heap-reserve",
          "allow-http",
          "sources",
          "unconfirmed");

  private final String name;
  private final Path file;
  private final YamlNode own;
  private final YamlNode shipped;

  private JudgeSettings(String name, Path file, YamlNode own, YamlNode shipped) {
    this.name = name;
    this.file = file;
    this.own = own;
    this.shipped = shipped;
  }

  public static JudgeSettings load(String judge, Environment environment) {
    return load(judge, environment.config().resolve("judges.yaml"));
  }

  /** Empty for a judge that neither file describes. */
  static Optional<JudgeSettings> find(String judge, Environment environment) {
    Path file = environment.config().resolve("judges.yaml");
    return find(judge, file, shipped(), Yaml.readIfPresent(file));
  }

  public static JudgeSettings load(String judge, Path file) {
    YamlNode shipped = shipped();
    YamlNode user = Yaml.readIfPresent(file);
    Optional<JudgeSettings> found = find(judge, file, shipped, user);
    if (found.isEmpty()) {
      Set<String> known = new TreeSet<>();
      Stream.concat(shipped.entries().stream(), user.entries().stream())
          .forEach(entry -> known.add(entry.key().toLowerCase(Locale.ROOT)));
      throw new BadInputException(
          "unknown judge '%s'; choose one of %s, or describe it in %s"
              .formatted(
                  SafeText.clip(judge, 60), String.join(", ", known), FileNames.shown(file)));
    }
    return found.get();
  }

  private static YamlNode shipped() {
    return ShippedYaml.read("/judge/profile/judges.yaml");
  }

  private static Optional<JudgeSettings> find(
      String judge, Path file, YamlNode shipped, YamlNode user) {
    user.entries().forEach(entry -> entry.allow(KEYS));
    String name = judge.toLowerCase(Locale.ROOT);
    if (!shipped.has(name) && !user.has(name)) {
      return Optional.empty();
    }
    YamlNode own = user.get(name);
    // A judge of the user's own starts from the shipped one that it is like, or whose client it
    // has.
    YamlNode like = own.get("like");
    if (like.present() && !shipped.get(like.text()).present()) {
      throw like.error("like: '" + SafeText.clip(like.text(), 60) + "' is not a shipped judge");
    }
    String model = like.text(shipped.get(name).present() ? name : own.get("client").text(""));
    return Optional.of(new JudgeSettings(name, file, own, shipped.get(model)));
  }

  public String name() {
    return name;
  }

  /** The user's file, which need not exist. */
  public Path file() {
    return file;
  }

  /** The user's value, or else the shipped one. */
  public YamlNode get(String key) {
    return own(key).present() ? own(key) : shipped.get(key);
  }

  /** The user's value alone. */
  public YamlNode own(String key) {
    return own.get(key);
  }

  /** The judge's id for the language with this file extension. */
  public YamlNode language(String extension) {
    return entry("languages", extension);
  }

  /** What the judge's pages call the language with this id, which is often the id itself. */
  public String languageName(String id) {
    return entry("language-names", id).text(id);
  }

  /** A mapping is overridden entry by entry. */
  private YamlNode entry(String key, String name) {
    return own(key).get(name).present() ? own(key).get(name) : shipped.get(key).get(name);
  }
}
