package judge.command.export;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import judge.model.problem.SourceRules;
import judge.support.files.FileNames;
import judge.support.files.TextFiles;
import judge.support.text.Units;

/** A statement with the pictures and parts that LaTeX would read. */
final class StatementFiles {
  private static final Pattern USE =
      Pattern.compile("\\\\(?:input|include|illustration|lstinput|verbatiminput)[^\\n]*");
  private static final Pattern CONSTANT = Pattern.compile("\\\\constant\\{([\\w.]+)}");
  private static final Pattern NAME = Pattern.compile("\\{([\\w./ -]+)}");

  private final PackageWriter files;
  private final Set<Path> copied = new HashSet<>();

  StatementFiles(PackageWriter files) {
    this.files = files;
  }

  /**
   * @param folder empty, or a name that ends in a slash
   */
  void copy(Path statement, String folder, String name) {
    copy(statement, statement.resolveSibling(""), folder, name);
  }

  private void copy(Path file, Path home, String folder, String name) {
    if (!files.isProblemsOwn(file) || !copied.add(file)) {
      return;
    } else if (!FileNames.extension(file).matches("(?i)tex|md")) {
      files.copy(file, folder + name, /* raw= */ true);
      return;
    }
    Map<String, String> constants = files.problem.sources().own().constants();
    String text =
        CONSTANT
            .matcher(
                SourceRules.fill(
                    new String(TextFiles.bytes(file, 64 * Units.MIB), ISO_8859_1), constants))
            .replaceAll(
                use -> Matcher.quoteReplacement(constants.getOrDefault(use.group(1), use.group())));
    files.writeBytes(folder + name, text);
    for (MatchResult used :
        USE.matcher(text)
            .results()
            .flatMap(line -> NAME.matcher(line.group()).results())
            .toList()) {
      Stream.of("", ".tex", ".pdf", ".png", ".jpg", ".jpeg", ".svg")
          .map(ending -> home.resolve(used.group(1) + ending).normalize())
          .filter(part -> part.startsWith(home) && Files.isRegularFile(part))
          .forEach(part -> copy(part, home, folder, FileNames.slashed(home.relativize(part))));
    }
  }
}
