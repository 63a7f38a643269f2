package judge.format.folder;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.files.Folders;
import judge.support.text.NaturalOrder;
import org.jspecify.annotations.Nullable;

/**
 * The inputs and answers under a folder, paired by name whatever the letter case of their endings.
 */
public final class CaseFiles {
  private static final int MAX_ENTRIES = 200_000;

  private final Map<String, List<Path>> inputs = new HashMap<>();
  private final Map<String, List<Path>> answers = new HashMap<>();
  private final Map<String, List<Path>> outputs = new HashMap<>();
  private final Set<String> inputNames = new HashSet<>();
  private final Set<Path> visited = new HashSet<>();
  private final Path root;
  private final Predicate<Path> isProblem;
  private int entries;

  /** Subfolders that are problems of their own are left out. */
  public CaseFiles(Path root, Predicate<Path> isProblem) {
    this.isProblem = isProblem;
    this.root = root;
    scan(root, "");
  }

  private void scan(Path folder, String prefix) {
    if (!visited.add(Folders.real(folder))) {
      return;
    }
    for (Path entry : Folders.list(folder)) {
      String file = String.valueOf(entry.getFileName());
      if (++entries > MAX_ENTRIES) {
        throw new BadInputException(
            root, "holds more than " + MAX_ENTRIES + " files; name the problem's own folder");
      }
      int dot = file.lastIndexOf('.');
      Map<String, List<Path>> kind =
          switch (dot < 0 ? "" : file.substring(dot + 1).toLowerCase(Locale.ROOT)) {
            case "in" -> inputs;
            case "ans" -> answers;
            case "out" -> outputs;
            default -> null;
          };
      if (file.startsWith(".") || file.equals("__MACOSX")) {
        continue;
      } else if (kind != null) {
        String name = prefix + file.substring(0, dot);
        kind.computeIfAbsent(fold(name), key -> new ArrayList<>()).add(entry);
        if (kind == inputs) {
          inputNames.add(name);
        }
      } else if (Files.isDirectory(entry) && Files.isReadable(entry) && !isProblem.test(entry)) {
        scan(entry, prefix + file + "/");
      }
    }
  }

  /** The names of all inputs, in natural order. */
  public List<String> names() {
    List<String> names = new ArrayList<>(inputNames);
    names.sort(new NaturalOrder());
    return names;
  }

  @Nullable Path input(String name) {
    return pick(inputs, name);
  }

  /** Beside an .ans, an .out is somebody's own output. */
  @Nullable Path answer(String name) {
    Path answer = pick(answers, name);
    return answer != null ? answer : pick(outputs, name);
  }

  private @Nullable Path pick(Map<String, List<Path>> kind, String name) {
    List<Path> found = kind.getOrDefault(fold(name), List.of());
    // Letter case tells two names apart only where it has to.
    if (found.size() > 1 || inputs.getOrDefault(fold(name), List.of()).size() > 1) {
      found =
          found.stream()
              .filter(file -> file.resolveSibling(FileNames.stem(file)).endsWith(name))
              .toList();
    }
    if (found.size() > 1) {
      throw new BadInputException(
          found.get(0),
          "and "
              + FileNames.base(found.get(1))
              + " both belong to the case '"
              + name
              + "'; remove one");
    }
    return found.isEmpty() ? null : found.get(0);
  }

  private static String fold(String name) {
    return name.toLowerCase(Locale.ROOT);
  }
}
