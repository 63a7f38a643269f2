package judge.engine.compile;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import judge.engine.compile.language.Language;
import judge.engine.compile.staging.StagedFile;
import judge.engine.compile.staging.Workspace;

/** Has a compiler report the files that it reads. */
final class ReadFiles {
  private static final String MAKE_RULES = "judge-read.d";
  private static final String CLANG_LIST = "judge-read.txt";
  // A word of a make rule, in which a backslash protects a space or a hash sign.
  private static final Pattern MAKE_WORD = Pattern.compile("(?:\\\\[ #]|\\S)++");
  private static final Pattern JAVAC_PARSED =
      Pattern.compile("^\\[parsing started \\w+\\[(.*)]]$", Pattern.MULTILINE);
  private static final Pattern JAVAC_PROGRESS =
      Pattern.compile(
          "^\\[(parsing|search path|loading|checking|wrote|total) .*]\\R?", Pattern.MULTILINE);

  private ReadFiles() {}

  /**
   * GCC and Clang are asked through variables, which reach them through any script or compile line.
   */
  static Map<String, String> variables(Language language) {
    return language.family() == Language.Family.GCC
        ? Map.of(
            "SUNPRO_DEPENDENCIES",
            MAKE_RULES,
            "CC_PRINT_HEADERS",
            "1",
            "CC_PRINT_HEADERS_FILE",
            CLANG_LIST)
        : Map.of();
  }

  /**
   * javac reads only copies, and is slower when verbose, so it is asked only if some are in doubt.
   */
  static List<String> flags(Language language, Workspace workspace) {
    return switch (language.takesFamilyFlags() ? language.family() : Language.Family.OTHER) {
      case JAVAC -> workspace.has(StagedFile.Kind.NAMED) ? List.of("-verbose") : List.of();
      case RUSTC -> List.of("--emit=link,dep-info=" + MAKE_RULES);
      default -> List.of();
    };
  }

  /** The files that it reported, as full paths; empty if it made no report. Removes the report. */
  static Optional<List<Path>> take(Language language, Path folder, String printed) {
    Optional<List<String>> names =
        language.family() == Language.Family.JAVAC
            ? Optional.of(
                    JAVAC_PARSED.matcher(printed).results().map(line -> line.group(1)).toList())
                .filter(parsed -> !parsed.isEmpty())
            : take(folder.resolve(MAKE_RULES))
                .map(ReadFiles::prerequisites)
                .or(
                    () ->
                        take(folder.resolve(CLANG_LIST))
                            .map(
                                list ->
                                    list.lines().map(line -> line.replace("\\\\", "\\")).toList()));
    return names.map(all -> all.stream().map(folder::resolve).distinct().toList());
  }

  private static Optional<String> take(Path file) {
    try {
      String text = new String(Files.readAllBytes(file), UTF_8);
      Files.delete(file);
      return Optional.of(text);
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  static List<String> prerequisites(String rules) {
    return rules
        .replaceAll("\\\\\r?\n", " ")
        .lines()
        .filter(rule -> !rule.startsWith("#") && rule.contains(": "))
        .flatMap(rule -> MAKE_WORD.matcher(rule.substring(rule.indexOf(": ") + 2)).results())
        .map(word -> word.group().replaceAll("\\\\([ #])", "$1").replace("$$", "$"))
        .toList();
  }

  /** What the compiler printed, less what {@link #flags} made it print. */
  static String withoutReport(Language language, String printed) {
    return language.family() == Language.Family.JAVAC
        ? JAVAC_PROGRESS.matcher(printed).replaceAll("")
        : printed;
  }
}
