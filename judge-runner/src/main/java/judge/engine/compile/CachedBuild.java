package judge.engine.compile;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import judge.engine.cache.Cache;
import judge.engine.cache.CacheKey;
import judge.engine.compile.language.Language;
import judge.engine.compile.staging.StagedFile;
import judge.engine.compile.staging.Staging;
import judge.engine.compile.staging.Workspace;
import judge.support.files.FileNames;
import judge.support.files.Folders;
import org.jspecify.annotations.Nullable;

/** One source's build: found in the cache if nothing that made it has changed, or else compiled. */
final class CachedBuild {
  // Changes whenever the same sources would be laid out or started in another way.
  private static final String LAYOUT = "4";

  private final Source source;
  private final Staging staging;
  private final Workspace workspace;
  private final Compiler compiler;
  private final Cache cache;
  private final String thisCommand;
  private final Set<Path> usedInPlace = new LinkedHashSet<>();
  private @Nullable Set<String> readCopies;
  private boolean compiled;

  /**
   * @param thisCommand marks a build that no other command may use
   */
  CachedBuild(Source source, Staging staging, Compiler compiler, Cache cache, String thisCommand) {
    this.source = source;
    this.staging = staging;
    this.workspace = new Workspace(compiler.language(), staging);
    this.compiler = compiler;
    this.cache = cache;
    this.thisCommand = thisCommand;
  }

  /**
   * @throws CompileErrorException if the source is at fault
   */
  Program program() {
    Language language = compiler.language();
    Cache.Entry entry = upToDate();
    BuildRecord record = BuildRecord.parse(entry.note());
    usedInPlace.addAll(record.outside().keySet());
    readCopies = record.read();
    String fingerprint =
        key(this::wasRead)
            .add(InputStates.usersFiles(record.outside()).values().toString())
            .finish();
    List<Path> files = files();
    Set<Path> given =
        workspace.files().values().stream()
            .filter(file -> file.kind() != StagedFile.Kind.NAMED)
            .flatMap(file -> Stream.ofNullable(file.origin()))
            .collect(Collectors.toSet());
    List<Path> imports =
        readCopies == null
            ? staging.importedFiles()
            : files.stream().filter(file -> !given.contains(file)).toList();
    StagedFile start = workspace.files().get(record.entry().unit());
    Build build =
        Build.of(
            source,
            compiler,
            staging,
            workspace,
            entry.folder(),
            record,
            new Build.Origin(
                fingerprint,
                record.entry().main(),
                start == null ? null : start.origin(),
                files,
                imports));
    List<String> run =
        language
            .family()
            .runCommand(
                compiler
                    .toolchain()
                    .command(
                        language.run(),
                        entry.folder(),
                        record.entry().main(),
                        List.of(),
                        build.library()),
                entry.folder(),
                workspace);
    return new Program(language, run, language.options(), compiler.toolchain(), build);
  }

  /** What the build depends on, also if it failed. */
  BuildInputs inputs() {
    List<Path> searched =
        usedInPlace.stream()
            .filter(path -> Files.isDirectory(path) && !InputStates.isSystems(path))
            .toList();
    Set<Path> folders = new LinkedHashSet<>(staging.search().folders());
    folders.addAll(searched);
    return new BuildInputs(
        source.path(),
        files(),
        folders,
        entry -> staging.search().wants(entry) || searched.contains(entry.getParent()));
  }

  /**
   * The user's files that it read, the source's own first. After a failure, all that it might have.
   */
  private List<Path> files() {
    Stream<Path> copied =
        workspace.files().entrySet().stream()
            .filter(file -> wasRead(file.getKey(), file.getValue()))
            .map(Map.Entry::getValue)
            .sorted(Comparator.comparing(StagedFile::kind))
            .flatMap(file -> Stream.ofNullable(file.origin()));
    return Stream.concat(
            copied,
            usedInPlace.stream()
                .filter(path -> !InputStates.isSystems(path) && !Files.isDirectory(path))
                .map(Folders::real))
        .distinct()
        .toList();
  }

  private boolean wasRead(String name, StagedFile file) {
    return file.kind() != StagedFile.Kind.NAMED || readCopies == null || readCopies.contains(name);
  }

  /**
   * What a compiler reads in place is known only afterwards, so it cannot be in the first key. An
   * entry that such a file has outdated leads on to the key that holds the file's present state.
   */
  private Cache.Entry upToDate() {
    String folders = staging.realFolders().toString();
    // What was built outside the sandbox may have read files that the sandbox hides.
    String key =
        key((name, file) -> true)
            .add(compiler.toolchain().sandboxed() + " " + staging.realFolders().isEmpty())
            .finish();
    while (true) {
      Cache.Entry entry = cache.get(new CacheKey().add(key), this::compile);
      BuildRecord record = BuildRecord.parse(entry.note());
      String now = record.outsideNow().toString();
      if (compiled
          || (now.equals(record.outside().toString()) && record.serves(folders, thisCommand))) {
        return entry;
      }
      key = new CacheKey().add(key + now + record.scopeHere(folders, thisCommand)).finish();
    }
  }

  private String compile(Path folder) {
    compiled = true;
    Compilation compilation = new Compilation(source, staging, workspace, compiler, cache, folder);
    try {
      return compilation.run(thisCommand).format();
    } finally {
      usedInPlace.addAll(compilation.outside());
    }
  }

  private CacheKey key(BiPredicate<String, StagedFile> counts) {
    Language language = compiler.language();
    CompileCommand command = CompileCommand.of(source, language).plus(source.options().flags());
    CacheKey key =
        compiler
            .toolchain()
            .key()
            .add(
                LAYOUT
                    + language.family().getClass().getSimpleName()
                    + language.libraries()
                    + source.debug()
                    + language.usesMain())
            .add(String.join("\0", command.words()))
            .add(FileNames.stem(source.path()) + source.overrides(language).standard())
            .add(staging.homeName() + staging.libraryNames());
    workspace
        .files()
        .forEach(
            (name, file) -> {
              if (counts.test(name, file)) {
                key.add(name + " " + file.kind() + file.unit()).add(file.content());
              }
            });
    return key;
  }
}
