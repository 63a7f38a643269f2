package judge.engine.build;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import judge.engine.process.Executables;
import judge.engine.process.Runner;
import judge.model.problem.Limits;
import judge.model.problem.SourceRules;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.files.Folders;
import judge.support.files.JudgeFaultException;
import judge.support.text.Units;

/** Makes programs of sources and of ready commands. Safe to call from many threads. */
public final class Builder {
  // Changes whenever the same sources would be laid out or started in another way.
  private static final String LAYOUT = "1";

  private final Languages languages;
  private final Toolchains toolchains;
  private final Cache cache;
  private final Runner runner;

  public Builder(Languages languages, Toolchains toolchains, Cache cache, Runner runner) {
    this.languages = languages;
    this.toolchains = toolchains;
    this.cache = cache;
    this.runner = runner;
  }

  /** Why this machine cannot build the source at all, if it cannot. */
  public Optional<String> obstacle(Source source) {
    Optional<Language> language = languageOf(source);
    if (language.isEmpty()) {
      return Optional.of(
          "is in no language that the judge knows; 'judge doctor' lists them, and says where to add one");
    }
    return toolchains.of(language.get()).isPresent()
        ? Optional.empty()
        : Optional.of(Toolchains.missing(language.get()));
  }

  /**
   * The program, from the cache if it is there.
   *
   * @throws CompileErrorException if the source is at fault
   */
  public Program build(Source source, Function<Language, Duration> compileTime) {
    if (!Files.exists(source.path())) {
      throw new BadInputException(source.path(), "no such file or folder");
    }
    Language language =
        languageOf(source)
            .orElseThrow(() -> new BadInputException(source.path(), obstacle(source).orElse("")));
    Toolchain toolchain =
        toolchains
            .of(language)
            .orElseThrow(
                () ->
                    new JudgeFaultException(
                        FileNames.shown(source.path()) + ": " + Toolchains.missing(language)));
    Staging staging = new Staging(source, language, languages, runner.isolates());
    admit(source, language, staging);
    // What was built outside the sandbox may have read files that the sandbox hides.
    CacheKey key =
        new CacheKey()
            .add(LAYOUT + runner.isolates() + language.compile() + toolchain)
            .add(FileNames.stem(source.path()));
    toolchain.programs().values().forEach(key::addStamp);
    staging.files().forEach((name, file) -> key.add(name).add(file.content()));
    Cache.Entry entry =
        cache.get(
            key,
            folder -> {
              Workspace workspace = new Workspace(folder, staging, language, source.path());
              Compiler compiler =
                  new Compiler(runner, language, toolchain, compileTime.apply(language));
              compiler.compile(
                  workspace,
                  folder,
                  PrecompiledHeader.header(
                          cache,
                          language,
                          toolchain,
                          staging,
                          folder.toString(),
                          new Compiler(runner, language, toolchain, Limits.FOR_TOOLS.compile())
                              ::tryCompile)
                      .orElse(null));
              Folders.open(folder, false);
              return language == Language.UNKNOWN
                  ? ""
                  : workspace
                      .main()
                      .orElseThrow(
                          () -> new CompileErrorException("no class has a main method", ""));
            });
    List<String> run =
        language == Language.UNKNOWN
            ? List.of(entry.folder().resolve("run").toString())
            : toolchain.command(language.run(), entry.folder(), entry.note(), List.of());
    List<Path> reads = new ArrayList<>(toolchain.homes());
    reads.add(entry.folder());
    Program program = new Program(language, run, language.options(), reads, false);
    return source.tool() ? program.asTool() : program;
  }

  /**
   * A user's own command. One that starts a known runtime gets that language's limits and options.
   */
  public Program ready(List<String> words) {
    Path program =
        Executables.find(words.get(0))
            .orElseThrow(
                () ->
                    new BadInputException(
                        "cannot run '"
                            + words.get(0)
                            + "': "
                            + (words.get(0).contains("/")
                                ? "it is not an executable file"
                                : "there is no such program on PATH")));
    Language language = languages.runBy(program);
    Toolchain toolchain =
        new Toolchain(
            Map.of(words.get(0), runner.isolates() ? Folders.real(program) : program), "");
    List<String> command = new ArrayList<>(toolchain.resolve(words));
    if (words.stream().noneMatch(word -> word.matches("-XX:\\+Use\\w+GC|-Xm[sxn].*"))) {
      command.add(1, "{options}");
    }
    return new Program(
        language, command, language.options(), toolchain.homes(), !runner.isolates());
  }

  /** Refuses what the package's real judge would refuse before compiling it. */
  private static void admit(Source source, Language language, Staging staging) {
    SourceRules.Solutions rules = source.rules().solutions();
    if (staging.ownBytes() > rules.maxBytes()) {
      throw new CompileErrorException(
          "the source has "
              + Units.size(staging.ownBytes())
              + "; the package allows "
              + Units.size(rules.maxBytes()),
          "");
    } else if (!rules.languages().isEmpty()
        && rules.languages().stream()
            .noneMatch(code -> code.equals(language.id()) || language.codes().contains(code))) {
      throw new CompileErrorException(
          language.name()
              + " is not among the package's languages: "
              + String.join(", ", rules.languages()),
          "");
    }
  }

  /** What would build the source, in words that change when it does. */
  public String toolchain(Source source) {
    return languageOf(source).flatMap(toolchains::of).map(Toolchain::toString).orElse("");
  }

  /**
   * A package's solution gets the implementation that contest judges use, where that is installed.
   */
  private Optional<Language> languageOf(Source source) {
    return written(source)
        .map(
            language ->
                languages
                    .named(language.inPackages())
                    .filter(
                        other ->
                            source.rules().solutions().contestRuntimes()
                                && toolchains.of(other).isPresent())
                    .orElse(language));
  }

  private Optional<Language> ofFile(Source source, Path file) {
    return source.rules().own().hold(file) && Python2Detector.wrote(file)
        ? languages.named("python2")
        : languages.of(file);
  }

  private Optional<Language> written(Source source) {
    Path path = source.path();
    if (source.language() != null) {
      return languages.named(source.language());
    } else if (!Files.isDirectory(path)) {
      return ofFile(source, path);
    } else if (source.tool()
        && (Files.isRegularFile(path.resolve("build"))
            || Files.isRegularFile(path.resolve("run")))) {
      return Optional.of(Language.UNKNOWN);
    }
    List<Language> found =
        Staging.filesUnder(path).stream().flatMap(file -> ofFile(source, file).stream()).toList();
    return found.stream()
        .max(
            Comparator.comparing((Language language) -> Collections.frequency(found, language))
                .thenComparing(language -> language.shebang() != null));
  }
}
