package judge.engine.compile;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import judge.engine.cache.Cache;
import judge.engine.compile.language.CompilerFlags;
import judge.engine.compile.language.JavacArchive;
import judge.engine.compile.language.Language;
import judge.engine.compile.language.PrecompiledHeader;
import judge.engine.compile.staging.CopyLayout;
import judge.engine.compile.staging.Staging;
import judge.engine.compile.staging.Workspace;
import judge.model.problem.Limits;
import judge.support.files.Folders;
import org.jspecify.annotations.Nullable;

/** One program being compiled into an empty folder of the cache. */
final class Compilation {
  private static final String SANITIZE = "-f(no-)?sanitize.*";

  private final Source source;
  private final Language language;
  private final Staging staging;
  private final Workspace workspace;
  private final Compiler compiler;
  private final Cache cache;
  private final Path folder;
  private final List<String> notes = new ArrayList<>();
  private final Set<Path> outside = new LinkedHashSet<>();
  private @Nullable List<Path> reported;
  private CompileCommand base;
  private String main = "";

  Compilation(
      Source source,
      Staging staging,
      Workspace workspace,
      Compiler compiler,
      Cache cache,
      Path folder) {
    this.source = source;
    this.language = compiler.language();
    this.staging = staging;
    this.workspace = workspace;
    this.compiler = compiler;
    this.cache = cache;
    this.folder = folder;
    base = CompileCommand.of(source, language);
  }

  /**
   * @param command what marks the running command, for a build that may not be used by another
   * @throws CompileErrorException if the source is at fault
   */
  BuildRecord run(String command) {
    long start = System.currentTimeMillis();
    Optional<String> entry = language == Language.UNKNOWN ? Optional.of("") : workspace.main();
    main = entry.orElse("");
    workspace.write(folder);
    Compiler.Outcome outcome =
        language == Language.UNKNOWN ? runBuildScript() : compileWithFallbacks();
    boolean huge =
        !outcome.succeeded()
            && !outcome.limited()
            && outcome.text().contains("relocation truncated to fit: R_X86_64");
    if (huge) {
      outcome = compile(base.plus(List.of("-mcmodel=medium")));
    }
    if (!outcome.succeeded()) {
      throw new CompileFailure(source, workspace, folder)
          .explain(outcome, language, base, this::checkSyntax);
    } else if (entry.isEmpty()) {
      throw new CompileErrorException(
          language.isJava()
              ? "no class has a main method"
              : "it holds no " + language.name() + " source",
          "");
    }
    Folders.open(folder, /* write= */ false);
    Map<Path, String> states = new LinkedHashMap<>();
    outside.forEach(file -> states.put(file, BuildRecord.stateOf(file)));
    long end = System.currentTimeMillis();
    // With no report, or with a file saved meanwhile, nobody knows what the program was made from.
    boolean unknown =
        (reported == null
                && (language.family() == Language.Family.GCC
                    || language.family() == Language.Family.RUSTC))
            || outside.stream()
                .map(file -> file.toFile().lastModified())
                .anyMatch(time -> start < time && time <= end);
    String folders =
        BuildRecord.usersFiles(states).isEmpty() ? "" : staging.realFolders().toString();
    return new BuildRecord(
        main,
        readNames(),
        states,
        folders,
        unknown ? command : "",
        huge,
        source.debug() ? outcome.text() : "",
        notes);
  }

  /** The files that the compiler read in place, so far. */
  Set<Path> outside() {
    return outside;
  }

  private Set<String> readNames() {
    if (reported == null) {
      return workspace.files().keySet();
    }
    Path real = Folders.real(folder);
    return reported.stream()
        .map(Folders::real)
        .filter(file -> file.startsWith(real))
        .map(file -> CopyLayout.slashed(real.relativize(file)))
        .collect(Collectors.toSet());
  }

  private Compiler.Outcome runBuildScript() {
    Path script = folder.resolve("build");
    Compiler.Outcome outcome =
        Files.exists(script)
            ? compiler.run(List.of(script.toString()), folder, Map.of(), List.of())
            : Compiler.Outcome.NOTHING_TO_DO;
    if (outcome.succeeded() && !folder.resolve("run").toFile().setExecutable(true)) {
      throw new CompileErrorException("its build script made no file named run", "");
    }
    return outcome;
  }

