package judge.engine.compile.staging;

import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import judge.engine.compile.language.Language;
import org.jspecify.annotations.Nullable;

/**
 * The names by which one source file might refer to others. It errs towards too many: the compiler
 * or the runtime decides which of the files it reads.
 *
 * @param names of files; that of a folder ends in a slash
 * @param certain those of the names that it is sure to mean
 * @param levelsUp how many folders above its own it might reach
 * @param files the full paths that it holds
 * @param folders the quoted paths that it might add to its own search path
 * @param computed whether it works out names as it runs, so that it might use any source near it
 */
public record ImportedNames(
    Set<String> names,
    Set<String> certain,
    int levelsUp,
    List<Path> files,
    List<Path> folders,
    boolean computed) {
  private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}_$]+");
  private static final Pattern PATH = Pattern.compile("[^\\s\"'`<>;(),=&|{}]+");
  private static final Pattern QUOTED = Pattern.compile("[^\"'`<>\r\n]+");
  private static final Pattern PARENT = Pattern.compile("(?<!\\.)\\.\\.(?!\\.)");
  private static final Pattern COMPUTED_PARENT = Pattern.compile("\\b(parents?|pardir|dirname)\\b");
  private static final Pattern LITERAL = Pattern.compile("([\"'])([^\"'\r\n]{1,1024})\\1");
  private static final Pattern INSTALLED =
      Pattern.compile(
          "/[^/]*/?|/(usr/(local/)?lib|dev|proc|sys)\\w*(/.*)?|.*(site|dist)-packages.*");
  private static final int MAX_LEVELS_UP = 16;
  private static final int MAX_NAME = 1024;

  public static ImportedNames in(String text, Language.ImportRules rules) {
    boolean computed = rules.computed() != null && rules.computed().matcher(text).find();
    List<String> statements =
        computed
            ? List.of(text)
            : Stream.concat(matches(rules.statements(), text), matches(rules.possible(), text))
                .toList();
    long levelsUp = computed ? Math.min(3, COMPUTED_PARENT.matcher(text).results().count()) : 0;
    for (String statement : statements) {
      levelsUp = Math.max(levelsUp, PARENT.matcher(statement).results().count());
    }
    String code =
        rules.comments() == null
            ? text
            : rules
                .comments()
                .matcher(text)
                .replaceAll(rules.comments().matcher("").groupCount() > 0 ? "$1" : "");
    // Where names are worked out, a quoted one with an extension is a file that is opened.
    Stream<String> opened =
        LITERAL
            .matcher(computed ? code : "")
            .results()
            .map(literal -> literal.group(2))
            .filter(literal -> literal.matches("\\S+\\.\\w+"));
    Set<String> certain = names(matches(rules.statements(), code).toList(), rules);
    opened.forEach(path -> certain.add(path.substring(path.lastIndexOf('/') + 1)));
    return new ImportedNames(
        names(statements, rules),
        certain,
        (int) Math.min(MAX_LEVELS_UP, levelsUp),
        asPaths(paths(statements).stream().filter(path -> new File(path).isAbsolute())),
        asPaths(LITERAL.matcher(computed ? text : "").results().map(literal -> literal.group(2))),
        computed);
  }

  private static Stream<String> matches(@Nullable Pattern pattern, String text) {
    return pattern == null
        ? Stream.empty()
        : pattern.matcher(text).results().map(ImportedNames::lastGroup).distinct();
  }

  private static Set<String> paths(List<String> statements) {
    return statements.stream()
        .flatMap(
            statement ->
                Stream.of(PATH, QUOTED).flatMap(piece -> piece.matcher(statement).results()))
        .filter(piece -> piece.end() - piece.start() < MAX_NAME)
        .map(MatchResult::group)
        .collect(Collectors.toCollection(LinkedHashSet::new));
  }

  private static Set<String> names(List<String> statements, Language.ImportRules rules) {
    Set<String> names = new HashSet<>();
    paths(statements).forEach(path -> names.addAll(List.of(path.replace('\\', '/').split("/"))));
    Set<String> stems = new HashSet<>(names);
    statements.forEach(
        statement -> WORD.matcher(statement).results().forEach(word -> stems.add(word.group())));
    for (String stem : stems) {
      names.add(stem + "/");
      rules.suffixes().forEach(suffix -> names.add(stem + suffix));
    }
    return names;
  }

  /** Those that are paths, and not of what the system has installed. */
  private static List<Path> asPaths(Stream<String> texts) {
    List<Path> paths = new ArrayList<>();
    for (String text : texts.distinct().filter(INSTALLED.asMatchPredicate().negate()).toList()) {
      try {
        paths.add(Path.of(text).normalize());
      } catch (InvalidPathException e) {
        // Most of a source's text is no path.
      }
    }
    return paths;
  }

  private static String lastGroup(MatchResult match) {
    return Objects.requireNonNullElse(match.group(match.groupCount()), match.group());
  }
}
