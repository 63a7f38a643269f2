package judge.command.bundle;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import judge.support.files.FileNames;
import org.jspecify.annotations.Nullable;

/**
 * Refuses a source that needs a local file, in the languages that cannot be bundled. Compiling it
 * alone is not enough: an interpreter finds out only when it runs, and a compiler may be missing.
 */
public final class LocalImports {
  /**
   * @param comments finds comments, and in group 1 the strings that may look like them
   * @param statement its first group is the name of what is imported
   * @param suffixes what may follow that name in the name of the file
   */
  private record Syntax(String comments, String statement, List<String> suffixes) {
    String code(String text) {
      return Pattern.compile(comments).matcher(text).replaceAll("$1");
    }
  }

  private static final String STRING = "(\"(?:\\\\.|[^\"\\\\\n])*+\"|'(?:\\\\.|[^'\\\\\n])*+')";
  private static final String SLASHES = STRING + "|//.*|(?s:/\\*.*?\\*/)";
  private static final String HASHES = STRING + "|(?<!\\S)#.*";
  private static final Syntax PYTHON =
      new Syntax(
          HASHES,
          "(?:^[ \t]*(?:from|import)[ \t]+|\\G(?!\\A| import)[\\w. ]*,[ \t]*)(\\w+)",
          List.of(".py", "/__init__.py"));
  private static final Syntax JAVASCRIPT =
      new Syntax(
          SLASHES,
          "\\b(?:require|import|from)[\\s(]*['\"`](\\.{0,2}/[^'\"`\n]+)['\"`]",
          List.of("", ".js", ".json", "/index.js"));
  private static final Pattern OWN_PATH =
      Pattern.compile("\\b(__file__|__dirname|import\\.meta|BASH_SOURCE)\\b|\\$\\{?0");
  private static final Pattern FILE_NAME =
      Pattern.compile("[\"'`/]((?:\\.\\./)*+[\\w/-]++\\.\\w++)");
  private static final Map<String, Syntax> BY_EXTENSION =
      Map.of(
          "py",
          PYTHON,
          "py2",
          PYTHON,
          "js",
          JAVASCRIPT,
          "mjs",
          JAVASCRIPT,
          "cjs",
          JAVASCRIPT,
          "rs",
          new Syntax(
              SLASHES,
              "\\b(?:mod\\s+(?=\\w+\\s*;)|include\\w*!\\s*\\(\\s*\"|path\\s*=\\s*\")([^\";\\s]+)",
              List.of("", ".rs", "/mod.rs")),
          "rb",
          new Syntax(
              HASHES,
              "\\b(?:require_relative|require|load)[\\s(]*['\"]([^'\"\n]+)",
              List.of("", ".rb")),
          "sh",
          new Syntax(
              HASHES,
              "(?:^|[;&|])[ \t]*(?:source|\\.)[ \t]+['\"]?(?:\\$[^/\n]*/)?([^'\";\\s]+)",
              List.of("")));

  private LocalImports() {}

  static void refuse(BundleRequest request, String text) {
    Syntax syntax = syntaxOf(request);
    if (syntax != null) {
      refuseAny(
          request,
          Pattern.compile(syntax.statement, Pattern.MULTILINE)
              .matcher(syntax.code(text))
              .results()
              .flatMap(
                  statement -> syntax.suffixes.stream().map(suffix -> statement.group(1) + suffix)),
          "that is done for C, C++, Java and Python 3, with their compilers installed");
      refuseData(request, text);
    }
  }

  /** Refuses a script that asks where it lies, and names a data file there. */
  public static void refuseData(BundleRequest request, String text) {
    Syntax syntax = syntaxOf(request);
    String code = syntax == null ? "" : syntax.code(text);
    if (OWN_PATH.matcher(code).find()) {
      refuseAny(
          request,
          FILE_NAME
              .matcher(code)
              .results()
              .map(name -> name.group(1).replaceFirst("^/+", ""))
              .filter(name -> !FileNames.suggestsTest(Path.of(name)))
              .filter(name -> !name.equals(FileNames.base(request.source()))),
          "put what it holds into the source");
    }
  }

  private static @Nullable Syntax syntaxOf(BundleRequest request) {
    return BY_EXTENSION.get(FileNames.extension(Path.of(request.fileName())));
  }

  private static void refuseAny(BundleRequest request, Stream<String> names, String advice) {
    List<String> needed =
        names
            .flatMap(
                name ->
                    request.searchPath().stream()
                        .map(
                            folder ->
                                new File(name).isAbsolute()
                                    ? new File(name)
                                    : new File(folder.toFile(), name)))
            .filter(File::isFile)
            .map(file -> FileNames.shown(file.toPath()))
            .distinct()
            .toList();
    if (!needed.isEmpty()) {
      throw new BundleRejectedException(
          "%s needs %s, which cannot be folded in; %s"
              .formatted(FileNames.shown(request.source()), String.join(", ", needed), advice));
    }
  }
}
