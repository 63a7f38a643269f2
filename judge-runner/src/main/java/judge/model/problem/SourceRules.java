package judge.model.problem;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a problem demands of sources, and what it adds to them.
 *
 * @param ownFolders where the problem's own programs lie, as opposed to a user's. Constants are
 *     filled into these, and unmarked Python 2 is recognised in them
 * @param includes the folder whose files are added to each solution, by language code, with {@link
 *     #ANY_LANGUAGE} as the fallback
 * @param maxBytes the most source that a solution may have
 * @param languages the codes of the languages allowed; empty for any
 * @param constants what to write for each {{name}} in the problem's own programs
 * @param contestRuntimes whether a solution gets the runtime that contest judges use, such as PyPy
 */
public record SourceRules(
    List<Path> ownFolders,
    Map<String, Path> includes,
    long maxBytes,
    List<String> languages,
    Map<String, String> constants,
    boolean contestRuntimes) {
  public static final String ANY_LANGUAGE = "default";
  public static final SourceRules NONE =
      new SourceRules(
          List.of(), Map.of(), Long.MAX_VALUE, List.of(), Map.of(), /* contestRuntimes= */ false);

  /** Whether the file is one of the problem's own programs. */
  public boolean owns(Path file) {
    return ownFolders.stream().anyMatch(file.toAbsolutePath().normalize()::startsWith);
  }

  /** The rules for a problem's tools, which have no limit on size or language and get no files. */
  public SourceRules forTools() {
    return new SourceRules(
        ownFolders, Map.of(), Long.MAX_VALUE, List.of(), constants, /* contestRuntimes= */ false);
  }

  /** The text with its constants filled in. One that is not defined stays as it is. */
  public static String fill(String text, Map<String, String> constants) {
    return Pattern.compile("\\{\\{([\\w.]+)}}")
        .matcher(text)
        .replaceAll(
            name -> Matcher.quoteReplacement(constants.getOrDefault(name.group(1), name.group())));
  }
}
