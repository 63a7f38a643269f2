package judge.engine.build;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import judge.model.problem.BuildOptions;
import judge.model.problem.SourceRules;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.files.Folders;
import judge.support.files.TextFiles;
import judge.support.text.Units;

/**
 * Collects the files of one build: the source, what the problem adds, and whatever those might
 * import. The build uses copies, so a change to any of them changes the key in the cache.
 */
final class Staging {
  static final long MAX_BYTES = 32 * Units.MIB;
  private static final int MAX_FILES = 10_000;
  private static final String GENERATED = "judge-generated";

  private final Source source;
  private final Language language;
  private final FileAccess access;
  private final ImportSearch search;
  private final Path home;
  private final List<Path> libraries;
  // By where each would lie on disk: a file that the problem adds counts as lying beside the
  // source.
  private final Map<Path, StagedFile> byPlace = new LinkedHashMap<>();
  private final Map<Path, Mentions> mentions = new HashMap<>();
  private final Map<String, StagedFile> files = new TreeMap<>();
  private final List<String> libraryNames = new ArrayList<>();
  private final Layout layout;
  private final long ownBytes;
  private long bytes;

  Staging(Source source, Language language, Languages languages, boolean sandboxed) {
    this.source = source;
    this.language = language;
    Path path = source.path().toAbsolutePath();
    boolean folder = Files.isDirectory(path);
    home = Folders.real(folder ? path : requireNonNull(path.getParent()));
    libraries = new ArrayList<>(source.libraries());
    access = new FileAccess(source, home, language, languages, sandboxed);
    search = new ImportSearch(language, access::maySearch);
    if (folder) {
      filesUnder(home).stream()
          .filter(access.partOf(home))
          .forEach(file -> add(file, file, StagedFile.Kind.OWN, language.hasExtensionOf(file)));
    } else {
      Path file = home.resolve(FileNames.base(path));
      add(file, file, StagedFile.Kind.OWN, /* unit= */ true);
    }
    ownBytes = bytes;
    addWhatTheProblemAdds();
    addImports();
    layout = new Layout(home, libraries, search.folders(), byPlace.keySet());
    byPlace.forEach((place, file) -> files.put(layout.name(place), file));
    libraries.forEach(library -> libraryNames.add(layout.name(library)));
    addGenerated();
  }

  /** Every plain file under a folder, leaving out hidden ones and links to folders. */
  static List<Path> filesUnder(Path folder) {
    List<Path> found = new ArrayList<>();
    for (Path entry : Folders.list(folder)) {
      if (!FileNames.base(entry).startsWith(".") && Files.isRegularFile(entry)) {
        found.add(entry);
      } else if (!FileNames.base(entry).startsWith(".") && !Files.isSymbolicLink(entry)) {
        found.addAll(filesUnder(entry));
      }
      if (found.size() > MAX_FILES) {
        throw new BadInputException(
            folder, "holds more than " + MAX_FILES + " files, the limit for one program");
      }
    }
    return found;
  }

  private void addWhatTheProblemAdds() {
    Map<String, List<Path>> includes = source.rules().solutions().includes();
    List<Path> added =
        Stream.of(
                Stream.ofNullable(source.options().language()),
                language.codes().stream(),
                Stream.of(language.id(), SourceRules.ANY_LANGUAGE))
            .flatMap(codes -> codes)
            .map(includes::get)
            .filter(Objects::nonNull)
            .findFirst()
            .orElse(List.of());
    for (Path path : added) {
      Path base = Files.isDirectory(path) ? path : requireNonNull(path.getParent());
      for (Path file : Files.isDirectory(path) ? filesUnder(path) : List.of(path)) {
        add(
            home.resolve(base.relativize(file)),
            file,
            StagedFile.Kind.ADDED,
            language.hasExtensionOf(file));
      }
    }
    for (Path file : source.options().linked()) {
      add(Folders.real(file), file, StagedFile.Kind.ADDED, /* unit= */ true);
    }
  }

  private void addImports() {
    if (!isAlone()) {
      search.search(home);
    }
    List.copyOf(libraries).forEach(search::search);
    for (Optional<Path> next = search.next(); next.isPresent(); next = search.next()) {
      addNamed(next.get());
    }
  }

  private void addNamed(Path file) {
    if (!byPlace.containsKey(file) && access.mayImport(file)) {
      add(file, file, StagedFile.Kind.NAMED, /* unit= */ false);
    }
  }

