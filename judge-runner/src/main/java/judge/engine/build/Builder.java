package judge.engine.build;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import judge.engine.process.Environments;
import judge.engine.process.Executables;
import judge.engine.process.Runner;
import judge.model.problem.SourceRules;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.files.Folders;
import judge.support.files.JudgeFaultException;
import judge.support.files.OverwriteGuard;
import judge.support.text.Units;

/** Makes programs of sources and of ready commands. Safe to call from many threads. */
public final class Builder {
  // Changes whenever the same sources would be laid out or started in another way.
  private static final String LAYOUT = "2";

  private final Languages languages;
  private final Toolchains toolchains;
  private final Cache cache;
  private final Runner runner;
  private final String thisCommand =
      ProcessHandle.current().pid() + " " + System.currentTimeMillis() + " " + System.nanoTime();
  private volatile Consumer<BuildInputs> listener = any -> {};

  public Builder(Languages languages, Toolchains toolchains, Cache cache, Runner runner) {
    this.languages = languages;
    this.toolchains = toolchains;
    this.cache = cache;
    this.runner = runner;
  }

  /** Tells the listener, after each build from now on, what that build depends on. */
  public void onInputs(Consumer<BuildInputs> heard) {
    listener = heard;
  }

  /** Why this machine cannot build the source at all, if it cannot. */
  public Optional<String> obstacle(Source source) {
    LanguageChoice choice = new LanguageChoice(languages, toolchains, source);
    Optional<Language> language = choice.language();
    if (language.isEmpty()) {
      return Optional.of(choice.whyNone());
    }
    return language.filter(found -> toolchains.of(found).isEmpty()).map(Toolchains::missing);
  }

  /** What would build the source, in words that change when it does. */
  public String toolchain(Source source) {
    return new LanguageChoice(languages, toolchains, source)
        .language()
        .flatMap(
            language ->
                toolchains.of(language).map(found -> found + " " + source.overrides(language)))
        .orElse("");
  }

  /**
   * The program, from the cache if it is there.
   *
   * @throws CompileErrorException if the source is at fault
   */
  public Program build(Source source) {
    if (!Files.exists(source.path())) {
      throw new BadInputException(source.path(), "no such file or folder");
    }
    LanguageChoice choice = new LanguageChoice(languages, toolchains, source);
    Language language =
        choice.language().orElseThrow(() -> new BadInputException(source.path(), choice.whyNone()));
    Toolchain toolchain =
        toolchains
            .of(language)
            .orElseThrow(
                () ->
                    new JudgeFaultException(
                        FileNames.shown(source.path()) + ": " + Toolchains.missing(language)));
    Staging staging = new Staging(source, language, languages, runner.isolates());
    Workspace workspace = new Workspace(source, language, staging);
    Compiler compiler =
        new Compiler(runner, language, toolchain, source.limits(language).compile());
    Set<Path> outside = new LinkedHashSet<>();
    Set<String> read = workspace.files().keySet();
    try {
      admit(source, language, staging);
      String sources = key(source, compiler, staging).finish();
      Cache.Entry entry =
          upToDate(
              sources,
              staging,
              folder -> {
                Compilation compilation =
                    new Compilation(source, staging, workspace, compiler, cache, folder);
                try {
                  return compilation.run(thisCommand).format();
                } finally {
                  compilation.outside().stream()
                      .filter(file -> !BuildRecord.isSystems(file))
                      .forEach(outside::add);
                }
              });
      BuildRecord record = BuildRecord.parse(entry.note());
      Map<Path, String> inPlace = BuildRecord.usersFiles(record.outside());
      outside.addAll(inPlace.keySet());
      read = record.read();
      String fingerprint = new CacheKey().add(sources + inPlace.values()).finish();
      Build build =
          Build.of(
              source,
              language,
              staging,
              workspace,
              entry.folder(),
              record,
              fingerprint,
              files(workspace, read, outside));
      List<String> run =
          language == Language.UNKNOWN
              ? List.of(entry.folder().resolve("run").toString())
              : toolchain.command(
                  language.run(), entry.folder(), record.main(), List.of(), build.library());
      List<Path> reads = new ArrayList<>(toolchain.homes());
      reads.add(entry.folder());
      Program program = new Program(language, run, language.options(), reads, build);
      return source.isTool() ? program.asTool() : program;
    } finally {
      List<Path> files = files(workspace, read, outside);
      listener.accept(
          new BuildInputs(
              source.path(), files, staging.search().folders(), staging.search()::wants));
      files.stream()
          .filter(
              file ->
                  !Files.isDirectory(source.path())
                      || language.hasExtensionOf(file)
                      || !FileNames.extension(file).matches("json|xml|html|csv"))
          .forEach(OverwriteGuard::reads);
    }
  }

