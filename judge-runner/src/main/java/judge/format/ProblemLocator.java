package judge.format;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import judge.format.folder.CaseFiles;
import judge.format.folder.OwnFiles;
import judge.support.files.BadInputException;
import judge.support.files.Environment;
import judge.support.files.FileNames;
import judge.support.files.Folders;
import judge.support.text.Spelling;
import org.jspecify.annotations.Nullable;

/** Finds the problems that a user names. */
public record ProblemLocator(Environment environment) {
  private static final Pattern TEST_FOLDER =
      Pattern.compile("(?i)(tests?|samples?|examples?|(test[-_ ]?)?(cases|data))");

  /** The folders or zips for these arguments. With none, they are those in the user's folder. */
  public List<Path> locate(List<String> names) {
    return names.isEmpty()
        ? byDefault()
        : names.stream().flatMap(name -> within(named(name)).stream()).toList();
  }

  /** The problems that come with the judge. Its launcher names their folder. */
  public List<Path> shipped() {
    return checkoutCases().filter(Files::isDirectory).map(ProblemLocator::within).orElse(List.of());
  }

  /** The one folder or zip for this argument. */
  public Path locateOne(String name) {
    List<Path> found = locate(List.of(name));
    if (found.size() > 1) {
      throw new BadInputException(
          named(name), "holds " + found.size() + " problems; name one of them");
    }
    return found.get(0);
  }

  /**
   * The problems for a source that is given with none: the one that it lies in, else the cases
   * beside it, else those of the user's folder, else the tests in a subfolder or zip of any name.
   * The list may be empty.
   */
  public List<Path> forSource(@Nullable Path source) {
    Optional<Path> beside = problemBeside(source);
    if (beside.isPresent()) {
      return List.of(beside.get());
    }
    List<Path> found = byDefault();
    if (!found.isEmpty()) {
      return found.stream()
          .filter(problem -> source != null && source.normalize().startsWith(problem))
          .findFirst()
          .map(List::of)
          .orElse(found);
    }
    List<Path> entries = visible(here());
    found = entries.stream().filter(CaseFiles::holdsPairs).toList();
    if (found.isEmpty()) {
      found = entries.stream().filter(ProblemLocator::isZipOfCases).toList();
    }
    found =
        preferring(
            found,
            one -> source != null && FileNames.stem(one).equalsIgnoreCase(FileNames.stem(source)));
    if (found.size() > 1 && source != null && !Files.exists(source)) {
      throw new BadInputException(source, "no such file or folder");
    } else if (found.size() > 1) {
      throw new BadInputException(
          "there are cases in " + FileNames.some(here(), found) + "; name the problem as well");
    }
    return found;
  }

  /** The source's own folder, if that is its problem wherever the user is. */
  public Optional<Path> problemBeside(@Nullable Path source) {
    Path beside = source == null ? null : source.normalize().getParent();
    if (source == null || beside == null) {
      return Optional.empty();
    }
    boolean isProblem =
        OwnFiles.areBeside(source)
            || (!beside.equals(here())
                && (Formats.isProblem(beside)
                    || (holdsCases(beside)
                        && Stream.iterate(beside, Objects::nonNull, Path::getParent)
                            .noneMatch(
                                above -> above.startsWith(here()) && Formats.isProblem(above)))));
    return Optional.of(beside).filter(any -> isProblem);
  }

  private static boolean isZipOfCases(Path file) {
    return ZipArchive.isOne(file)
        && (Formats.isProblem(file) || CaseFiles.anyPair(ZipArchive.names(file)));
  }

  private Path named(String name) {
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
  private Optional<Path> byPrefix(Path folder, String prefix) {
    List<Path> found =
        subfolders(folder).stream()
            .filter(one -> FileNames.base(one).regionMatches(true, 0, prefix, 0, prefix.length()))
            .toList();
    // Among several, b means B before it means bin, and a problem before any other folder.
    found = preferring(found, one -> FileNames.base(one).equalsIgnoreCase(prefix));
    found = preferring(found, one -> Formats.isProblem(one) || holdsCases(one));
    if (found.size() > 1) {
      throw new BadInputException(
          "'" + prefix + "' could be " + FileNames.some(here(), found) + "; type more of the name");
    }
    return found.stream().findFirst();
  }

  private static List<Path> preferring(List<Path> paths, Predicate<Path> test) {
    List<Path> preferred = paths.size() > 1 ? paths.stream().filter(test).toList() : paths;
    return preferred.isEmpty() ? paths : preferred;
  }

  /** The folder itself, unless it only gathers problems, as a contest's does. */
  static List<Path> within(Path folder) {
    if (!Files.isDirectory(folder) || Formats.isProblem(folder) || hasInputs(folder)) {
      return List.of(folder);
    }
    List<Path> members = new ContestFolder(folder).members();
    return members.isEmpty() ? List.of(folder) : members;
  }

  private List<Path> byDefault() {
    Path here = here();
    Path cases = here.resolve("cases");
    if (Formats.isProblem(here) || hasInputs(here) || hasInputs(here.resolve("test"))) {
      return List.of(here);
    } else if (Formats.isProblem(cases) || hasInputs(cases) || CaseFiles.holdsPairs(cases)) {
      return List.of(cases);
    }
    List<Path> found = new ContestFolder(cases).membersOrSubfolders();
    if (!found.isEmpty()) {
      return found;
    } else if (visible(here).stream().anyMatch(Formats::isProblem)
        || subfolders(here.resolve("problems")).stream().anyMatch(Formats::isProblem)) {
      return within(here);
    }
    return holdsCases(here) ? List.of(here) : List.of();
  }

  /**
   * Whether there are cases in the folder itself, or in or just below a subfolder with a name such
   * as tests.
   */
  private static boolean holdsCases(Path folder) {
    return hasInputs(folder)
        || CaseFiles.holdsPairs(folder)
        || subfolders(folder).stream()
            .filter(inner -> TEST_FOLDER.matcher(FileNames.base(inner)).matches())
            .flatMap(tests -> Stream.concat(Stream.of(tests), subfolders(tests).stream()))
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

  private Path here() {
    return environment.folder();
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
  private Optional<Path> checkoutCases() {
    return environment.pathIn("JUDGE_CASES");
  }
}
