package judge.engine.compile.staging;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import judge.engine.compile.language.Language;
import judge.support.files.FileNames;
import judge.support.files.Folders;

/**
 * Finds the files that a program's sources might import: those that any of them names, in the
 * folders that any of them can reach. A name is never parsed as a path, so it does not matter how a
 * language spells one.
 */
public final class ImportSearch {
  private static final int MAX_FOLDERS = 2000;

  private final Language language;
  private final Predicate<Path> searchable;
  private final Set<String> names = new HashSet<>();
  private final Set<Path> folders = new LinkedHashSet<>();
  // The files and subfolders of those folders that nothing has named so far, by name.
  private final Map<String, List<Path>> unnamed = new HashMap<>();
  private final Deque<Path> named = new ArrayDeque<>();
  // Folders that were entered on the way up, which are too foreign to take every source from.
  private final Set<Path> above = new HashSet<>();
  private boolean everySource;

  ImportSearch(Language language, Predicate<Path> searchable) {
    this.language = language;
    this.searchable = searchable;
    language.imports().always().forEach(name -> names.addAll(List.of(name, name + "/")));
  }

  /** Looks in this folder from now on. */
  void search(Path folder) {
    if (folders.size() >= MAX_FOLDERS || !searchable.test(folder) || !folders.add(folder)) {
      return;
    }
    String[] entries = Objects.requireNonNullElse(folder.toFile().list(), new String[0]);
    Arrays.sort(entries);
    for (String name : entries) {
      Path entry = folder.resolve(name);
      unnamed.computeIfAbsent(name, any -> new ArrayList<>()).add(entry);
      if (names.contains(name)) {
        release(name);
      }
      if (names.contains(name + "/")) {
        release(name + "/");
      }
      if (everySource) {
        takeIfSource(entry);
      }
    }
  }

  /** Hears what a file names. Its paths may start in any of these folders. */
  void add(ImportedNames mentions, List<Path> starts) {
    for (Path start : starts) {
      Path parent = start.getParent();
      for (int i = 0; i < mentions.levelsUp() && parent != null; i++, parent = parent.getParent()) {
        if (!folders.contains(parent)) {
          above.add(parent);
          search(parent);
        }
      }
    }
    mentions.names().stream().sorted().filter(names::add).forEach(this::release);
    if (mentions.computed() && !everySource) {
      everySource = true;
      unnamed.values().stream().flatMap(List::stream).sorted().forEach(this::takeIfSource);
    }
  }

  private void takeIfSource(Path entry) {
    if (language.hasExtensionOf(entry) && !above.contains(entry.getParent())) {
      named.add(entry);
    }
  }

  private void release(String name) {
    if (!name.endsWith("/")) {
      named.addAll(unnamed.getOrDefault(name, List.of()));
      return;
    }
    for (Path entry :
        List.copyOf(unnamed.getOrDefault(name.substring(0, name.length() - 1), List.of()))) {
      // A link to a folder above it would lead round in circles.
      if (Files.isDirectory(entry)
          && !Folders.real(requireNonNull(entry.getParent())).startsWith(Folders.real(entry))) {
        search(entry);
      }
    }
  }

  /** The next entry that has been named. It may come more than once, and may be no plain file. */
  Optional<Path> next() {
    return Optional.ofNullable(named.poll());
  }

  /** The folders that a source may enter from above, as "../lib/x.h" enters lib. */
  List<Path> namedFolders() {
    return folders.stream()
        .filter(
            folder ->
                names.contains(FileNames.base(folder) + "/") && above.contains(folder.getParent()))
        .toList();
  }

  public Set<Path> folders() {
    return folders;
  }

  /** Whether a new file or folder of this name, in one of the folders, could change the result. */
  public boolean wants(Path entry) {
    String name = FileNames.base(entry);
    return names.contains(name)
        || (everySource && language.hasExtensionOf(entry))
        || (names.contains(name + "/") && Files.isDirectory(entry));
  }

  public boolean isNamed(String name) {
    return names.contains(name);
  }
}