  private void add(Path place, Path file, StagedFile.Kind kind, boolean unit) {
    boolean code =
        unit
            || access.isCode(file)
            || kind == StagedFile.Kind.NAMED && FileNames.extension(file).isEmpty();
    StagedFile staged = StagedFile.read(file, kind, unit, source, language, code);
    bytes += staged.content().length;
    if (bytes > MAX_BYTES || byPlace.size() > MAX_FILES) {
      throw new BadInputException(
          source.path(),
          "has more than "
              + (bytes > MAX_BYTES ? Units.size(MAX_BYTES) + " of source" : MAX_FILES + " files")
              + ", the limit for one program");
    }
    byPlace.put(place, staged);
    if (code) {
      follow(place, staged);
    }
  }

  /** Widens the search to what this file names. */
  private void follow(Path place, StagedFile file) {
    String text = file.text();
    Mentions named = Mentions.in(text, language.imports());
    Path folder = requireNonNull(place.getParent());
    if (file.unit()) {
      mentions.put(place, named);
    }
    search.add(named, isAlone() && folder.startsWith(home) ? List.of() : List.of(folder));
    if (isAlone()) {
      return;
    }
    if (language.isJava() && file.kind() == StagedFile.Kind.OWN && file.unit()) {
      JavaOutline.of(text, "")
          .packageRoot(folder)
          .filter(root -> !root.equals(home))
          .ifPresent(
              root -> {
                access.allow(root);
                addLibrary(root);
              });
    } else if (language.isInterpreted()) {
      named.paths().forEach(path -> followPath(path, named.computed()));
    }
  }

  /** A script may name a file by its full path, or add a folder to its own search path. */
  private void followPath(String text, boolean computed) {
    try {
      Path path = home.resolve(text).normalize();
      if (computed
          && path.getNameCount() > 1
          && !text.endsWith("/.")
          && text.matches(".*\\w.*|\\.\\..*")
          && Files.isDirectory(path)
          && !path.equals(home)
          && !Files.exists(path.resolve("__init__.py"))) {
        addLibrary(path);
      } else if (Path.of(text).isAbsolute() && access.isCode(path)) {
        addNamed(path);
      }
    } catch (InvalidPathException e) {
      // Most of a source's text is no path.
    }
  }

  private void addLibrary(Path folder) {
    if (!libraries.contains(folder) && access.maySearch(folder)) {
      libraries.add(folder);
      search.search(folder);
    }
  }

  private void addGenerated() {
    String extension = language.extensions().stream().findFirst().orElse("");
    source
        .overrides(language)
        .linked()
        .forEach(
            (name, text) ->
                files.put(GENERATED + "/" + name, StagedFile.generated(text, /* unit= */ true)));
    if (!language.linked().isEmpty() && language.compile().contains("{sources}")) {
      files.put(
          layout.name(home.resolve("judge_limits." + extension)),
          StagedFile.generated(
              TextFiles.resource("/judge/build/" + language.linked()), /* unit= */ true));
    }
    if (source.isUsers()) {
      return;
    }
    // Only where it is named, so that problems can share the build of a common checker.
    source
        .rules()
        .own()
        .headers()
        .forEach(
            (name, text) -> {
              if (search.isNamed(name)) {
                // The second copy makes a folder from which "../NAME" leads to the first.
                files.put(GENERATED + "/" + name, StagedFile.generated(text, /* unit= */ false));
                files.put(
                    GENERATED + "/include/" + name,
                    StagedFile.generated("#include \"../" + name + "\"\n", /* unit= */ false));
                libraryNames.add(GENERATED + "/include");
              }
            });
  }

  private boolean isAlone() {
    return source.options().has(BuildOptions.Mode.ALONE);
  }

  /** The size of the solution itself, before anything was added to it. */
  long ownBytes() {
    return ownBytes;
  }

  /** The files by their names in the build folder. */
  Map<String, StagedFile> files() {
    return files;
  }

  /** The name in the build folder of the source's own folder. */
  String homeName() {
    return layout.name(home);
  }

  List<String> libraryNames() {
    return libraryNames;
  }

  /**
   * The real folders in which a compiler may look for what no source names outright; home first.
   */
  List<Path> realFolders() {
    return access.sandboxed() || isAlone()
        ? List.of()
        : Stream.concat(Stream.of(home), libraries.stream()).toList();
  }

  ImportSearch search() {
    return search;
  }

  /** Whether another of the units names this one. */
  boolean isImported(Path origin) {
    String name = FileNames.base(origin);
    return language.imports().always().contains(name)
        || mentions.entrySet().stream()
            .anyMatch(
                unit ->
                    !FileNames.base(unit.getKey()).equals(name)
                        && unit.getValue().names().contains(name));
  }

  /** The files of these kinds that lie in the source's folder, by their names relative to it. */
  Map<String, String> besideSource(Predicate<StagedFile> wanted) {
    Map<String, String> names = new TreeMap<>();
    byPlace.forEach(
        (place, file) -> {
          if (place.startsWith(home) && wanted.test(file)) {
            names.put(Layout.slashed(home.relativize(place)), layout.name(place));
          }
        });
    return names;
  }
}
