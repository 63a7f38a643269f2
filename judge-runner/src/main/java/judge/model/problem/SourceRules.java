package judge.model.problem;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a problem demands of sources, and what it adds to them.
 *
 * @param own how the problem's own programs are built
 * @param solutions what holds for every solution, but for no tool
 * @param sourcePath the user's library folders, which every program may use
 */
@RecordBuilder
public record SourceRules(OwnPrograms own, Solutions solutions, List<Path> sourcePath)
    implements SourceRulesBuilder.With {
  public static final String ANY_LANGUAGE = "default";
  public static final SourceRules NONE =
      new SourceRules(OwnPrograms.NONE, Solutions.ANY, List.of());

  /**
   * A problem's tools and listed solutions, as opposed to a user's.
   *
   * @param folders where they lie. Constants are filled into the files there, and unmarked Python 2
   *     is recognised
   * @param constants what to write for each {{name}}
   * @param headers the texts of generated headers by name, found as "NAME" and as "../NAME"
   * @param options for each of them; its source path holds their include folders
   * @param optionsBySource in place of {@code options}, by absolute and normalised path
   */
  public record OwnPrograms(
      List<Path> folders,
      Map<String, String> constants,
      Map<String, String> headers,
      BuildOptions options,
      Map<Path, BuildOptions> optionsBySource) {
    public static final OwnPrograms NONE =
        new OwnPrograms(List.of(), Map.of(), Map.of(), BuildOptions.DEFAULT, Map.of());

    public boolean hold(Path file) {
      return folders.stream().anyMatch(file.toAbsolutePath().normalize()::startsWith);
    }

    public BuildOptions optionsFor(Path source) {
      return optionsBySource.getOrDefault(source.toAbsolutePath().normalize(), options);
    }
  }

  /**
   * The rules for solutions.
   *
   * @param includes what is added to each, by language code or {@link #ANY_LANGUAGE}: files, and
   *     folders whose files are. Those in the solution's language are compiled with it
   * @param graders the files with which each is built, in its language, and at which it starts
   * @param maxBytes the most source that one may have
   * @param languages the codes of the languages allowed; empty for any
   * @param contestRuntimes whether it gets the runtime that contest judges use, such as PyPy
   * @param judge how the real judge builds each language, by its usual file extension
   */
  @RecordBuilder
  public record Solutions(
      Map<String, List<Path>> includes,
      List<Path> graders,
      long maxBytes,
      List<String> languages,
      boolean contestRuntimes,
      Map<String, BuildOverrides> judge)
      implements SourceRulesSolutionsBuilder.With {
    public static final Solutions ANY =
        new Solutions(
            Map.of(), List.of(), Long.MAX_VALUE, List.of(), /* contestRuntimes= */ false, Map.of());
  }

  /** The same rules, with solutions built as a real judge builds each language. */
  public SourceRules withJudge(Map<String, BuildOverrides> byLanguage) {
    return withSolutions(solutions.withJudge(byLanguage));
  }

  /** The text with its constants filled in. One that is not defined stays as it is. */
  public static String fill(String text, Map<String, String> constants) {
    return Pattern.compile("\\{\\{([\\w.]+)}}")
        .matcher(text)
        .replaceAll(
            name -> Matcher.quoteReplacement(constants.getOrDefault(name.group(1), name.group())));
  }
}
