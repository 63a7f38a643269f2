package judge.load;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import judge.files.BadInput;
import judge.files.Folders;
import judge.files.Homes;
import judge.files.Names;
import judge.icpc.Archive;
import judge.icpc.IcpcPackage;
import judge.problem.Problem;
import judge.text.Spelling;

/** Finds the problems that a user names, and loads each by its layout. */
public final class Problems {
  private Problems() {}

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
      throw new BadInput(Path.of(name), "holds " + found.size() + " problems; name one of them");
    }
    return found.get(0);
  }

  /**
   * Loads a problem, which may have no cases yet.
   *
   * @param unpacked gives an unused path to which a zip can be unpacked
   */
  public static Problem load(Path location, Collection<String> languages, Supplier<Path> unpacked) {
    Path named = location.toAbsolutePath().normalize();
    Path folder =
        Archive.isOne(named)
            ? Archive.unpack(named, unpacked.get().resolve(Names.stem(named)))
            : named;
    try {
      if (IcpcPackage.isOne(folder) && Index.in(folder) == null) {
        return IcpcPackage.load(named, folder);
      } else if (folder.equals(named)) {
        return Index.load(folder, languages);
      }
    } catch (BadInput e) {
      // Where a zip was unpacked means nothing to the user.
      throw folder.equals(named)
          ? e
          : new BadInput(
              String.valueOf(e.getMessage()).replace(Names.shown(folder), Names.shown(named)));
    }
    throw new BadInput(
        named, "holds no problem package: there is no problem.yaml in it, or in its one folder");
  }

  /** Whether a folder says that it is a problem of its own. */
  static boolean declared(Path folder) {
    return Index.in(folder) != null || IcpcPackage.isOne(folder);
  }

  private static Path named(String name) {
    List<Path> places = new ArrayList<>(List.of(Path.of(name), Path.of("cases").resolve(name)));
    checkoutCases().ifPresent(cases -> places.add(cases.resolve(name)));
    for (Path place : places) {
      if (Files.isDirectory(place) || Archive.isOne(place)) {
        return place;
      }
    }
    Path file = Path.of(name).toAbsolutePath();
    if (Files.isRegularFile(file)
        && Names.base(file).toLowerCase(Locale.ROOT).matches("(cases|problem)\\.ya?ml")) {
      return requireNonNull(file.getParent());
    } else if (Files.exists(file)) {
      throw new BadInput(file, "is a file, not a problem's folder; a solution goes after -s");
    }
    List<String> known =
        Folders.list(Path.of("cases")).stream()
            .filter(Files::isDirectory)
            .map(Names::base)
            .toList();
    throw new BadInput(
        "no problem '"
            + name
            + "': there is no such folder here or under ./cases"
            + (known.isEmpty()
                ? ""
                : "; the nearest there is '" + Spelling.nearest(name, known) + "'"));
  }

  /** The folder itself, unless it only gathers problems, as a contest's does. */
  private static List<Path> within(Path folder) {
    if (!Files.isDirectory(folder) || declared(folder) || hasInputs(folder)) {
      return List.of(folder);
    }
    List<Path> members = members(folder);
    return members.stream().anyMatch(member -> declared(member) || Archive.isOne(member))
        ? members
        : List.of(folder);
  }

  private static List<Path> members(Path folder) {
    List<Path> members = new ArrayList<>();
    for (Path entry : Folders.list(folder)) {
      if (Archive.isOne(entry) || (Files.isDirectory(entry) && declared(entry))) {
        members.add(entry);
      } else if (Files.isDirectory(entry) && !Names.base(entry).startsWith(".")) {
        // An archive files its problems by round; a plain problem may file its cases by kind.
        List<Path> inner = Folders.list(entry).stream().filter(Problems::declared).toList();
        members.addAll(
            !inner.isEmpty() || new CaseFiles(entry).names().isEmpty() ? inner : List.of(entry));
      }
    }
    // Beside packages, a folder with stray inputs is somebody's tools.
    if (members.stream().anyMatch(IcpcPackage::isOne)) {
      members.removeIf(member -> !declared(member));
    }
    return members;
  }

  private static List<Path> byDefault() {
    Path here = Path.of("").toAbsolutePath();
    Path cases = here.resolve("cases");
    if (declared(here) || hasInputs(here) || hasInputs(here.resolve("test"))) {
      return List.of(here);
    }
    List<Path> found = declared(cases) || hasInputs(cases) ? List.of(cases) : members(cases);
    if (found.isEmpty() && !Files.exists(cases)) {
      found = Folders.list(here).stream().filter(Problems::declared).toList();
    }
    if (found.isEmpty() && !Files.exists(cases)) {
      found = checkoutCases().map(Problems::members).orElse(List.of());
    }
    if (found.isEmpty()) {
      throw new BadInput(
          "no cases here or under ./cases; name a problem's folder, or make one with 'judge new NAME'");
    }
    return found;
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
    return Homes.fromEnvironment("JUDGE_CASES");
  }
}
