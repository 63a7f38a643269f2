package judge.format;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import judge.format.folder.CaseFiles;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.files.Folders;
import judge.support.files.Invocation;
import judge.support.files.UserFolders;
import judge.support.text.Spelling;
import org.jspecify.annotations.Nullable;

/** Finds the problems that a user names. */
public final class ProblemLocator {
  private static final Pattern TEST_FOLDER =
      Pattern.compile("(?i)(tests?|samples?|examples?|(test[-_ ]?)?(cases|data))");

  private ProblemLocator() {}

  public static List<Path> locate(List<String> names) {
    return locate(names, note -> {});
  }

  /**
   * The folders or zips for these arguments. With none, they are the caller's folder, the problems
   * under it, or else those of the checkout.
   *
   * @param notes is told of cases that are left out
   */
  public static List<Path> locate(List<String> names, Consumer<String> notes) {
    List<Path> found = new ArrayList<>(names.isEmpty() ? byDefault(notes) : List.of());
    for (String name : names) {
      found.addAll(within(named(name), notes));
    }
    if (found.isEmpty() && !Files.exists(here().resolve("cases"))) {
      checkoutCases()
          .filter(Files::isDirectory)
          .ifPresent(cases -> found.addAll(within(cases, notes)));
    }
    if (found.isEmpty()) {
      throw new BadInputException(
          "no cases here or under ./cases; name a problem's folder, or make one with 'judge new NAME'");
    }
    return found;
  }

  /** The one folder or zip for this argument. */
  public static Path locateOne(String name) {
    List<Path> found = locate(List.of(name));
    if (found.size() > 1) {
      throw new BadInputException(
          named(name), "holds " + found.size() + " problems; name one of them");
    }
    return found.get(0);
  }

  /**
   * The problems for a source that is given with none: those of the caller's folder, else the cases
   * beside the source, else the tests in a subfolder or zip of any name. The checkout's are never
   * meant, so the list may be empty.
   */
  public static List<Path> forSource(@Nullable Path source, Consumer<String> notes) {
    List<Path> found = byDefault(notes);
    Path beside = source == null ? null : source.normalize().getParent();
    if (!found.isEmpty()) {
      return found;
    } else if (beside != null && (Formats.isProblem(beside) || holdsCases(beside))) {
      return List.of(beside);
    }
    List<Path> entries = visible(here());
    found = entries.stream().filter(CaseFiles::holdsPairs).toList();
    if (found.isEmpty()) {
      found = entries.stream().filter(ProblemLocator::isZipOfCases).toList();
    }
    if (found.size() > 1 && source != null && !Files.exists(source)) {
      throw new BadInputException(source, "no such file or folder");
    } else if (found.size() > 1) {
      throw new BadInputException(
          "there are cases in " + FolderEntries.some(here(), found) + "; name the problem as well");
    }
    return found;
  }

  /** Whether the caller's folder has no problems, so that no argument means the checkout's. */
  public static boolean defaultsToCheckout() {
    return checkoutCases().isPresent() && byDefault(note -> {}).isEmpty();
  }

  private static boolean isZipOfCases(Path file) {
    return ZipArchive.isOne(file)
        && (Formats.isProblem(file) || CaseFiles.anyPair(ZipArchive.names(file)));
  }

  private static Path named(String name) {
    Path file = here().resolve(name);
    List<Path> places = new ArrayList<>(List.of(file, here().resolve("cases").resolve(name)));
    checkoutCases().ifPresent(cases -> places.add(cases.resolve(name)));
    for (Path place : places) {
      if (Files.isDirectory(place) || ZipArchive.isOne(place)) {
        return place;
      }
    }
    if (Files.isRegularFile(file)
        && FileNames.base(file).matches("(?i)(cases|problem)\\.ya?ml|problem\\.xml|info\\.toml")) {
      return requireNonNull(file.getParent());
    }
    // A compiled program named a may lie beside the folder a-theatre-square.
    Optional<Path> abbreviated =
        byPrefix(here(), name).or(() -> byPrefix(here().resolve("cases"), name));
    if (abbreviated.isPresent()) {
      return abbreviated.get();
    } else if (Files.exists(file)) {
      throw new BadInputException(
          file, "is a file, not a problem's folder; a solution goes after -s");
    }
    List<String> known = subfolders(here().resolve("cases")).stream().map(FileNames::base).toList();
    throw new BadInputException(
        "no problem '"
            + name
            + "': there is no such folder here or under ./cases"
            + (known.isEmpty()
                ? ""
                : "; the nearest there is '" + Spelling.nearest(name, known) + "'"));
  }

