package judge.command.bundle;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.TreeSet;
import java.util.stream.Stream;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.files.TextFiles;
import judge.support.files.UserFolders;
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
          "wait");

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

  public static JudgeSettings load(String judge) {
    return load(judge, UserFolders.config().resolve("judges.yaml"));
  }

  public static JudgeSettings load(String judge, Path file) {
    YamlNode shipped =
        Yaml.parse(Path.of("judges.yaml"), TextFiles.resource("/judge/bundle/judges.yaml"));
    YamlNode user = Yaml.readIfPresent(file);
    user.entries().forEach(entry -> entry.allow(KEYS));
    TreeSet<String> known = new TreeSet<>();
    Stream.concat(shipped.entries().stream(), user.entries().stream())
        .forEach(entry -> known.add(entry.key().toLowerCase(Locale.ROOT)));
    String name = judge.toLowerCase(Locale.ROOT);
    if (!known.contains(name)) {
      throw new BadInputException(
          "unknown judge '%s'; choose one of %s, or describe it in %s"
              .formatted(
                  SafeText.clip(judge, 60), String.join(", ", known), FileNames.shown(file)));
    }
    YamlNode own = user.get(name);
    // A judge of the user's own starts from the shipped one whose client it names.
    String model = shipped.get(name).present() ? name : own.get("client").text("");
    return new JudgeSettings(name, file, own, shipped.get(model));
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
    YamlNode mine = own("languages").get(extension);
    return mine.present() ? mine : shipped.get("languages").get(extension);
  }
}
