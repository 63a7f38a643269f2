package judge.format;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import judge.format.folder.CaseFiles;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.files.Folders;
import judge.support.files.Invocation;
import judge.support.files.UserFolders;
import judge.support.text.Spelling;

/** Finds the problems that a user names. */
public final class ProblemLocator {
  private ProblemLocator() {}

  /**
   * The folders or zips for these arguments; with none, the caller's folder or all under ./cases.
   */
  public static List<Path> locate(List<String> names) {
    List<Path> found = new ArrayList<>();
    for (String name : names) {
      found.addAll(within(named(name)));
    }
    return names.isEmpty() ? byDefault() : found;
  }

  /** The one folder or zip for this argument. */
  public static Path locateOne(String name) {
    List<Path> found = locate(List.of(name));
    if (found.size() > 1) {
      throw new BadInputException(
          here().resolve(name), "holds " + found.size() + " problems; name one of them");
    }
    return found.get(0);
  }

  private static Path named(String name) {
    List<Path> places =
        new ArrayList<>(List.of(here().resolve(name), here().resolve("cases").resolve(name)));
    checkoutCases().ifPresent(cases -> places.add(cases.resolve(name)));
    for (Path place : places) {
      if (Files.isDirectory(place) || ZipArchive.isOne(place)) {
        return place;
      }
    }
    Path file = here().resolve(name);
    if (Files.isRegularFile(file)
        && FileNames.base(file).toLowerCase(Locale.ROOT).matches("(cases|problem)\\.ya?ml")) {
      return requireNonNull(file.getParent());
    } else if (Files.exists(file)) {
      throw new BadInputException(
          file, "is a file, not a problem's folder; a solution goes after -s");
    }
    List<String> known =
        Folders.list(here().resolve("cases")).stream()
            .filter(Files::isDirectory)
            .map(FileNames::base)
            .toList();
    throw new BadInputException(
        "no problem '"
            + name
            + "': there is no such folder here or under ./cases"
            + (known.isEmpty()
                ? ""
                : "; the nearest there is '" + Spelling.nearest(name, known) + "'"));
  }

  /** The folder itself, unless it only gathers problems, as a contest's does. */
  private static List<Path> within(Path folder) {
    if (!Files.isDirectory(folder) || Formats.isProblem(folder) || hasInputs(folder)) {
      return List.of(folder);
    }
    List<Path> members = members(folder);
    return members.stream()
            .anyMatch(member -> Formats.isProblem(member) || ZipArchive.isOne(member))
        ? members
        : List.of(folder);
  }

  private static List<Path> members(Path folder) {
    List<Path> members = new ArrayList<>();
    for (Path entry : Folders.list(folder)) {
      if (ZipArchive.isOne(entry) || (Files.isDirectory(entry) && Formats.isProblem(entry))) {
        members.add(entry);
      } else if (Files.isDirectory(entry) && !FileNames.base(entry).startsWith(".")) {
        // An archive files its problems by round; a plain problem may file its cases by kind.
        List<Path> inner = Folders.list(entry).stream().filter(Formats::isProblem).toList();
        members.addAll(
            !inner.isEmpty() || new CaseFiles(entry, Formats::isProblem).names().isEmpty()
                ? inner
                : List.of(entry));
      }
    }
    // Beside packages, a folder with stray inputs is somebody's tools.
    if (members.stream().anyMatch(Formats::isPackage)) {
      members.removeIf(member -> !Formats.isProblem(member));
    }
    return members;
  }

  private static List<Path> byDefault() {
    Path here = here();
    Path cases = here.resolve("cases");
    if (Formats.isProblem(here) || hasInputs(here) || hasInputs(here.resolve("test"))) {
      return List.of(here);
    }
    List<Path> found =
        Formats.isProblem(cases) || hasInputs(cases) ? List.of(cases) : members(cases);
    if (found.isEmpty() && !Files.exists(cases)) {
      found = Folders.list(here).stream().filter(Formats::isProblem).toList();
    }
    if (found.isEmpty() && !Files.exists(cases)) {
      found = checkoutCases().map(ProblemLocator::members).orElse(List.of());
    }
    if (found.isEmpty()) {
      throw new BadInputException(
          "no cases here or under ./cases; name a problem's folder, or make one with 'judge new NAME'");
    }
    return found;
  }

  private static Path here() {
    return Invocation.current().folder();
  }

  private static boolean hasInputs(Path folder) {
    for (String name : Objects.requireNonNullElse(folder.toFile().list(), new String[0])) {
      if (name.regionMatches(true, name.length() - 3, ".in", 0, 3)) {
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
