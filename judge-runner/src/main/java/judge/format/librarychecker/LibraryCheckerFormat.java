package judge.format.librarychecker;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;
import judge.engine.compile.Source;
import judge.format.FolderEntries;
import judge.format.ProblemFormat;
import judge.model.problem.Problem;

/** A problem of Library Checker, which stores generators and the hashes of what they make. */
public final class LibraryCheckerFormat implements ProblemFormat {
  static final String FILE = "info.toml";
  // Not parsed here, so that a damaged file is reported and not taken for an unrelated one.
  private static final Pattern TIME_LIMIT = Pattern.compile("(?m)^[ \\t]*timelimit[ \\t]*=");

  @Override
  public boolean recognises(Path folder) {
    String text = FolderEntries.head(folder.resolve(FILE));
    if (TIME_LIMIT.matcher(text).find()) {
      return true;
    }
    // A damaged file may have lost that line, so the folders beside it count too.
    return Files.isRegularFile(folder.resolve(FILE))
        && Files.isDirectory(folder.resolve("gen"))
        && (text.contains("[[tests]]") || Files.isDirectory(folder.resolve("sol")));
  }

  @Override
  public Optional<String> markerFile() {
    return Optional.of(FILE);
  }

  @Override
  public Problem load(Source source) {
    return new LibraryCheckerProblem(source).problem();
  }
}
