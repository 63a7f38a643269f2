package judge.format;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import judge.format.folder.CaseFiles;
import judge.support.files.BadInputException;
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
  List<Path> members() {
    boolean gathers =
        !scan.problems().isEmpty() || CaseFiles.allNames(scan, /* answeredOnly= */ false).isEmpty();
    return gathers ? membersOrSubfolders() : List.of();
  }

  /** Its problems, among which each subfolder with cases counts even if none is marked. */
  List<Path> membersOrSubfolders() {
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

    SortedSet<Path> leftOut = new TreeSet<>();
    // Beside packages, a folder with inputs but no answers is somebody's tools.
    for (String name :
        CaseFiles.allNames(
            scan, /* answeredOnly= */ members.stream().anyMatch(Formats::isPackage))) {
      Path place = root;
      for (String part : name.split("/")) {
        place = gathering.contains(place) ? place.resolve(part) : place;
      }
      (Files.isDirectory(place) ? members : leftOut).add(place);
    }
    leftOut.removeAll(members);
    if (!leftOut.isEmpty() && !members.isEmpty()) {
      throw new BadInputException(
          root,
          "holds both problems and the loose cases "
              + FileNames.some(root, leftOut)
              + "; name the problems, or move those cases into a folder");
    }
    return List.copyOf(members);
  }
}
