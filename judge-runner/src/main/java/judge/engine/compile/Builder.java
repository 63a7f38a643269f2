package judge.engine.compile;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import judge.engine.cache.Cache;
import judge.engine.compile.language.Language;
import judge.engine.compile.language.LanguageChoice;
import judge.engine.compile.language.Languages;
import judge.engine.compile.language.Toolchain;
import judge.engine.compile.language.Toolchains;
import judge.engine.compile.staging.StagedFile;
import judge.engine.compile.staging.Staging;
import judge.engine.process.Executables;
import judge.engine.process.sandbox.Sandbox;
import judge.model.problem.SourceRules;
import judge.support.files.BadInputException;
import judge.support.files.Environment;
import judge.support.files.FileNames;
import judge.support.files.JudgeFaultException;
import judge.support.text.Units;

/** Resolves sources and ready commands into programs. Safe to call from many threads. */
public final class Builder {
  private final Environment environment;
  private final Languages languages;
  private final Toolchains toolchains;
  private final Cache cache;
  private final Sandbox runner;
  private final Sandboxing sandboxing;
  private final String thisCommand =
      ProcessHandle.current().pid() + " " + System.currentTimeMillis() + " " + System.nanoTime();
  private volatile Consumer<BuildInputs> listener = any -> {};

  public Builder(Environment environment, Cache cache, Sandbox runner, Sandboxing sandboxing) {
    this.environment = environment;
    this.languages = new Languages(environment);
    this.toolchains = new Toolchains(environment, runner, cache);
    this.cache = cache;
    this.runner = runner;
    this.sandboxing = sandboxing;
  }

  public Languages languages() {
    return languages;
  }

  public Toolchains toolchains() {
    return toolchains;
  }

  /** Tells the listener, after each build from now on, what that build depends on. */
  public void onInputs(Consumer<BuildInputs> heard) {
    listener = heard;
  }

  /** The language in which the source is built; empty if it is in none that the judge knows. */
  public Optional<Language> language(Source source) {
    return new LanguageChoice(languages, toolchains, source).language();
  }

  /** Why this machine cannot build the source at all, if it cannot. */
  public Optional<String> whyCannotRun(Source source) {
    Optional<Language> language = language(source);
    return language.isEmpty()
        ? Optional.of(LanguageChoice.whyNone(source, languages))
        : language.filter(found -> toolchains.of(found).isEmpty()).map(Toolchains::missing);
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
    Language language =
        language(source)
            .orElseThrow(
                () ->
                    new BadInputException(
                        source.path(), LanguageChoice.whyNone(source, languages)));
    Toolchain toolchain =
        toolchains
            .of(language)
            .orElseThrow(
                () ->
                    new JudgeFaultException(
                        FileNames.shown(source.path()) + ": " + Toolchains.missing(language)));
    boolean sandboxed = sandboxing.applies(source, language, runner);
    Staging staging = new Staging(source, language, languages, sandboxed);
    Compiler compiler =
        new Compiler(
            runner,
            environment,
            language,
            sandboxed
                ? toolchains.inSandbox(
                    toolchain, language.family().languagesUsed(staging, languages))
                : toolchain,
            source.limits(language).compile());
    CachedBuild build =
        new CachedBuild(
            source.keepingItsStreams(staging.files().values().stream().map(StagedFile::text)),
            staging,
            compiler,
            cache,
            thisCommand);
    try {
      admit(source, language, staging);
      return source.isTool() ? build.program().asTool() : build.program();
    } finally {
      listener.accept(build.inputs());
    }
  }

  /**
   * The user's other files that a source cannot do without. Where it cannot be built here, they are
   * those that its text names.
   */
  public List<Path> imports(Source source) {
    try {
      if (whyCannotRun(source).isEmpty()) {
        return build(source).imports();
      }
    } catch (CompileErrorException e) {
      // What it names is still worth knowing.
    }
    Language language =
        language(source).orElseGet(() -> Language.unknown(FileNames.extension(source.path())));
    return new Staging(source, language, languages, /* sandboxed= */ false).importedFiles();
  }

  /**
   * A user's own command. One that starts a known runtime gets that language's limits and options.
   */
  public Program ready(List<String> words) {
    String name = words.get(0);
    Path program =
        new Executables(environment)
            .findTyped(name)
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
    boolean sandboxed = sandboxing.scope() == Sandboxing.Scope.EVERYTHING;
    Toolchain toolchain = new Toolchain(Map.of(name, program), "", null);
    toolchain = sandboxed ? toolchains.inSandbox(toolchain, List.of()) : toolchain;
    List<String> command = new ArrayList<>(toolchain.resolve(words));
    if (words.stream().noneMatch(word -> word.matches("-XX:\\+Use\\w+GC|-Xm[sxn].*"))) {
      command.add(1, "{options}");
    }
    return new Program(
        language, command, language.options(), toolchain, Build.ofCommand(environment, sandboxed));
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
    } else if (!rules.graders().isEmpty() && source.includes(language).isEmpty()) {
      throw new CompileErrorException(
          "the problem has no grader in "
              + language.name()
              + ", only "
              + FileNames.some(rules.graders().stream().map(FileNames::base).toList()),
          "");
    } else if (!rules.languages().isEmpty()
        && rules.languages().stream().noneMatch(language::answersTo)) {
      throw new CompileErrorException(
          language.name()
              + " is not among the package's languages: "
              + String.join(", ", rules.languages()),
          "");
    }
  }
}
