package judge.engine.compile.language;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import judge.engine.process.OperatingSystem;
import judge.support.files.FileNames;
import judge.support.files.Yaml;
import judge.support.files.YamlNode;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;

/**
 * One row of the table of languages; docs/languages.md describes each key.
 *
 * @param overhead memory that its runtime may use beside a heap that it limits itself; 0 for none
 * @param environment NAME=VALUE for each variable that its programs get
 * @param libraries the linker's flags for a source that includes a header, by that header's name
 * @param linked the name of a shipped source that is compiled into each program, if any
 */
public record Language(
    String id,
    String name,
    List<String> extensions,
    @Nullable Pattern shebang,
    Family family,
    List<String> compile,
    List<String> run,
    List<String> options,
    List<String> toolOptions,
    List<String> environment,
    List<String> version,
    List<String> locate,
    long overhead,
    long stack,
    Signs signs,
    ImportRules imports,
    Debug debug,
    Map<String, List<String>> libraries,
    String linked,
    List<String> codes,
    String inPackages,
    String precompile,
    @Nullable String empty,
    String install) {

  static final List<String> KEYS =
      List.of(
          ("name extensions shebang family compile run options tool-options environment version locate"
                  + " overhead stack out-of-memory uncaught cannot-start several-mains imports maybe-imports comments import-suffix own-fault rejection"
                  + " import-always computed-imports imports-in-working-folder debug-flags debug-options"
                  + " debug-environment debug-time debug-memory libraries linked codes in-packages precompile"
                  + " empty install install-mac install-windows")
              .split(" "));

  /** For ready commands and run scripts, of which nothing is known. */
  public static final Language UNKNOWN = of("", key -> YamlNode.absent(Path.of("")));

  /** What its compiler or runtime prints in each kind of trouble, as regular expressions. */
  public record Signs(
      String outOfMemory,
      String uncaught,
      String cannotStart,
      String severalMains,
      String ownFault,
      String rejection) {
    /** The line of the errors on which the sign ends, if it is there. */
    public static Optional<String> find(String sign, String errors) {
      if (sign.isEmpty() || errors.isEmpty()) {
        return Optional.empty();
      }
      Matcher match = Pattern.compile(sign, Pattern.MULTILINE).matcher(errors);
      return match.find()
          ? errors.substring(errors.lastIndexOf('\n', match.end() - 1) + 1).lines().findFirst()
          : Optional.empty();
    }
  }

  /**
   * How a source can name another file.
   *
   * @param statements matches the text in which it does
   * @param possible matches more text in which it might
   * @param comments matches a comment, or in group 1 a string that may look like one
   * @param suffixes what a name may leave out, such as .py
   * @param always files and folders that count without being named, such as __init__.py
   * @param computed matches a source that works out names as it runs
   * @param inWorkingFolder whether names are relative to the working folder, not to the source
   */
  public record ImportRules(
      @Nullable Pattern statements,
      @Nullable Pattern possible,
      @Nullable Pattern comments,
      List<String> suffixes,
      List<String> always,
      @Nullable Pattern computed,
      boolean inWorkingFolder) {}

  /** What --debug adds to the compiler, runtime and environment, and multiplies the limits by. */
  public record Debug(
      List<String> flags, List<String> options, List<String> environment, int time, int memory) {}

  static Language of(String id, Function<String, YamlNode> row) {
    Function<String, Pattern> regex = text -> Pattern.compile(text, Pattern.MULTILINE);
    Function<String, Long> size = Units::parseSize;
    Function<String, String> sign =
        key -> row.apply(key).present() ? row.apply(key).parse(regex).pattern() : "";
    Function<String, Integer> factor =
        key -> row.apply(key).present() ? Math.max(1, row.apply(key).parse(Integer::parseInt)) : 1;
    Map<String, List<String>> libraries = new LinkedHashMap<>();
    row.apply("libraries").entries().forEach(header -> libraries.put(header.key(), header.words()));
    return new Language(
        id,
        row.apply("name").text(id),
        row.apply("extensions").texts().stream()
            .map(e -> e.startsWith(".") ? e.substring(1) : e)
            .toList(),
        row.apply("shebang").optional(regex),
        Families.of(row),
        row.apply("compile").words(),
        row.apply("run").words(),
        row.apply("options").words(),
        row.apply("tool-options").words(),
        row.apply("environment").words(),
        row.apply("version").words(),
        row.apply("locate").words(),
        row.apply("overhead").parse(size, 0L),
        row.apply("stack").parse(size, 128 * Units.MIB),
        new Signs(
            sign.apply("out-of-memory"),
            sign.apply("uncaught"),
            sign.apply("cannot-start"),
            sign.apply("several-mains"),
            sign.apply("own-fault"),
            sign.apply("rejection")),
        new ImportRules(
            row.apply("imports").optional(regex),
            row.apply("maybe-imports").optional(regex),
            row.apply("comments").optional(regex),
            row.apply("import-suffix").texts(),
            row.apply("import-always").texts(),
            row.apply("computed-imports").optional(regex),
            row.apply("imports-in-working-folder").flag(false)),
        new Debug(
            row.apply("debug-flags").words(),
            row.apply("debug-options").words(),
            row.apply("debug-environment").words(),
            factor.apply("debug-time"),
            factor.apply("debug-memory")),
        libraries,
        row.apply("linked").text(""),
        row.apply("codes").texts(),
        row.apply("in-packages").text(""),
        row.apply("precompile").text(""),
        row.apply("empty").optional(text -> text),
        row.apply(installKey()).text(""));
  }

  /**
   * For a source whose extension is in no row. Any quoted text in it may name another of its kind.
   */
  public static Language unknown(String extension) {
    YamlNode row =
        Yaml.parse(
            Path.of(""),
            "{extensions: [%1$s], import-suffix: ['.%1$s'], imports: '\"[^\"\\n]*\"|''[^''\\n]*'''}"
                .formatted(extension.replaceAll("\\W", "")));
    return of("", row::get);
  }

  /** Its usual file extension, by which judges know it. */
  public String extension() {
    return extensions.isEmpty() ? "" : extensions.get(0);
  }

  /** Whether this is its id, or one of its codes in the package format. */
  public boolean answersTo(String code) {
    return id.equals(code) || codes.contains(code);
  }

  private static String installKey() {
    return switch (OperatingSystem.current()) {
      case MAC -> "install-mac";
      case WINDOWS -> "install-windows";
      default -> "install";
    };
  }

  public boolean usesMain() {
    return Stream.concat(compile.stream(), run.stream()).anyMatch(word -> word.contains("{main}"));
  }

  /** Whether a program of several sources starts at one that has to be named. */
  public boolean startsAtFile() {
    return usesMain() && !family.startsAtClass();
  }

  /** The programs that it needs on this machine, such as javac and java. */
  List<String> programs() {
    return Stream.of(compile, run)
        .flatMap(command -> command.stream().limit(1))
        .filter(program -> !program.contains("{"))
        .distinct()
        .toList();
  }

  /** Whether the file has one of its extensions, as written or in lower case. */
  public boolean hasExtensionOf(Path file) {
    String extension = FileNames.extension(file);
    // To GCC, .C is C++ and .c is not.
    return extensions.contains(extension)
        || (extension.length() > 1 && extensions.contains(extension.toLowerCase(Locale.ROOT)));
  }
}
