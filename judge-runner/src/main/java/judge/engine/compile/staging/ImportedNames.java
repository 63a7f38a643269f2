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
import java.util.stream.Stream;
import judge.engine.compile.language.Language;

/**
 * The names by which one source file might refer to others. It errs towards too many: the compiler
 * or the runtime decides which of the files it reads.
 *
 * @param names of files; that of a folder ends in a slash
 * @param levelsUp how many folders above its own it might reach
 * @param files the full paths that it holds
 * @param folders the quoted paths that it might add to its own search path
 * @param computed whether it works out names as it runs, so that it might use any source near it
 */
record ImportedNames(
    Set<String> names, int levelsUp, List<Path> files, List<Path> folders, boolean computed) {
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

  static ImportedNames in(String text, Language.ImportRules rules) {
    boolean computed = rules.computed() != null && rules.computed().matcher(text).find();
    List<String> statements = List.of(text);
    if (!computed) {
      statements =
          rules.statements() == null
              ? List.of()
              : rules
                  .statements()
                  .matcher(text)
                  .results()
                  .map(ImportedNames::lastGroup)
                  .distinct()
                  .toList();
    }
    Set<String> stems = new HashSet<>();
    Set<String> paths = new LinkedHashSet<>();
    long levelsUp = computed ? Math.min(3, COMPUTED_PARENT.matcher(text).results().count()) : 0;
    for (String statement : statements) {
      WORD.matcher(statement).results().forEach(word -> stems.add(word.group()));
      Stream.of(PATH, QUOTED)
          .flatMap(piece -> piece.matcher(statement).results())
          .filter(piece -> piece.end() - piece.start() < MAX_NAME)
          .forEach(piece -> paths.add(piece.group()));
      levelsUp = Math.max(levelsUp, PARENT.matcher(statement).results().count());
    }
    Set<String> names = new HashSet<>();
    paths.forEach(path -> names.addAll(List.of(path.replace('\\', '/').split("/"))));
    stems.addAll(names);
    for (String stem : stems) {
      names.add(stem + "/");
      rules.suffixes().forEach(suffix -> names.add(stem + suffix));
    }
    return new ImportedNames(
        names,
        (int) Math.min(MAX_LEVELS_UP, levelsUp),
        asPaths(paths.stream().filter(path -> new File(path).isAbsolute())),
        asPaths(LITERAL.matcher(computed ? text : "").results().map(literal -> literal.group(2))),
        computed);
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
