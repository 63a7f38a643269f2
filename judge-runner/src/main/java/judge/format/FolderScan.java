package judge.format;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import judge.support.files.BadInputException;
import judge.support.files.Folders;

/** Every file under a folder, but for hidden ones and those in a problem of its own. */
public final class FolderScan {
  private static final int MAX_ENTRIES = 200_000;
  private static final Set<String> SYSTEM_FOLDERS = Set.of("__MACOSX", "lost+found");

  private final Path root;
  private final Predicate<Path> isProblem;
  private final Map<String, Path> files = new LinkedHashMap<>();
  private final List<Path> problems = new ArrayList<>();
  private final Set<Path> visited = new HashSet<>();
  private int entries;

  /** Refuses a folder that it cannot read, since that may hold cases. */
  public FolderScan(Path root, Predicate<Path> isProblem) {
    this.root = root;
    this.isProblem = isProblem;
    scan(root, "");
  }

  private void scan(Path folder, String prefix) {
    if (!visited.add(Folders.real(folder))) {
      return;
    }
    for (Path entry : FolderEntries.list(folder)) {
      String name = String.valueOf(entry.getFileName());
      if (++entries > MAX_ENTRIES) {
        throw new BadInputException(
            root, "holds more than " + MAX_ENTRIES + " files; name the problem's own folder");
      } else if (name.startsWith(".") || SYSTEM_FOLDERS.contains(name)) {
        continue;
      }
      boolean isFolder = Files.isDirectory(entry);
      if ((isFolder || ZipArchive.isOne(entry)) && isProblem.test(entry)) {
        problems.add(entry);
      } else if (isFolder) {
        scan(entry, prefix + name + "/");
      } else {
        if (!name.contains(".")) {
          // It may be a link to a folder of cases.
          FolderEntries.requireTarget(entry);
        }
        files.put(prefix + name, entry);
      }
    }
  }

  /** The files by their paths from the root, with a slash between the parts on every system. */
  public Map<String, Path> files() {
    return files;
  }

  /** The folders and zips that were left out as problems of their own. */
  public List<Path> problems() {
    return problems;
  }
}