  /** The one subfolder whose name starts so, in any letter case. */
  private static Optional<Path> byPrefix(Path folder, String prefix) {
    List<Path> found =
        subfolders(folder).stream()
            .filter(one -> FileNames.base(one).regionMatches(true, 0, prefix, 0, prefix.length()))
            .toList();
    // Among several, b means B before it means bin, and a problem before any other folder.
    found = preferring(found, one -> FileNames.base(one).equalsIgnoreCase(prefix));
    found = preferring(found, one -> Formats.isProblem(one) || holdsCases(one));
    if (found.size() > 1) {
      throw new BadInputException(
          "'"
              + prefix
              + "' could be "
              + FolderEntries.some(here(), found)
              + "; type more of the name");
    }
    return found.stream().findFirst();
  }

  private static List<Path> preferring(List<Path> paths, Predicate<Path> test) {
    List<Path> preferred = paths.size() > 1 ? paths.stream().filter(test).toList() : paths;
    return preferred.isEmpty() ? paths : preferred;
  }

  /** The folder itself, unless it only gathers problems, as a contest's does. */
  static List<Path> within(Path folder, Consumer<String> notes) {
    if (!Files.isDirectory(folder) || Formats.isProblem(folder) || hasInputs(folder)) {
      return List.of(folder);
    }
    List<Path> members = new ContestFolder(folder).members(notes);
    return members.isEmpty() ? List.of(folder) : members;
  }

  private static List<Path> byDefault(Consumer<String> notes) {
    Path here = here();
    Path cases = here.resolve("cases");
    if (Formats.isProblem(here) || hasInputs(here) || hasInputs(here.resolve("test"))) {
      return List.of(here);
    } else if (Formats.isProblem(cases) || hasInputs(cases) || CaseFiles.holdsPairs(cases)) {
      return List.of(cases);
    }
    List<Path> found = new ContestFolder(cases).membersOrSubfolders(notes);
    if (!found.isEmpty()) {
      return found;
    } else if (visible(here).stream().anyMatch(Formats::isProblem)
        || subfolders(here.resolve("problems")).stream().anyMatch(Formats::isProblem)) {
      return within(here, notes);
    }
    return holdsCases(here) ? List.of(here) : List.of();
  }

  /** Whether there are cases in the folder itself, or in a subfolder with a name such as tests. */
  private static boolean holdsCases(Path folder) {
    return hasInputs(folder)
        || CaseFiles.holdsPairs(folder)
        || subfolders(folder).stream()
            .filter(inner -> TEST_FOLDER.matcher(FileNames.base(inner)).matches())
            .anyMatch(CaseFiles::holdsPairs);
  }

  private static List<Path> subfolders(Path folder) {
    return visible(folder).stream().filter(Files::isDirectory).toList();
  }

  private static List<Path> visible(Path folder) {
    return Folders.list(folder).stream()
        .filter(entry -> !FileNames.base(entry).startsWith("."))
        .toList();
  }

  private static Path here() {
    return Invocation.current().folder();
  }

  private static boolean hasInputs(Path folder) {
    for (String name : Objects.requireNonNullElse(folder.toFile().list(), new String[0])) {
      if (name.regionMatches(true, name.length() - 3, ".in", 0, 3) && !name.startsWith(".")) {
        return true;
      }
    }
    return false;
  }

  /** The checkout's launcher names its own cases, so that it works from any folder. */
  private static Optional<Path> checkoutCases() {
    return UserFolders.fromEnvironment("JUDGE_CASES");
  }
}
