package judge.build;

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
import judge.files.BadInput;
import judge.files.Folders;
import judge.files.JudgeFault;
import judge.files.Names;
import judge.process.Budget;
import judge.process.Environments;
import judge.process.Executables;
import judge.process.Job;
import judge.process.Run;
import judge.process.Runner;
import judge.process.Stop;
import judge.text.Units;
import judge.text.Visible;

/** Makes programs of sources and of ready commands. Safe to call from many threads. */
public final class Builder {
  // Changes whenever the same sources would be laid out or started in another way.
  private static final String LAYOUT = "1";
  private static final long MOST_COMPILER_TEXT = 8 * Units.MIB;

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
          "is in no language that the judge knows; "
              + Names.shown(Languages.usersFile())
              + " can add one");
    }
    return toolchains.of(language.get()).isPresent()
        ? Optional.empty()
        : Optional.of(Toolchains.missing(language.get()));
  }

  /**
   * The program, from the cache if it is there.
   *
   * @throws BuildFailure if the source is at fault
   */
  public Program build(Source source, Function<Language, Duration> compileTime) {
    if (!Files.exists(source.path())) {
      throw new BadInput(source.path(), "no such file or folder");
    }
    Language language =
        languageOf(source)
            .orElseThrow(() -> new BadInput(source.path(), obstacle(source).orElse("")));
    Toolchain toolchain =
        toolchains
            .of(language)
            .orElseThrow(
                () ->
                    new JudgeFault(
                        Names.shown(source.path()) + ": " + Toolchains.missing(language)));
    Staging staging = new Staging(source, language, languages, runner.isolates());
    // What was built outside the sandbox may have read files that the sandbox hides.
    Key key =
        new Key()
            .add(LAYOUT + runner.isolates() + language.compile() + toolchain)
            .add(Names.stem(source.path()));
    toolchain.programs().values().forEach(key::addStamp);
    staging.files().forEach((name, file) -> key.add(name).add(file.content()));
    Cache.Entry entry =
        cache.get(
            key,
            folder -> {
              Workspace workspace = new Workspace(folder, staging, language, source.path());
              compile(language, toolchain, workspace, folder, compileTime.apply(language));
              Folders.open(folder, false);
              return language == Language.UNKNOWN
                  ? ""
                  : workspace
                      .main()
                      .orElseThrow(() -> new BuildFailure("no class has a main method", ""));
            });
    List<String> run =
        language == Language.UNKNOWN
            ? List.of(entry.folder().resolve("run").toString())
            : fill(toolchain.resolve(language.run()), entry.folder(), entry.note(), List.of());
    List<String> options = new ArrayList<>(language.options());
    options.addAll(source.tool() ? language.toolOptions() : List.of());
    List<Path> reads = new ArrayList<>(toolchain.homes());
    reads.add(entry.folder());
    return new Program(language, run, options, reads, false);
  }

  /**
   * A user's own command. One that starts a known runtime gets that language's limits and options.
   */
  public Program ready(List<String> words) {
    Path program =
        Executables.find(words.get(0))
            .orElseThrow(
                () ->
                    new BadInput(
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

  private Optional<Language> languageOf(Source source) {
    Path path = source.path();
    if (source.language() != null) {
      return languages.named(source.language());
    } else if (!Files.isDirectory(path)) {
      return languages.of(path);
    } else if (source.tool()
        && (Files.isRegularFile(path.resolve("build"))
            || Files.isRegularFile(path.resolve("run")))) {
      return Optional.of(Language.UNKNOWN);
    }
    List<Language> found =
        Staging.filesUnder(path).stream().flatMap(file -> languages.of(file).stream()).toList();
    return found.stream()
        .max(
            Comparator.comparing((Language language) -> Collections.frequency(found, language))
                .thenComparing(language -> language.shebang() != null));
  }

  private void compile(
      Language language, Toolchain toolchain, Workspace workspace, Path folder, Duration time) {
    Path script = folder.resolve("build");
    List<String> command =
        language.compile().isEmpty()
            ? List.of()
            : fill(
                toolchain.resolve(language.compile()),
                folder,
                workspace.main().orElse(""),
                workspace.units());
    if (language == Language.UNKNOWN && Files.exists(script)) {
      command = List.of(script.toString());
    }
    if (!command.isEmpty()) {
      Budget budget =
          new Budget(
              time,
              time,
              2 * Units.GIB,
              64 * Units.MIB,
              MOST_COMPILER_TEXT,
              MOST_COMPILER_TEXT,
              512 * Units.MIB);
      try (Run run =
          runner.run(
              new Job(
                  command,
                  Environments.CLEAN,
                  folder,
                  Job.Use.SHARED,
                  null,
                  budget,
                  toolchain.homes()))) {
        String text =
            run.succeeded() ? "" : workspace.translate(run.output().text(65536) + run.errors());
        if (text.contains("No space left on device")
            && folder.toFile().getUsableSpace() < 64 * Units.MIB) {
          throw new JudgeFault(
              "cannot compile: no space left on the disk that holds " + cache.folder());
        } else if (Language.Signs.find(language.signs().cannotStart(), text).isPresent()) {
          throw new JudgeFault("the compiler cannot start: " + Visible.ends(text, 4, 0));
        } else if (!run.succeeded()) {
          throw new BuildFailure(
              "the compiler "
                  + (run.exit().signal() == 0 && run.stop() == Stop.NONE ? "" : "was ")
                  + run.ending(budget),
              text);
        }
      }
    }
    if (language == Language.UNKNOWN && !folder.resolve("run").toFile().setExecutable(true)) {
      throw new BuildFailure("its build script made no file named run", "");
    }
  }

  private static List<String> fill(
      List<String> template, Path folder, String main, List<String> sources) {
    List<String> words = new ArrayList<>();
    for (String word : template) {
      if (word.equals("{sources}")) {
        words.addAll(sources);
      } else {
        words.add(
            word.replace("{library}", Staging.LIBRARY)
                .replace("{main}", main)
                .replace("{dir}", folder.toString()));
      }
    }
    return words;
  }
}
