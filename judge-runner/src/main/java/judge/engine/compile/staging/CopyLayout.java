package judge.engine.compile.staging;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import judge.support.files.FileNames;

/**
 * Names the copies in a build folder so that relative paths between them hold as they do on disk.
 * Folders that cannot reach each other become separate trees, so the names, and with them the key
 * in the cache, do not depend on where a problem or a library lies.
 */
public final class CopyLayout {
  private static final String LIBRARY = "judge-library";

  /**
   * The outermost folder that was searched, and the innermost that holds all that is used of it.
   */
  private record Tree(Path root, Path top, String prefix) {}

  private final List<Tree> trees = new ArrayList<>();

  CopyLayout(Path home, List<Path> libraries, Set<Path> searched, Set<Path> entries) {
    Set<Path> used = new LinkedHashSet<>(List.of(home));
    used.addAll(libraries);
    entries.forEach(entry -> used.add(requireNonNull(entry.getParent())));
    Map<Path, Path> tops = new LinkedHashMap<>();
    for (Path folder : used) {
      Path root = folder;
      for (Path parent = folder; parent != null; parent = parent.getParent()) {
        root = used.contains(parent) || searched.contains(parent) ? parent : root;
      }
      tops.merge(root, folder, CopyLayout::commonFolder);
    }
    tops.forEach(
        (root, top) ->
            trees.add(new Tree(root, top, trees.isEmpty() ? "" : LIBRARY + "/" + trees.size())));
  }

  private static Path commonFolder(Path one, Path other) {
    Path common = one;
    while (!other.startsWith(common)) {
      common = requireNonNull(common.getParent());
    }
    return common;
  }

  /** The name of one of the files or folders that this layout was made for. */
  String name(Path path) {
    Tree tree = trees.stream().filter(one -> path.startsWith(one.root())).findFirst().orElseThrow();
    String name = FileNames.slashed(Path.of(tree.prefix()).resolve(tree.top().relativize(path)));
    return name.isEmpty() ? "." : name;
  }
}