  private CacheKey key(Source source, Compiler compiler, Staging staging) {
    Language language = compiler.language();
    CompileCommand command =
        CompileCommand.of(source, language).plusUsers(source.options().flags());
    // What was built outside the sandbox may have read files that the sandbox hides.
    CacheKey key =
        compiler
            .toolchain()
            .key()
            .add(
                LAYOUT
                    + runner.isolates()
                    + language.family()
                    + language.libraries()
                    + source.debug()
                    + staging.realFolders().isEmpty())
            .add(String.join("\0", command.words()) + language.run().toString().contains("{main}"))
            .add(FileNames.stem(source.path().toAbsolutePath().normalize()))
            .add(staging.homeName() + staging.libraryNames());
    staging
        .files()
        .forEach(
            (name, file) -> key.add(name + " " + file.kind() + file.unit()).add(file.content()));
    return key;
  }

  /**
   * What a compiler reads in place is known only afterwards, so it cannot be in the first key. An
   * entry that such a file has outdated leads on to the key that holds the file's present state.
   */
  private Cache.Entry upToDate(String sources, Staging staging, Function<Path, String> compile) {
    String folders = staging.realFolders().toString();
    for (String key = sources; ; ) {
      Cache.Entry entry = cache.get(new CacheKey().add(key), compile);
      BuildRecord record = BuildRecord.parse(entry.note());
      Map<Path, String> now = record.outsideNow();
      String scope =
          record.scope().isEmpty() ? "" : record.scope().startsWith("[") ? folders : thisCommand;
      if (now.equals(record.outside()) && scope.equals(record.scope())) {
        return entry;
      }
      key = new CacheKey().add(key + scope + now).finish();
    }
  }

  /** The user's files among those that were read, the source's own first. */
  private static List<Path> files(Workspace workspace, Set<String> read, Set<Path> outside) {
    Stream<Path> copied =
        workspace.files().entrySet().stream()
            .filter(
                file ->
                    file.getValue().kind() != StagedFile.Kind.NAMED || read.contains(file.getKey()))
            .map(Map.Entry::getValue)
            .sorted(Comparator.comparing(StagedFile::kind))
            .flatMap(file -> Stream.ofNullable(file.origin()));
    return Stream.concat(copied, outside.stream().map(Folders::real)).distinct().toList();
  }

  /**
   * A user's own command. One that starts a known runtime gets that language's limits and options.
   */
  public Program ready(List<String> words) {
    String name = words.get(0);
    Path program =
        Executables.findTyped(name)
            .orElseThrow(
                () ->
                    new BadInputException(
                        "cannot run '"
                            + name
                            + "': "
                            + (name.contains("/")
                                ? "it is not an executable file"
                                : "there is no such program on PATH")));
    Language language = languages.runBy(program);
    Toolchain toolchain =
        new Toolchain(Map.of(name, runner.isolates() ? Folders.real(program) : program), "");
    List<String> command = new ArrayList<>(toolchain.resolve(words));
    if (words.stream().noneMatch(word -> word.matches("-XX:\\+Use\\w+GC|-Xm[sxn].*"))) {
      command.add(1, "{options}");
    }
    return new Program(
        language,
        command,
        language.options(),
        toolchain.homes(),
        runner.isolates()
            ? Build.none(Environments.clean(), Set.of())
            : Build.none(Environments.callers(), Set.of(Build.Trait.IN_CALLERS_FOLDER)));
  }

  /** Refuses what the problem's real judge would refuse before compiling it. */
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
}
