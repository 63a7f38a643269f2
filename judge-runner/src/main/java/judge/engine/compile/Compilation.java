package judge.engine.compile;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import judge.engine.cache.BackgroundWork;
import judge.engine.cache.Cache;
import judge.engine.compile.language.Language;
import judge.engine.compile.staging.SourceText;
import judge.engine.compile.staging.StagedFile;
import judge.engine.compile.staging.Staging;
import judge.engine.compile.staging.Workspace;
import judge.engine.process.sandbox.SandboxRefusal;
import judge.support.files.FileNames;
import judge.support.files.Folders;
import org.jspecify.annotations.Nullable;

/**
 * One program being compiled into an empty folder of the cache. Its language's family drives it.
 */
public final class Compilation {
  private final Source source;
  private final Staging staging;
  private final Workspace workspace;
  private final Compiler compiler;
  private final Cache cache;
  private final Path folder;
  private final List<String> notes = new ArrayList<>();
  private final Set<Path> outside = new LinkedHashSet<>();
  private @Nullable List<Path> reported;
  private String main = "";
  private String warnings = "";
  private boolean inputsKnown = true;
  private boolean hugeStatics;

  Compilation(
      Source source,
      Staging staging,
      Workspace workspace,
      Compiler compiler,
      Cache cache,
      Path folder) {
    this.source = source;
    this.staging = staging;
    this.workspace = workspace;
    this.compiler = compiler;
    this.cache = cache;
    this.folder = folder;
  }

  /**
   * @param command what marks the running command, for a build that may not be used by another
   * @throws CompileErrorException if the source is at fault
   */
  BuildRecord run(String command) {
    long start = System.currentTimeMillis();
    workspace.write(folder);
    EntryPoint entry = compiler.language().family().compile(this);
    Folders.open(folder, /* write= */ false);
    Map<Path, String> states = new LinkedHashMap<>();
    outside.forEach(path -> states.put(path, InputStates.of(path)));
    long end = System.currentTimeMillis();
    // With a file saved meanwhile, nobody knows what the program was made from.
    boolean known =
        inputsKnown
            && !states.containsValue(InputStates.UNKNOWN)
            && outside.stream()
                .filter(Files::isRegularFile)
                .map(file -> file.toFile().lastModified())
                .noneMatch(time -> start < time && time <= end);
    String folders =
        InputStates.usersFiles(states).isEmpty() ? "" : staging.realFolders().toString();
    return new BuildRecord(
        entry,
        reported == null ? null : copiesAmong(reported),
        states,
        folders,
        known ? "" : command,
        hugeStatics,
        source.debug() ? warnings : "",
        notes);
  }

  private Set<String> copiesAmong(List<Path> files) {
    Path real = Folders.real(folder);
    return files.stream()
        .map(Folders::real)
        .filter(file -> file.startsWith(real))
        .map(file -> FileNames.slashed(real.relativize(file)))
        .collect(Collectors.toSet());
  }

  public Source source() {
    return source;
  }

  public Staging staging() {
    return staging;
  }

  public Workspace workspace() {
    return workspace;
  }

  public Compiler compiler() {
    return compiler;
  }

  public Cache cache() {
    return cache;
  }

  public BackgroundWork background() {
    return cache.background();
  }

  public Path folder() {
    return folder;
  }

  /** The compile line, less the user's own flags. */
  public CompileCommand command() {
    return CompileCommand.of(source, compiler.language());
  }

  /** The file at which the program starts, which from now on stands for {main}. */
  public EntryPoint chooseEntryFile() {
    List<EntryPoint.Candidate> files =
        workspace.units().keySet().stream()
            .flatMap(unit -> candidate(unit, FileNames.stem(Path.of(unit)), unit).stream())
            .toList();
    EntryPoint entry =
        !compiler.language().usesMain() && files.size() != 1
            ? EntryPoint.NONE
            : EntryPoint.choose(source, files)
                .orElseThrow(
                    () ->
                        new CompileErrorException(
                            "it holds no " + compiler.language().name() + " source", ""));
    main = entry.main();
    return entry;
  }

  /** A place in a unit at which the program could start, unless the judge wrote that unit. */
  public Optional<EntryPoint.Candidate> candidate(String unit, String name, String start) {
    return Optional.ofNullable(requireNonNull(workspace.units().get(unit)).origin())
        .map(
            origin ->
                new EntryPoint.Candidate(
                    new EntryPoint(start, unit), origin, name, staging.isImported(origin)));
  }

  /** Runs the command, with the user's flags, on the program's units. */
  public Compiler.Outcome run(CompileCommand command) {
    return run(command, List.of(), List.of(), Map.of());
  }

