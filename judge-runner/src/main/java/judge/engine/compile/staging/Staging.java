package judge.engine.compile.staging;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import judge.engine.compile.Source;
import judge.engine.compile.language.Language;
import judge.engine.compile.language.Languages;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.files.Folders;
import judge.support.text.Units;

/**
 * Collects the files of one build: the source, what the problem adds, and whatever those might
 * import. The build uses copies, so a change to any of them changes the key in the cache.
 */
public final class Staging {

  private final Source source;
  private final Language language;
  private final FileAccess access;
  private final ImportSearch search;
  private final Path home;
  private final List<Path> libraries;
  // By where each would lie on disk: a file that the problem adds counts as lying beside the
  // source.
  private final Map<Path, StagedFile> byPlace = new LinkedHashMap<>();
  private final Map<Path, ImportedNames> mentions = new HashMap<>();
  private final Map<String, StagedFile> files = new TreeMap<>();
  private final List<String> libraryNames = new ArrayList<>();
  private final List<Path> inOtherLanguages = new ArrayList<>();
  private final CopyLayout layout;
  private final long ownBytes;
  private long bytes;

  public Staging(Source source, Language language, Languages languages, boolean sandboxed) {
    this.source = source;
    this.language = language;
    Path path = source.path().toAbsolutePath();
    boolean folder = Files.isDirectory(path);
    home = Folders.real(folder ? path : requireNonNull(path.getParent()));
    libraries = new ArrayList<>(source.libraries());
    access = new FileAccess(source, home, language, languages, sandboxed);
    search = new ImportSearch(language, access::maySearch);
    if (folder) {
      Folders.filesUnder(home).stream()
          .filter(access.partOf(home))
          .forEach(file -> add(file, file, StagedFile.Kind.OWN, language.hasExtensionOf(file)));
      byPlace.keySet().stream()
          .filter(file -> languages.isSource(file))
          .filter(file -> !language.hasExtensionOf(file) && !search.isNamed(FileNames.base(file)))
          .forEach(inOtherLanguages::add);
      addLinksToBuiltFiles();
    } else {
      Path file = home.resolve(FileNames.base(path));
      add(file, file, StagedFile.Kind.OWN, /* unit= */ true);
    }
    ownBytes = bytes;
    addWhatTheProblemAdds();
    addImports();
    Set<Path> entries = new LinkedHashSet<>(byPlace.keySet());
    search.namedFolders().stream().filter(home::startsWith).forEach(entries::add);
    layout = new CopyLayout(home, libraries, search.folders(), entries);
    byPlace.forEach((place, file) -> files.put(layout.name(place), file));
    libraries.forEach(library -> libraryNames.add(layout.name(library)));
    files.putAll(GeneratedFiles.of(source, language, homeName(), search::isNamed));
    if (source.generatedHeaders().keySet().stream().anyMatch(search::isNamed)) {
      libraryNames.add(GeneratedFiles.INCLUDE_FOLDER);
    }
  }

  /** A tool's run may be a link to what its build script will make. */
  private void addLinksToBuiltFiles() {
    for (Path entry : source.isTool() ? Folders.list(home) : List.<Path>of()) {
      try {
        if (!Files.exists(entry)
            && !Files.readSymbolicLink(entry).isAbsolute()
            && home.resolve(Files.readSymbolicLink(entry)).normalize().startsWith(home)) {
          byPlace.put(entry, StagedFile.link(Files.readSymbolicLink(entry)));
        }
      } catch (IOException e) {
        throw new BadInputException(entry, FileNames.reason(e));
      }
    }
  }