  private Compiler.Outcome compileWithFallbacks() {
    if (language.compile().isEmpty()) {
      return Compiler.Outcome.NOTHING_TO_DO;
    }
    base = new CompilerFlags(compiler, cache).fit(base, notes::add);
    Compiler.Outcome outcome = compile(base);
    Optional<String> fault = compilerFault(outcome);
    if (fault.isPresent()
        && source.debug()
        && base.words().stream().anyMatch(word -> word.matches(SANITIZE))) {
      // MinGW has no sanitizer libraries, but can still stop at undefined behaviour.
      base =
          base.without(SANITIZE)
              .plus(List.of("-fsanitize=undefined", "-fsanitize-undefined-trap-on-error"));
      notes.add(
          "this compiler has no sanitizer libraries: memory errors go unseen, and undefined behaviour stops the program without naming a line");
      outcome = compile(base);
      fault = compilerFault(outcome);
    }
    if (fault.isPresent()) {
      throw compiler.cannotStart(fault.get());
    }
    return outcome;
  }

  /** What shows that the compiler, and not the source, is why it failed. */
  private Optional<String> compilerFault(Compiler.Outcome outcome) {
    if (outcome.succeeded() || outcome.limited()) {
      return Optional.empty();
    } else if (outcome.unstartable()) {
      return Optional.of(outcome.text().isBlank() ? "it " + outcome.ending() : outcome.text());
    } else if (workspace.names(folder).pointsAtALine(outcome.text())) {
      return Optional.empty();
    }
    return compiler
        .tryEmptyProgram(base, folder)
        .filter(trial -> !trial.succeeded() && !trial.limited())
        .map(trial -> trial.text().isBlank() ? "it " + trial.ending() : trial.text());
  }

  private Compiler.Outcome compile(CompileCommand ours) {
    CompileCommand command = ours.plusUsers(source.options().flags());
    List<String> sources = new ArrayList<>(workspace.units());
    List<Path> reads = new ArrayList<>();
    Compiler forCache =
        new Compiler(compiler.runner(), language, compiler.toolchain(), Limits.FOR_TOOLS.compile());
    // A debug build is about to be edited and built again, so it does not wait for a second.
    if (PrecompiledHeader.suits(cache, command, workspace)
        && (source.debug() || isSecondToWant(command.words()))) {
      PrecompiledHeader.of(cache, command, forCache)
          .ifPresent(
              header -> {
                sources.addAll(0, List.of("-include", header.toString()));
                reads.add(requireNonNull(header.getParent()));
              });
    } else if (JavacArchive.suits(cache, language) && isSecondToWant(language.compile())) {
      Optional<Path> archive = JavacArchive.of(cache, forCache);
      archive.ifPresent(reads::add);
      command = command.plus(archive.map(JavacArchive::flags).orElse(List.of()));
    }
    Compiler.Outcome outcome =
        runCompiler(
            command.plus(ReadFiles.flags(language, workspace)),
            sources,
            reads,
            ReadFiles.variables(language));
    reported = ReadFiles.take(language, folder, outcome.text()).orElse(null);
    outside.addAll(ours.plusUsers(source.options().flags()).files());
    Path cached = Folders.real(cache.folder());
    for (Path file : Objects.requireNonNullElse(reported, List.<Path>of())) {
      if (!file.normalize().startsWith(cache.folder()) && !file.normalize().startsWith(cached)) {
        outside.add(file);
      }
    }
    return outcome.withText(ReadFiles.withoutReport(language, outcome.text()));
  }

  /** What speeds builds up costs more than one build saves, so it waits for a second program. */
  private boolean isSecondToWant(List<String> command) {
    return !cache
        .get(compiler.toolchain().key().add("first " + command), any -> folder.toString())
        .note()
        .equals(folder.toString());
  }

  private Compiler.Outcome checkSyntax(String standard) {
    CompileCommand command =
        base.withStandard(standard)
            .plusUsers(source.options().flags())
            .plus(List.of("-fsyntax-only", "-w"));
    return runCompiler(command, workspace.units(), List.of(), Map.of());
  }

  private Compiler.Outcome runCompiler(
      CompileCommand command, List<String> sources, List<Path> reads, Map<String, String> asking) {
    SearchPath path = new SearchPath(source, language, staging, folder);
    Map<String, String> variables = new HashMap<>(asking);
    variables.putAll(path.variables());
    List<String> words =
        compiler
            .toolchain()
            .command(command.plus(path.flags()).words(), folder, main, sources, path.library());
    return compiler.run(words, folder, variables, reads);
  }
}
