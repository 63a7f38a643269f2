package judge.format;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import judge.model.problem.Confinement;
import judge.model.problem.Problem;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.files.Folders;
import judge.support.files.Scratch;

/** Finds how far a package may reach, and refuses one that reaches further. */
final class PackageBounds {
  private static final int MAX_ENTRIES = 200_000;
  private static final List<String> CONTEST_FILES =
      List.of("contest.yaml", "problems.yaml", "contest.xml");
  private static final Pattern NEVER_READ =
      Pattern.compile("\\..*|(problem_)?(statements?|slide)|testo|attachments|venv|node_modules");
  private static final Pattern MIXED_FOLDER =
      Pattern.compile("(?i)downloads?|desktop|documents|te?mp");

  private PackageBounds() {}

  /**
   * The git repository that holds the folder, else its contest's folder, else the folder itself.
   */
  static Path rootOf(Path folder, Path home) {
    Path own = Folders.real(folder);
    // A home folder may well be a repository, or hold two packages.
    List<Path> above =
        Stream.iterate(own.getParent(), Objects::nonNull, Path::getParent)
            .filter(
                place ->
                    !Folders.real(home).startsWith(place)
                        && !MIXED_FOLDER.matcher(FileNames.base(place)).matches())
            .toList();
    return Stream.concat(Stream.of(own), above.stream())
        .filter(place -> Files.exists(place.resolve(".git")))
        .findFirst()
        .or(
            () ->
                above.stream()
                    .limit(2)
                    .filter(
                        place -> CONTEST_FILES.stream().map(place::resolve).anyMatch(Files::exists))
                    .findFirst())
        .or(
            () ->
                above.stream()
                    .limit(1)
                    .filter(
                        place ->
                            place.equals(own.getParent())
                                && Files.isReadable(place)
                                && Folders.list(place).stream()
                                    .anyMatch(
                                        other ->
                                            !other.equals(own)
                                                && Files.isDirectory(
                                                    other, LinkOption.NOFOLLOW_LINKS)
                                                && Files.isReadable(other)
                                                && Formats.isPackage(other)))
                    .findFirst())
        .orElse(own);
  }

  /** Looks at every link before anything is read through one. */
  static void requireLinksWithin(Path folder, Confinement bounds) {
    Deque<Path> open = new ArrayDeque<>(List.of(folder));
    Set<Path> seen = new HashSet<>();
    for (int entries = 0; !open.isEmpty(); ) {
      Path next = open.remove();
      for (Path entry :
          seen.add(Folders.real(next)) && Files.isReadable(next)
              ? Folders.list(next)
              : List.<Path>of()) {
        if (++entries > MAX_ENTRIES) {
          throw new BadInputException(
              folder, "holds more than the limit of " + MAX_ENTRIES + " files");
        }
        boolean isFolder = Files.isDirectory(entry);
        if (isFolder
            && next.equals(folder)
            && NEVER_READ.matcher(FileNames.base(entry)).matches()) {
          continue;
        }
        if (Files.isSymbolicLink(entry) && Files.exists(entry)) {
          require(entry, bounds);
        }
        if (isFolder) {
          open.add(entry);
        }
      }
    }
  }

  /** The problem, with its programs marked as somebody else's. */
  static Problem confine(Problem problem, Path root) {
    Confinement bounds =
        new Confinement(
            Folders.real(problem.folder()),
            Folders.real(root),
            problem.files().stream()
                .map(file -> file.toAbsolutePath().normalize())
                .collect(Collectors.toSet()));
    problem.files().stream()
        .filter(
            file ->
                Files.exists(file)
                    && !(Scratch.holds(file)
                        && problem.folder().resolve("generators").toFile().isDirectory()
                        && !file.startsWith(problem.folder())))
        .forEach(file -> require(file, bounds));
    return problem.withConfinement(bounds);
  }

  private static void require(Path file, Confinement bounds) {
    if (!bounds.allows(file)) {
      throw new BadInputException(
          file,
          "leads outside the package"
              + (bounds.root().equals(bounds.folder()) ? "" : " and the folder that holds it")
              + "; if you trust it, put a copy of the file into the package");
    }
  }
}
