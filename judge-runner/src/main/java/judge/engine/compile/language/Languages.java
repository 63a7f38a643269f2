package judge.engine.compile.language;

import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import judge.engine.compile.staging.SourceText;
import judge.support.files.Environment;
import judge.support.files.FileNames;
import judge.support.files.ShippedYaml;
import judge.support.files.TextFiles;
import judge.support.files.Yaml;
import judge.support.files.YamlNode;

/** The table of languages: the one that ships, changed key by key by the user's languages.yaml. */
public final class Languages {
  private static final String FILE = "languages.yaml";
  private static final YamlNode SHIPPED = ShippedYaml.read("/judge/" + FILE);

  // A row is built when it is first used, since its patterns take a while to compile.
  private static final Map<String, Language> BUILT = new ConcurrentHashMap<>();

  private static final Set<String> HEADERS =
      Set.of("h", "hh", "hpp", "hxx", "h++", "inc", "inl", "ipp", "tcc", "tpp");
  private static final Pattern OTHER_SCRIPT = Pattern.compile("(?i)awk|sed|bash|pl");
  private static final Pattern NOTES_OR_BUILT =
      Pattern.compile(
          "(?is).*\\.(md|txt|tex|pdf|ya?ml|json|in|out|ans|class|o|ppu|pyc|exe|bak|orig)|readme|makefile|__pycache__|\\..*|.*~");
  private static final List<String> QUICKEST_LAST = List.of("python", "java", "c", "cpp");

  private final Set<String> lowerCaseExtensions = new HashSet<>();
  private final Map<String, Language> changed = new HashMap<>();
  private final Map<String, List<String>> extensions = new LinkedHashMap<>();

  public Languages(Environment environment) {
    YamlNode users = Yaml.readIfPresent(usersFile(environment));
    // The user's rows come first, so that they win an extension.
    for (YamlNode row : users.entries()) {
      String id = row.key().toLowerCase(Locale.ROOT);
      YamlNode own = users.get(id).allow(Language.KEYS);
      Language language = Language.of(id, key -> value(own, id, key));
      if (language.run().isEmpty() || language.extensions().isEmpty()) {
        throw row.error("the language '" + id + "' needs both 'extensions' and 'run'");
      }
      changed.put(id, language);
      extensions.put(id, language.extensions());
    }
    for (YamlNode row : SHIPPED.entries()) {
      extensions.putIfAbsent(row.key(), row.get("extensions").texts());
    }
    extensions
        .values()
        .forEach(all -> all.forEach(one -> lowerCaseExtensions.add(one.toLowerCase(Locale.ROOT))));
  }

  private Language row(String id) {
    Language own = changed.get(id);
    return own != null
        ? own
        : BUILT.computeIfAbsent(id, any -> Language.of(id, SHIPPED.get(id)::get));
  }

  private static YamlNode value(YamlNode users, String id, String key) {
    if (users.get(key).present()) {
      return users.get(key);
    }
    // The user's one hint serves on every platform.
    return key.startsWith("install-") && users.get("install").present()
        ? users.get("install")
        : SHIPPED.get(id).get(key);
  }

  public static Path usersFile(Environment environment) {
    return environment.pathIn("JUDGE_LANGUAGES").orElse(environment.config().resolve(FILE));
  }

  public Collection<Language> all() {
    return ids().stream().map(this::row).toList();
  }

  public Set<String> ids() {
    return extensions.keySet();
  }

  /** The language with this id, or with this code in the package format. */
  public Optional<Language> named(String code) {
    return Optional.of(code)
        .filter(extensions::containsKey)
        .map(this::row)
        .or(() -> all().stream().filter(language -> language.codes().contains(code)).findFirst());
  }

  /** The language of a source file, by its extension and, where two share one, its first line. */
  public Optional<Language> of(Path file) {
    List<Language> found = withExtensionOf(file);
    for (Language language : found) {
      if (language.shebang() != null
          && language.shebang().matcher(TextFiles.read(file, SourceText.MAX_BYTES)).lookingAt()) {
        return Optional.of(language);
      }
    }
    return byExtension(file);
  }

  /** As {@link #of}, for a file that need not exist. */
  public Optional<Language> byExtension(Path file) {
    return withExtensionOf(file).stream()
        .min(Comparator.comparing(language -> language.shebang() != null));
  }

  /** Whether the file has the extension of one of the languages, in any letter case. */
  public boolean isSource(Path file) {
    String extension = FileNames.extension(file);
    return lowerCaseExtensions.contains(extension.toLowerCase(Locale.ROOT));
  }

  /** Whether it is a source, a header or a helper script. */
  public boolean isCode(Path file) {
    return isSource(file)
        || isHeader(file)
        || OTHER_SCRIPT.matcher(FileNames.extension(file)).matches();
  }

  public static boolean isHeader(Path file) {
    return HEADERS.contains(FileNames.extension(file).toLowerCase(Locale.ROOT));
  }

  /**
   * Whether it may be a program where a package keeps those. One in a language that is not in the
   * table counts, so that it is reported and not passed over.
   */
  public boolean mayBeProgram(Path entry) {
    return (isSource(entry) && !FileNames.base(entry).startsWith("."))
        || !(isHeader(entry) || NOTES_OR_BUILT.matcher(FileNames.base(entry)).matches());
  }

  /** Of sources that do the same, the one whose language is likeliest to be installed and quick. */
  public Optional<Path> preferred(Stream<Path> sources) {
    return sources.max(
        Comparator.comparing(
            source ->
                byExtension(source).map(found -> QUICKEST_LAST.indexOf(found.id())).orElse(-2)));
  }

  private List<Language> withExtensionOf(Path file) {
    List<Language> found = withExtension(FileNames.extension(file));
    return found.isEmpty()
        ? withExtension(FileNames.extension(file).toLowerCase(Locale.ROOT))
        : found;
  }

  private List<Language> withExtension(String extension) {
    return extensions.entrySet().stream()
        .filter(row -> row.getValue().contains(extension))
        .map(row -> row(row.getKey()))
        .toList();
  }

  /** The language whose runtime this program is, as java is Java's. */
  public Language runBy(Path program) {
    String name =
        FileNames.base(program)
            .replaceFirst("(?i)\\.exe$", "")
            .replaceFirst("^(py|python|python3\\.\\d+)$", "python3");
    return all().stream()
        .filter(language -> language.run().get(0).equals(name))
        .findFirst()
        .orElse(Language.UNKNOWN);
  }
}