  private void addWhatTheProblemAdds() {
    for (Path path : source.includes(language)) {
      Path base = Files.isDirectory(path) ? path : requireNonNull(path.getParent());
      for (Path file : Files.isDirectory(path) ? Folders.filesUnder(path) : List.of(path)) {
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
    if (!source.isAlone()) {
      search.search(home);
    }
    List.copyOf(libraries).forEach(search::search);
    for (Optional<Path> next = search.next(); next.isPresent(); next = search.next()) {
      addNamed(next.get());
    }
  }

  private void addNamed(Path file) {
    boolean generated = source.generatedHeaders().containsKey(FileNames.base(file));
    if (!generated
        && !byPlace.containsKey(file)
        && access.mayImport(file)
        && !source.isRival(file, language)) {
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
    if (bytes > SourceText.MAX_BYTES || byPlace.size() > Folders.MAX_FILES) {
      throw new BadInputException(
          source.path(),
          "has more than "
              + (bytes > SourceText.MAX_BYTES
                  ? Units.size(SourceText.MAX_BYTES) + " of source"
                  : Folders.MAX_FILES + " files")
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
    ImportedNames named = ImportedNames.in(text, language.imports());
    Path folder = requireNonNull(place.getParent());
    if (file.unit()) {
      mentions.put(place, named);
    }
    search.add(named, source.isAlone() && folder.startsWith(home) ? List.of() : List.of(folder));
    if (source.isAlone()) {
      return;
    }
    named.files().stream()
        .filter(other -> language.family().readsDataAtRunTime() && access.isCode(other))
        .forEach(this::addNamed);
    for (Path root : language.family().importRoots(file, folder, named)) {
      if (root.isAbsolute() && language.family().readsDataAtRunTime()) {
        // The program will read these in place. Copies of them only make their changes count.
        search.search(root);
      } else if (!Files.exists(home.resolve(root).resolve("__init__.py"))) {
        if (!language.family().readsDataAtRunTime()) {
          access.allow(root);
        }
        addLibrary(home.resolve(root).normalize());
      }
    }
  }

  private void addLibrary(Path folder) {
    if (!folder.equals(home)
        && Files.isDirectory(folder)
        && !libraries.contains(folder)
        && access.maySearch(folder)) {
      libraries.add(folder);
      search.search(folder);
    }
  }

  /** The size of the solution itself, before anything was added to it. */
  public long ownBytes() {
    return ownBytes;
  }

  /** The sources in a source folder that are no part of the program. */
  public List<Path> inOtherLanguages() {
    return inOtherLanguages;
  }

  /** The files by their names in the build folder. */
  public Map<String, StagedFile> files() {
    return files;
  }

  /** The name in the build folder of the source's own folder. */
  public String homeName() {
    return layout.name(home);
  }

  public List<String> libraryNames() {
    return libraryNames;
  }

  /**
   * The real folders in which a compiler may look for what no source names outright; home first.
   */
  public List<Path> realFolders() {
    return access.sandboxed() || source.isAlone()
        ? List.of()
        : Stream.concat(Stream.of(home), libraries.stream()).toList();
  }

  public ImportSearch search() {
    return search;
  }

  /** The files beyond its own that the program's units are sure to name. */
  public List<Path> importedFiles() {
    Set<String> certain =
        mentions.values().stream()
            .flatMap(named -> named.certain().stream())
            .collect(Collectors.toSet());
    return byPlace.keySet().stream()
        .filter(file -> requireNonNull(byPlace.get(file)).kind() == StagedFile.Kind.NAMED)
        .filter(
            file ->
                certain.contains(
                    language.imports().always().contains(FileNames.base(file))
                        ? FileNames.base(file.resolveSibling("")) + "/"
                        : FileNames.base(file)))
        .toList();
  }

  /** Whether another of the units names this one. */
  public boolean isImported(Path origin) {
    String name = FileNames.base(origin);
    return language.imports().always().contains(name)
        || mentions.entrySet().stream()
            .anyMatch(
                unit ->
                    !FileNames.base(unit.getKey()).equals(name)
                        && unit.getValue().names().contains(name));
  }

  /** The wanted files that lie in the source's folder, by their names relative to it. */
  public Map<String, String> besideSource(Predicate<StagedFile> wanted) {
    Map<String, String> names = new TreeMap<>();
    byPlace.forEach(
        (place, file) -> {
          if (place.startsWith(home) && wanted.test(file)) {
            names.put(FileNames.slashed(home.relativize(place)), layout.name(place));
          }
        });
    return names;
  }
}
