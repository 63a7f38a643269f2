package judge.command.grade;

import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import judge.engine.compile.language.Language;
import judge.engine.compile.language.Languages;
import judge.engine.compile.staging.ImportedNames;
import judge.support.files.FileNames;
import judge.support.files.TextFiles;

/**
 * A source file that a student handed in, with what its text shows.
 *
 * @param disguised whether only --language tells a build its language, as for a.py.txt
 * @param names those of the files that it imports
 */
record StudentSource(
    StudentFile file, Language language, boolean disguised, Set<String> names, Set<Trait> traits) {
  private static final int MAX_BYTES = 256 * 1024;
  private static final Pattern INTERPRETER =
      Pattern.compile("#!\\s*(?:\\S*/env\\s+(?:-S\\s+)?)?(?:\\S*/)?([\\w.]+)");

  /** What a search of its text finds. */
  enum Trait {
    HAS_TEXT("[^\\s\\ufeff]"),
    HAS_MAIN("(?i)\\bmain\\s*\\("),
    READS_INPUT(
        "(?i)input|stdin|scan|read|gets|getc|system\\s*\\.\\s*in\\b|\\b(w?cin|open|cat|awk|sed|tr|bc|wc|grep|sort)\\b"),
    ASKS_FOR_CODE("\\bTODO\\b|NotImplemented|(?i:your (code|solution|answer))");

    private final Pattern sign;

    Trait(String sign) {
      this.sign = Pattern.compile(sign);
    }
  }

  /**
   * By its extension, by the one before .txt, or with none by its #! line; empty if it is no
   * source.
   */
  static Optional<Language> languageOf(Path file, Languages languages) {
    if (FileNames.extension(file).isEmpty()) {
      Matcher line = INTERPRETER.matcher(TextFiles.start(file, 200));
      return !line.lookingAt()
          ? Optional.empty()
          : Optional.of(languages.runBy(Path.of(line.group(1).replaceFirst("^sh$", "bash"))))
              .filter(found -> found != Language.UNKNOWN);
    }
    return languages.byExtension(
        FileNames.hasExtension(file, "txt") ? file.resolveSibling(FileNames.stem(file)) : file);
  }

  static StudentSource read(StudentFile file, Language language) {
    String text = TextFiles.start(file.path(), MAX_BYTES);
    return new StudentSource(
        file,
        language,
        FileNames.extension(file.path()).matches("(?i)txt|"),
        ImportedNames.in(text, language.imports()).certain(),
        Stream.of(Trait.values())
            .filter(trait -> trait.sign.matcher(text).find())
            .collect(Collectors.toSet()));
  }

  boolean has(Trait trait) {
    return traits.contains(trait);
  }

  /** Whether it has to be compiled into a program that starts elsewhere. */
  boolean lacksMain() {
    return !language.family().readsDataAtRunTime() && !has(Trait.HAS_MAIN);
  }

  /** Whether it imports the other, or that one's header. */
  boolean uses(StudentSource other) {
    return other != this
        && (names.contains(other.file.name())
            || Stream.of(".h", ".hpp", ".hh")
                .anyMatch(ending -> names.contains(other.file.stem() + ending)));
  }
}
