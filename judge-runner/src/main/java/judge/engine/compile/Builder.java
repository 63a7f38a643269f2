package judge.engine.compile;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import judge.engine.cache.Cache;
import judge.engine.compile.language.Language;
import judge.engine.compile.language.LanguageChoice;
import judge.engine.compile.language.Languages;
import judge.engine.compile.language.Toolchain;
import judge.engine.compile.language.Toolchains;
import judge.engine.compile.staging.Staging;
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
  // A report in a source folder is copied with the rest, but the next one may replace it.
  private static final Set<String> REPORTS = Set.of("json", "xml", "html", "csv");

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
  public Optional<String> whyCannotRun(Source source) {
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
    Compiler compiler =
        new Compiler(runner, language, toolchain, source.limits(language).compile());
    CachedBuild build = new CachedBuild(source, staging, compiler, cache, thisCommand);
    try {
      admit(source, language, staging);
      return source.isTool() ? build.program().asTool() : build.program();
    } finally {
      List<Path> files = build.files();
      listener.accept(
          new BuildInputs(
              source.path(), files, staging.search().folders(), staging.search()::wants));
      files.stream()
          .filter(
              file ->
                  !(Files.isDirectory(source.path())
                      && REPORTS.contains(FileNames.extension(file))))
          .forEach(OverwriteGuard::reads);
    }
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
