package judge.command.export;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import judge.engine.compile.Program;
import judge.engine.compile.Source;
import judge.engine.compile.language.Family;
import judge.engine.compile.language.JavaOutline;
import judge.engine.compile.language.Language;
import judge.engine.judging.Session;
import judge.model.problem.SourceRules;
import judge.support.files.FileNames;
import judge.support.files.Folders;
import judge.support.files.TextFiles;
import judge.support.text.Units;

/**
 * One program's files as an export holds them, with all that it imports and its constants filled
 * in.
 */
final class ProgramFiles {
  private static final Pattern INCLUDE =
      Pattern.compile("(?m)^([ \\t]*#\\s*include\\s*)[\"<]([^\">\\n]+)[\">]");
  private static final String BYTE_ORDER_MARK = "^\u00ef\u00bb\u00bf";

  final Source source;
  final Language language;

  /** Each file's bytes as characters, by its relative name. */
  final Map<String, String> texts = new LinkedHashMap<>();

  private final Session session;
  private final Map<Path, String> names = new LinkedHashMap<>();

  /**
   * @param withAdded whether to take along what the problem adds to each solution
   */
  ProgramFiles(Session session, Source source, boolean withAdded) {
    this.session = session;
    this.source = source;
    language = session.builder().language(source).orElse(Language.UNKNOWN);
    Path path = Folders.real(source.path());
    Path home = Files.isDirectory(path) ? path : path.resolveSibling("");
    Map<Path, String> added = new LinkedHashMap<>();
    source.includes(language).forEach(include -> added.putAll(under(include)));
    names.putAll(under(source.path()));
    for (Path file : session.builder().imports(source).stream().map(Folders::real).toList()) {
      if (!names.containsKey(file) && !added.containsKey(file)) {
        names.put(file, nameOfImport(file, home));
      }
    }
    Map<Path, String> known = new HashMap<>(added);
    known.putAll(names);
    names.putAll(withAdded ? added : Map.of());
    names.forEach((file, name) -> texts.put(name, text(file, known)));
    texts.putAll(source.isTool() ? source.generatedHeaders() : usedHeaders());
  }

  /** A file by its own name, or a folder's files by theirs within it. */
  static Map<Path, String> under(Path path) {
    Map<Path, String> files = new LinkedHashMap<>();
    for (Path file : Files.isDirectory(path) ? Folders.filesUnder(path) : List.of(path)) {
      String name =
          file.equals(path) ? FileNames.base(file) : FileNames.slashed(path.relativize(file));
      if (!name.contains("__pycache__/")) {
        files.put(Folders.real(file), name);
      }
    }
    return files;
  }

  private Map<String, String> usedHeaders() {
    Map<String, String> used = new HashMap<>(source.generatedHeaders());
    used.keySet()
        .removeIf(header -> texts.values().stream().noneMatch(text -> text.contains(header)));
    return used;
  }

  /**
   * Other judges search no folder but the program's, and compile an included source once more
   * unless it is named as a header.
   */
  private String nameOfImport(Path file, Path home) {
    if (!language.family().hasHeaders()) {
      return Stream.concat(Stream.of(home), source.libraries().stream())
          .filter(file::startsWith)
          .findFirst()
          .map(root -> FileNames.slashed(root.relativize(file)))
          .orElse(FileNames.base(file));
    }
    return IcpcNames.unused(
        IcpcNames.allowed(FileNames.base(file)) + (language.hasExtensionOf(file) ? ".h" : ""),
        names::containsValue);
  }

  private String text(Path file, Map<Path, String> known) {
    String text =
        SourceRules.fill(
            new String(TextFiles.bytes(file, 64 * Units.MIB), ISO_8859_1),
            source.rules().own().constants());
    if (!language.family().hasHeaders()) {
      return text;
    }
    return INCLUDE
        .matcher(text.replaceFirst(BYTE_ORDER_MARK, ""))
        .replaceAll(
            include ->
                Matcher.quoteReplacement(
                    included(file, include.group(2), known)
                        .map(name -> include.group(1) + '"' + name + '"')
                        .orElse(include.group())));
  }

  /** The name that an included file has in the export, seen from the file that includes it. */
  private Optional<String> included(Path from, String written, Map<Path, String> known) {
    String tail = written.replaceFirst("^(\\.\\.?/)+", "");
    Path beside = Folders.real(new File(from.toFile().getParentFile(), written).toPath());
    Path own = Path.of(requireNonNull(names.get(from))).resolveSibling("");
    return Optional.ofNullable(known.get(beside))
        .or(
            () ->
                known.keySet().stream()
                    .filter(file -> FileNames.slashed(file).endsWith("/" + tail))
                    .findFirst()
                    .map(known::get))
        .or(() -> Optional.of(tail).filter(source.generatedHeaders()::containsKey))
        .map(name -> FileNames.slashed(own.relativize(Path.of(name))));
  }

  /**
   * Defines in its sources the macros that they test for and get here, but would not get from the
   * target.
   */
  ProgramFiles definingMacros(List<String> given) {
    texts.replaceAll(
        (name, text) -> language.hasExtensionOf(Path.of(name)) ? withMacros(text, given) : text);
    return this;
  }

  private String withMacros(String text, List<String> given) {
    List<String> macros =
        Objects.requireNonNullElse(
            source.overrides(language).macros(), List.of(Family.ONLINE_JUDGE));
    return macros.stream()
            .filter(
                macro ->
                    language.family().hasHeaders()
                        && !given.contains(macro)
                        && texts.values().stream().anyMatch(any -> any.contains(macro)))
            .map(macro -> "#ifndef " + macro + "\n#define " + macro + " 1\n#endif\n")
            .collect(Collectors.joining())
        + text;
  }

  Program build() {
    return session.builder().build(source);
  }

  /** The name of the file at which it starts; empty if only the linker knows. */
  Optional<String> entry() {
    return build().entryFile().map(Folders::real).map(names::get);
  }

  void rename(String from, String to) {
    if (!texts.containsKey(to)) {
      texts.put(to, requireNonNull(texts.remove(from)));
      names.replaceAll((file, name) -> name.equals(from) ? to : name);
    }
  }

  /**
   * Calls each source after its public class, as javac demands, and else the first after the class
   * that starts.
   */
  void nameFilesAfterClasses() {
    Optional<String> entry = entry();
    for (String name : language.family().startsAtClass() ? sources() : List.<String>of()) {
      String type = JavaOutline.of(requireNonNull(texts.get(name))).publicType();
      String start = build().entryPoint().replaceFirst(".*\\.", "");
      rename(
          name,
          (type != null
                  ? type
                  : entry.equals(Optional.of(name)) ? start : FileNames.stem(Path.of(name)))
              + "."
              + language.extension());
    }
  }

  /** The files that its compiler is given, in the order of their names. */
  List<String> sources() {
    return texts.keySet().stream()
        .filter(name -> language.hasExtensionOf(Path.of(name)))
        .sorted()
        .toList();
  }

  boolean isExecutable(String name) {
    return names.entrySet().stream()
        .anyMatch(file -> file.getValue().equals(name) && Files.isExecutable(file.getKey()));
  }

  boolean mentions(Pattern words) {
    return texts.entrySet().stream()
        .anyMatch(
            file -> !file.getKey().endsWith("testlib.h") && words.matcher(file.getValue()).find());
  }
}
