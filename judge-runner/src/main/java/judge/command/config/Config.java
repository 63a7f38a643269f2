package judge.command.config;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import judge.engine.compile.CompileCommand;
import judge.engine.compile.language.Language;
import judge.engine.compile.language.Languages;
import judge.support.files.BadInputException;
import judge.support.files.Environment;
import judge.support.files.FileNames;
import judge.support.files.Yaml;
import judge.support.files.YamlNode;

/** The user's config.yaml: defaults for options, which the command line overrides. */
public final class Config {
  private final Environment environment;
  private final Path file;
  private final YamlNode yaml;

  public Config(Environment environment) {
    this.environment = environment;
    file = environment.config().resolve("config.yaml");
    yaml = Yaml.readIfPresent(file).allow("language", "template", "source-path", "flags");
  }

  /** The library folders that were typed, or else those of the file. All must exist. */
  public static List<Path> sourcePath(List<Path> typed, Environment environment) {
    for (Path folder : typed) {
      if (!Files.isDirectory(folder)) {
        throw new BadInputException(folder, "no such folder for --source-path");
      }
    }
    return typed.isEmpty() ? new Config(environment).sourcePath() : List.copyOf(typed);
  }

  private List<Path> sourcePath() {
    return yaml.get("source-path").each().stream()
        .map(folder -> path(folder, "folder", Files::isDirectory))
        .toList();
  }

  /** The language of a new problem's solution, read by a parser that refuses an unknown one. */
  public <T> Optional<T> language(Function<String, T> parser) {
    return Optional.ofNullable(yaml.get("language").optional(parser));
  }

  /** The file that a new problem's solution starts from. */
  public Optional<Path> template() {
    YamlNode template = yaml.get("template");
    return template.present()
        ? Optional.of(path(template, "file", Files::isRegularFile))
        : Optional.empty();
  }

  /** A path starts at the home folder after a ~, and otherwise beside config.yaml. */
  private Path path(YamlNode node, String kind, Predicate<Path> exists) {
    Path path =
        node.parse(
                text ->
                    text.matches("(?s)~([/\\\\].*)?")
                        ? environment.home().resolve("." + text.substring(1))
                        : file.resolveSibling(text))
            .normalize();
    if (!exists.test(path)) {
      throw node.error(node.key() + ": there is no " + kind + " " + FileNames.shown(path));
    }
    return path;
  }

  /**
   * More words for the compiler of a source: one text for C and C++, or a text for each language's
   * id.
   */
  public List<String> flags(Path source) {
    YamlNode flags = yaml.get("flags");
    Languages languages = new Languages(environment);
    Optional<Language> language =
        flags.present() && Files.isRegularFile(source) ? languages.of(source) : Optional.empty();
    return language
        .map(
            found ->
                flags.isMapping()
                    ? flags.allow(languages.ids()).get(found.id()).words()
                    : found.family().hasHeaders() ? flags.words() : List.<String>of())
        .orElse(List.of())
        .stream()
        .map(flag -> CompileCommand.withFullPaths(flag, environment.config()))
        .toList();
  }
}
