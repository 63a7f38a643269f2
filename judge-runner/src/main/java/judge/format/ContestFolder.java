package judge.format;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Consumer;
import judge.format.folder.CaseFiles;
import judge.support.files.FileNames;

/** A folder that gathers problems at any depth, as a contest or an archive of contests does. */
final class ContestFolder {
  private final Path root;
  private final FolderScan scan;

  ContestFolder(Path root) {
    this.root = root;
    scan = new FolderScan(root, Formats::isProblem);
  }

  /** Its problems; none if it is one plain problem, which may file its cases by kind. */
  List<Path> members(Consumer<String> notes) {
    boolean gathers = !scan.problems().isEmpty() || CaseFiles.allNames(scan).isEmpty();
    return gathers ? membersOrSubfolders(notes) : List.of();
  }

  /** Its problems, among which each subfolder with cases counts even if none is marked. */
  List<Path> membersOrSubfolders(Consumer<String> notes) {
    SortedSet<Path> members = new TreeSet<>(scan.problems());
    Set<Path> gathering = new HashSet<>(Set.of(root));
    for (Path problem : members) {
      for (Path above = problem.getParent(); above != null && gathering.add(above); ) {
        above = above.getParent();
      }
    }
    // Even a damaged zip is a member, so that it is reported.
    scan.files().values().stream()
        .filter(file -> ZipArchive.isOne(file) && gathering.contains(file.getParent()))
        .forEach(members::add);
    boolean packages = members.stream().anyMatch(Formats::isPackage);
    SortedSet<Path> leftOut = new TreeSet<>();
    for (String name : CaseFiles.allNames(scan)) {
      Path place = root;
      for (String part : name.split("/")) {
        place = gathering.contains(place) ? place.resolve(part) : place;
      }
      // Beside packages, a folder with inputs is somebody's tools.
      (packages || !Files.isDirectory(place) ? leftOut : members).add(place);
    }
    leftOut.removeAll(members);
    if (!leftOut.isEmpty()) {
      notes.accept(
          "judge: warning: "
              + FileNames.shown(root)
              + ": the cases in "
              + FolderEntries.some(root, leftOut)
              + " belong to no problem, and are not judged");
    }
    return List.copyOf(members);
  }
}
