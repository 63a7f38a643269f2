package judge.engine.build;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import judge.support.files.YamlNode;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;

/**
 * One row of the table of languages; docs/languages.md describes each key.
 *
 * @param overhead memory that its runtime may use beside a heap that it limits itself; 0 for none
 */
public record Language(
    String id,
    String name,
    List<String> extensions,
    @Nullable Pattern shebang,
    List<String> compile,
    List<String> run,
    List<String> options,
    List<String> toolOptions,
    List<String> version,
    List<String> locate,
    long overhead,
    long stack,
    Signs signs,
    @Nullable Pattern imports,
    String importSuffix,
    List<String> codes,
    String inPackages,
    String precompile,
    @Nullable String empty,
    String install) {

  static final List<String> KEYS =
      List.of(
          "name",
          "extensions",
          "shebang",
          "compile",
          "run",
          "options",
          "tool-options",
          "version",
          "locate",
          "overhead",
          "stack",
          "out-of-memory",
          "uncaught",
          "cannot-start",
          "imports",
          "import-suffix",
          "codes",
          "in-packages",
          "precompile",
          "empty",
          "install");

  /** For ready commands and run scripts, of which nothing is known. */
  static final Language UNKNOWN = of("", key -> YamlNode.absent(Path.of("")));

  /** What its runtime writes to standard error in each kind of trouble, as regular expressions. */
  public record Signs(String outOfMemory, String uncaught, String cannotStart) {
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

  static Language of(String id, Function<String, YamlNode> row) {
    Function<String, Pattern> regex = text -> Pattern.compile(text, Pattern.MULTILINE);
    Function<String, Long> size = Units::parseSize;
    Function<String, String> sign =
        key -> row.apply(key).present() ? row.apply(key).parse(regex).pattern() : "";
    return new Language(
        id,
        row.apply("name").text(id),
        row.apply("extensions").texts().stream()
            .map(e -> e.startsWith(".") ? e.substring(1) : e)
            .toList(),
        row.apply("shebang").optional(regex),
        row.apply("compile").words(),
        row.apply("run").words(),
        row.apply("options").words(),
        row.apply("tool-options").words(),
        row.apply("version").words(),
        row.apply("locate").words(),
        Objects.requireNonNullElse(row.apply("overhead").optional(size), 0L),
        Objects.requireNonNullElse(row.apply("stack").optional(size), 128 * Units.MIB),
        new Signs(sign.apply("out-of-memory"), sign.apply("uncaught"), sign.apply("cannot-start")),
        row.apply("imports").optional(regex),
        row.apply("import-suffix").text(""),
        row.apply("codes").texts(),
        row.apply("in-packages").text(""),
        row.apply("precompile").text(""),
        row.apply("empty").optional(text -> text),
        row.apply("install").text(""));
  }

  /** The programs that it needs on this machine, such as javac and java. */
  List<String> programs() {
    List<String> programs = new ArrayList<>();
    for (List<String> command : List.of(compile, run)) {
      if (!command.isEmpty()
          && !command.get(0).contains("{")
          && !programs.contains(command.get(0))) {
        programs.add(command.get(0));
      }
    }
    return programs;
  }

  /** Whether its sources are Java, whose file names and entry point follow from their classes. */
  boolean isJava() {
    return extensions.contains("java");
  }
}
