package judge.format.folder;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import judge.format.FolderEntries;
import judge.format.FolderScan;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.text.NaturalOrder;
import org.jspecify.annotations.Nullable;

/**
 * The inputs and answers under a folder. They are paired as NAME.in and NAME.ans, or where that
 * finds no case, as contest sites name them.
 */
public final class CaseFiles {

  private final Path root;
  private final Map<String, Path> files;
  private final Map<String, List<Pairing>> byName =
      new TreeMap<>(new NaturalOrder().thenComparing(Comparator.naturalOrder()));
  private final Map<String, List<Pairing>> byLowerCase = new HashMap<>();
  private final Map<String, List<String>> filesByLowerCase = new HashMap<>();
  private final List<Pairing> unused;
  private final List<Pairing> scratch;
  private final boolean namedBySite;

  /** Whether a folder has cases already when none of its NAME.in files has an answer. */
  enum OtherCases {
    NONE,
    /** Each NAME.in is a case, as in an interactive problem. */
    INPUTS_ALONE,
    /** Its cases.yaml names inputs. */
    LISTED
  }

  CaseFiles(Path root, FolderScan scan, OtherCases others) {
    this.root = root;
    files = scan.files();
    files
        .keySet()
        .forEach(
            file ->
                filesByLowerCase.computeIfAbsent(lower(file), any -> new ArrayList<>()).add(file));
    List<Pairing> standard = StandardPairings.of(files.keySet());
    Set<String> rest = new LinkedHashSet<>(files.keySet());
    for (Pairing pair : standard.stream().filter(Pairing::answered).toList()) {
      rest.remove(pair.input());
      pair.answers().forEach(rest::remove);
    }
    boolean found =
        rest.size() < files.size()
            || others == OtherCases.LISTED
            || (others == OtherCases.INPUTS_ALONE && !standard.isEmpty());
    List<Pairing> site = new ArrayList<>(rest.isEmpty() ? List.of() : SitePairings.of(rest));
    List<Pairing> scratchPairs = site.stream().filter(Pairing::looksLikeScratchFiles).toList();
    site.removeIf(Pairing::looksLikeScratchFiles);
    scratch = found || !site.isEmpty() ? List.of() : scratchPairs;
    namedBySite =
        !found
            && (site.stream().anyMatch(Pairing::answered)
                || (standard.isEmpty() && !site.isEmpty()));
    unused = namedBySite ? List.of() : site.stream().filter(Pairing::answered).toList();
    for (Pairing pairing : namedBySite ? site : standard) {
      byName.computeIfAbsent(pairing.name(), any -> new ArrayList<>()).add(pairing);
      byLowerCase.computeIfAbsent(lower(pairing.name()), any -> new ArrayList<>()).add(pairing);
    }
  }

  /** Whether an input and its answer lie directly in the folder, or in its in and out folders. */
  public static boolean holdsPairs(Path folder) {
    List<String> files = new ArrayList<>();
    for (String name : names(folder)) {
      files.add(name);
      if (SitePairings.isInputOrAnswerFolder(name)) {
        names(folder.resolve(name)).forEach(inner -> files.add(name + "/" + inner));
      }
    }
    return anyPair(
        files.stream().filter(name -> !SitePairings.isInputOrAnswerFolder(name)).toList());
  }

  private static List<String> names(Path folder) {
    return List.of(Objects.requireNonNullElse(folder.toFile().list(), new String[0]));
  }

  /** Whether an input and its answer are among these paths. */
  public static boolean anyPair(List<String> files) {
    return StandardPairings.of(files).stream().anyMatch(Pairing::answered)
        || SitePairings.of(files).stream().anyMatch(Pairing::answered);
  }

  /** The name of everything that may be a case, by either way of pairing. */
  public static List<String> allNames(FolderScan scan) {
    Set<String> files = scan.files().keySet();
    return Stream.concat(
            StandardPairings.of(files).stream().filter(Pairing::answered),
            SitePairings.of(files).stream()
                .filter(one -> one.answered() || lower(one.input()).endsWith(".in")))
        .filter(one -> !one.looksLikeScratchFiles())
        .map(Pairing::name)
        .toList();
  }

  /** The names of all inputs, in natural order. */
  List<String> names() {
    return List.copyOf(byName.keySet());
  }

  /** One of the cases, as an example, if they are named as a site names them. */
  Optional<Pairing> sitePairing() {
    return byName.values().stream()
        .flatMap(List::stream)
        .filter(one -> namedBySite && one.answered())
        .findFirst();
  }

  @Nullable Path input(String name) {
    Pairing found = pairing(name);
    return found == null ? null : files.get(found.input());
  }

  @Nullable Path answer(String name) {
    Pairing found = pairing(name);
    List<String> answers =
        found == null ? StandardPairings.answers(name, filesByLowerCase) : found.answers();
    return answers.isEmpty() ? null : files.get(only(answers, name));
  }

  private @Nullable Pairing pairing(String name) {
    List<Pairing> found =
        byName.getOrDefault(name, byLowerCase.getOrDefault(lower(name), List.of()));
    if (found.isEmpty()) {
      return null;
    }
    only(found.stream().map(Pairing::input).toList(), name);
    return found.get(0);
  }

  private String only(List<String> candidates, String name) {
    if (candidates.size() > 1) {
      throw new BadInputException(
          requireNonNull(files.get(candidates.get(0))),
          "and " + candidates.get(1) + " both belong to the case '" + name + "'; remove one");
    }
    return candidates.get(0);
  }

  /** What looks like a case or a part of one, but is not among the files that are used. */
  List<String> warnings(Set<Path> used) {
    List<String> warnings = new ArrayList<>();
    List<String> inputs =
        unused.stream()
            .map(Pairing::input)
            .filter(file -> !used.contains(files.get(file)))
            .toList();
    if (!inputs.isEmpty()) {
      warnings.add(
          FileNames.shown(root)
              + ": "
              + FolderEntries.some(inputs)
              + ": not judged, since files that are named so are cases only in a folder with no other cases");
    }
    for (Pairing pair : scratch) {
      warnings.add(
          FileNames.shown(root)
              + ": "
              + pair.input()
              + " is not a case, since "
              + String.join(" or ", pair.answers())
              + " may be a program's own output; if it is the answer, name the two 1.in and 1.ans");
    }
    Set<String> paired = new HashSet<>();
    unused.forEach(pair -> paired.addAll(pair.answers()));
    List<String> answers =
        files.keySet().stream()
            .filter(
                file ->
                    lower(file).endsWith(".ans")
                        && !used.contains(files.get(file))
                        && !paired.contains(file))
            .toList();
    if (!answers.isEmpty()) {
      warnings.add(
          FileNames.shown(root) + ": there is no input for " + FolderEntries.some(answers));
    }
    return warnings;
  }

  private static String lower(String name) {
    return name.toLowerCase(Locale.ROOT);
  }
}
