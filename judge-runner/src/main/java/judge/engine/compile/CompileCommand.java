package judge.engine.compile;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import judge.engine.compile.language.Family;
import judge.engine.compile.language.Language;
import judge.model.problem.BuildOptions;

/**
 * A language's compile line with one build's options in it.
 *
 * @param words in which {sources}, {main}, {library} and {dir} are still to be filled in
 */
public record CompileCommand(Language language, List<String> words) {
  private static final Pattern PATH_FLAG =
      Pattern.compile(
          "(-[IL]|-isystem|-iquote|-idirafter|-include|-imacros|-Wl,(?:-L|-rpath[,=])?|-r:|@|)(.+)");

  /** The table's own line. */
  public static CompileCommand of(Language language) {
    return new CompileCommand(language, language.compile());
  }

  /** Everything but the user's own flags. */
  static CompileCommand of(Source source, Language language) {
    CompileCommand command =
        language.family().configure(of(language), source).plus(source.overrides(language).flags());
    return source.debug()
        ? command
            .without(
                source.options().has(BuildOptions.Mode.KEEP_ONLINE_JUDGE)
                    ? ""
                    : "-define:" + Family.ONLINE_JUDGE)
            .plus(source.withoutLocal(language.debug().flags()))
        : command;
  }

  public CompileCommand plus(List<String> flags) {
    return flags.isEmpty() || words.isEmpty()
        ? this
        : new CompileCommand(language, language.family().withFlags(words, flags));
  }

  public CompileCommand without(String regex) {
    return new CompileCommand(
        language, words.stream().filter(word -> !word.matches(regex)).toList());
  }

  public CompileCommand withStandard(String standard) {
    return without("-std=.*").plus(List.of("-std=" + standard));
  }

  /**
   * A flag of the user's, with any path in it made a full one, since the compiler runs in another
   * folder.
   */
  public static String withFullPaths(String flag, Path folder) {
    Matcher parts = PATH_FLAG.matcher(flag);
    if (!parts.matches() || parts.group(2).startsWith("-")) {
      return flag;
    }
    return parts.group(1)
        + Stream.of(parts.group(2).split(File.pathSeparator, -1))
            .map(
                name ->
                    name.isEmpty()
                            || new File(name).isAbsolute()
                            || !new File(folder.toFile(), name).exists()
                        ? name
                        : new File(folder.toFile(), name).getPath())
            .collect(Collectors.joining(File.pathSeparator));
  }

  /** What follows the last -std=. */
  public Optional<String> standard() {
    return words.stream()
        .filter(word -> word.startsWith("-std="))
        .reduce((first, last) -> last)
        .map(word -> word.substring("-std=".length()));
  }

  /**
   * The files and folders that it names by their full paths, alone or as in -IDIR, -Wl,FILE and -cp
   * A:B.
   */
  public List<Path> paths() {
    return words.stream()
        .skip(1)
        .flatMap(word -> Stream.of(word.split("[,=" + File.pathSeparator + "]")))
        .map(piece -> new File(piece.replaceFirst("^(@|-[a-zA-Z]+?:?(?=/|[A-Za-z]:[/\\\\]))", "")))
        .filter(file -> file.isAbsolute() && file.exists() && file.getParent() != null)
        .map(File::toPath)
        .toList();
  }
}
