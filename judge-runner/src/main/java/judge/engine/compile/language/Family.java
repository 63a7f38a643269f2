package judge.engine.compile.language;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import judge.engine.compile.Compilation;
import judge.engine.compile.CompileCommand;
import judge.engine.compile.CompileErrorException;
import judge.engine.compile.EntryPoint;
import judge.engine.compile.Source;
import judge.engine.compile.SourceNames;
import judge.engine.compile.staging.ImportedNames;
import judge.engine.compile.staging.StagedFile;
import judge.engine.compile.staging.Staging;
import judge.engine.compile.staging.Workspace;
import judge.model.problem.BuildOptions;
import judge.model.problem.BuildOverrides;

/**
 * What a group of languages have in common: their flags, what their compiler read, their entry
 * point and their messages. This class is the family of a language of which only its row in the
 * table is known.
 */
public class Family {
  public static final String ONLINE_JUDGE = "ONLINE_JUDGE";

  /** What programs are made of. Bundles and resident hosts exist for all but the last. */
  public enum Platform {
    /** Headers and sources that are linked into a binary. */
    NATIVE,
    JVM,
    PYTHON,
    OTHER
  }

  public Platform platform() {
    return Platform.OTHER;
  }

  /**
   * The macros in place of the table's ONLINE_JUDGE, if a real judge or a debug build changes that.
   */
  public static Optional<List<String>> macros(Source source, Language language) {
    List<String> judges = source.overrides(language).macros();
    return !source.debug() || source.options().has(BuildOptions.Mode.KEEP_ONLINE_JUDGE)
        ? Optional.ofNullable(judges)
        : Optional.of(
            Objects.requireNonNullElse(judges, List.<String>of()).stream()
                .filter(macro -> !macro.matches(ONLINE_JUDGE + "(=.*)?"))
                .toList());
  }

  /** The table's compile line, with the standard and the macros that the source is to get. */
  public CompileCommand configure(CompileCommand table, Source source) {
    return table;
  }

  /** A compile line with more flags. Most compilers want them before the sources. */
  public List<String> withFlags(List<String> words, List<String> flags) {
    int at =
        IntStream.range(1, words.size())
            .filter(i -> words.get(i).equals("{sources}") || words.get(i).contains("{main}"))
            .findFirst()
            .orElse(words.size());
    List<String> more = new ArrayList<>(words);
    more.addAll(at, flags);
    return more;
  }

  /**
   * A file of code as the compiler is given it.
   *
   * @param content in UTF-8, unless the user's file was not valid in the character set named for it
   */
  public byte[] prepare(Path file, byte[] content, Source source) {
    return content;
  }

  /** Whether its sources include C headers, and its compiler takes GCC's flags. */
  public boolean hasHeaders() {
    return false;
  }

  /** Whether {main} stands for a class. */
  public boolean startsAtClass() {
    return false;
  }

  /** What the ICPC package format calls the language. */
  public String packageCode(Language language) {
    return language.id();
  }

  /** The name, less its extension, that a unit has to have. */
  public String unitStem(String stem, StagedFile unit) {
    return stem;
  }

  /** The folders in which a file's own text says that its imports are found. */
  public List<Path> importRoots(StagedFile file, Path folder, ImportedNames names) {
    return List.of();
  }

  /** Whether a program may name a file that is not code, and so is to find it in its build. */
  public boolean importsData(Path file, Language language) {
    // With no suffix to add, a source writes each file's name in full, as C does.
    return language.imports().suffixes().isEmpty();
  }

  /** Whether such a file is opened by the running program, and not by its compiler. */
  public boolean readsDataAtRunTime() {
    return false;
  }

  /** The texts of files that the judge adds to the build, by name. */
  public Map<String, String> generatedFiles(
      Source source, Language language, Predicate<String> named) {
    return Map.of();
  }

  /** The other languages whose toolchains a build may start. */
  public List<Language> languagesUsed(Staging staging, Languages languages) {
    return List.of();
  }

  /**
   * Compiles the files in the compilation's folder, and says where the program starts.
   *
   * @throws CompileErrorException if the source is at fault
   */
  public EntryPoint compile(Compilation compilation) {
    EntryPoint entry = compilation.chooseEntryFile();
    CompileCommand command = compilation.command();
    if (!command.words().isEmpty()) {
      compilation.requireSuccess(command, compilation.run(command), Optional::empty);
    }
    return entry;
  }

  /** The words that start the program, given the table's. */
  public List<String> runCommand(List<String> table, Path folder, Workspace workspace) {
    return table;
  }

  /** What a debug build's standard error shows to be wrong, led by the user's file and line. */
  public Optional<String> finding(String errors, Language language, SourceNames names) {
    return DebugFindings.uncaught(errors, language, names);
  }

  public boolean opensInGdb() {
    return false;
  }

  /** What of a real judge's way of running the language cannot be matched here. */
  public List<String> unmatched(BuildOverrides judge, Language language, Toolchain toolchain) {
    return List.of("its settings for " + language.name() + ", which are not known");
  }
}