  /**
   * @param first words that go before the units
   * @param reads the folders that the compiler needs beyond the build's own
   */
  public Compiler.Outcome run(
      CompileCommand ours, List<String> first, List<Path> reads, Map<String, String> variables) {
    CompileCommand command = ours.plus(source.options().flags());
    command()
        .plus(source.options().flags())
        .paths()
        .forEach(path -> outside.addAll(InputStates.inputsAt(path)));
    // A response file can name anything.
    inputsKnown &= command.words().stream().noneMatch(word -> word.matches("(?s)(-Wl,)?@.*"));
    List<String> sources =
        Stream.concat(first.stream(), workspace.units().keySet().stream().map(unit -> "./" + unit))
            .toList();
    String library =
        Stream.concat(Stream.of(staging.homeName()), staging.libraryNames().stream())
            .distinct()
            .collect(Collectors.joining(File.pathSeparator));
    return compiler.run(
        compiler.toolchain().command(command.words(), folder, main, sources, library),
        folder,
        variables,
        reads);
  }

  /**
   * Takes the compiler's word for the files that it read. Without that, the build is not kept for
   * other commands.
   */
  public void read(Optional<List<String>> names) {
    inputsKnown &= names.isPresent();
    reported = names.map(all -> all.stream().map(folder::resolve).distinct().toList()).orElse(null);
    Path cached = Folders.real(cache.folder());
    Objects.requireNonNullElse(reported, List.<Path>of()).stream()
        .filter(
            file ->
                !file.normalize().startsWith(cache.folder())
                    && !file.normalize().startsWith(cached))
        .forEach(outside::add);
  }

  /** The files and folders that the compiler used in place, so far. */
  Set<Path> outside() {
    return outside;
  }

  /** Adds to what the user is told about the build. */
  public void note(String sentence) {
    notes.add(sentence);
  }

  public void markHugeStatics() {
    hugeStatics = true;
  }

  /** What shows that the compiler, and not the source, is why it failed. */
  public Optional<String> compilerFault(CompileCommand command, Compiler.Outcome outcome) {
    if (outcome.succeeded()
        || outcome.limited()
        || (!outcome.unstartable() && workspace.names(folder).pointsAtALine(outcome.text()))) {
      return Optional.empty();
    }
    return (outcome.unstartable()
            ? Optional.of(outcome)
            : compiler.tryEmptyProgram(command, folder))
        .filter(trial -> !trial.succeeded() && !trial.limited())
        .map(trial -> trial.text().isBlank() ? "it " + trial.ending() : trial.text());
  }

  /**
   * Throws what a failed run of the command amounts to.
   *
   * @param cure names an option under which the source would compile
   */
  public void requireSuccess(
      CompileCommand command, Compiler.Outcome outcome, Supplier<Optional<String>> cure) {
    warnings = outcome.text();
    if (outcome.succeeded()) {
      return;
    }
    compilerFault(command, outcome)
        .ifPresent(
            fault -> {
              throw compiler.cannotStart(fault);
            });
    List<Path> units =
        workspace.units().values().stream()
            .filter(file -> file.kind() == StagedFile.Kind.OWN)
            .flatMap(file -> Stream.ofNullable(file.origin()))
            .toList();
    if (units.size() > 1
        && source.isUsers()
        && Language.Signs.find(compiler.language().signs().severalMains(), outcome.text())
            .isPresent()) {
      throw EntryPoint.ambiguous(source, units);
    }
    throw failure(
        outcome,
        outcome.limited() ? Optional.empty() : cure.get().or(() -> encodingHint(outcome.text())));
  }

  public CompileErrorException failure(Compiler.Outcome outcome, Optional<String> hint) {
    Optional<String> cause =
        hint.or(
            () ->
                Optional.ofNullable(compiler.toolchain().homes())
                    .flatMap(shown -> SandboxRefusal.in(outcome.text(), shown)));
    return new CompileErrorException(
        "the compiler " + outcome.ending() + cause.map(text -> "; " + text).orElse(""),
        workspace.names(folder).translate(outcome.text()));
  }

  private Optional<String> encodingHint(String messages) {
    return workspace.files().values().stream()
        .filter(
            file ->
                file.origin() != null
                    && messages.contains(FileNames.base(file.origin()))
                    && !Arrays.equals(file.text().getBytes(UTF_8), file.content()))
        .findFirst()
        .map(
            file -> FileNames.shown(requireNonNull(file.origin())) + " " + SourceText.notIn(UTF_8));
  }
}
