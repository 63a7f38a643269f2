package judge.format.folder;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import judge.engine.compile.language.Languages;
import judge.format.FolderScan;
import judge.model.problem.Case;
import judge.model.problem.CaseStore;
import judge.model.problem.LeftOut;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.text.NaturalOrder;
import org.jspecify.annotations.Nullable;

/**
 * The inputs and answers under a folder. They are paired as NAME.in and NAME.ans, and what is left
 * as contest sites name them.
 */
public final class CaseFiles {

  private static final Pattern NUMBER = Pattern.compile("\\d+");

  private final Path root;
  private final Map<String, Path> files;
  private final Map<String, List<Pairing>> byName = new HashMap<>();
  private final Map<String, List<Pairing>> byLowerCase = new HashMap<>();
  private final Map<String, List<String>> filesByLowerCase = new HashMap<>();

  private final List<Pairing> scratch;
  private final boolean namedBySite;
  private @Nullable List<String> names;

  /** Whether a folder has cases already when none of its NAME.in files has an answer. */
  enum OtherCases {
    NONE,
    /** Each NAME.in is a case, as in an interactive problem. */
    INPUTS_ALONE,
    /** Its cases.yaml names inputs. */
    LISTED
  }

  CaseFiles(Path root, FolderScan scan, OtherCases others, Languages languages) {
    this.root = root;
    files = new LinkedHashMap<>(scan.files());
    files.values().removeIf(file -> languages.isSource(file) || Languages.isHeader(file));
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
    boolean sitePairs = site.stream().anyMatch(Pairing::answered);
    namedBySite = !found && (sitePairs || (standard.isEmpty() && !site.isEmpty()));
    for (Pairing pairing : namedBySite ? site : sitePairs ? together(standard, site) : standard) {
      byName.computeIfAbsent(pairing.name(), any -> new ArrayList<>()).add(pairing);
      byLowerCase.computeIfAbsent(lower(pairing.name()), any -> new ArrayList<>()).add(pairing);
    }
  }

  /** A site's pair whose name is taken goes by its input's file. */
  private static List<Pairing> together(List<Pairing> standard, List<Pairing> site) {
    Set<String> paired =
        site.stream().filter(Pairing::answered).map(Pairing::input).collect(Collectors.toSet());
    List<Pairing> all =
        new ArrayList<>(standard.stream().filter(pair -> !paired.contains(pair.input())).toList());
    Set<String> inputs = all.stream().map(Pairing::input).collect(Collectors.toSet());
    Set<String> names =
        all.stream().map(pair -> lower(pair.name())).collect(Collectors.toCollection(HashSet::new));
    site.stream()
        .filter(pair -> !inputs.contains(pair.input()))
        .forEach(
            pair ->
                all.add(
                    names.add(lower(pair.name()))
                        ? pair
                        : new Pairing(pair.input(), pair.input(), pair.answers())));
    return all;
  }

  /** Whether the file is an input or an answer, by its name and those around it. */
  public static boolean isCaseFile(Path file) {
    Path folder = file.resolveSibling("");
    Path top =
        SitePairings.isInputOrAnswerFolder(FileNames.base(folder))
            ? folder.resolveSibling("")
            : folder;
    String name = FileNames.slashed(top.relativize(file));
    List<String> near = filesIn(top);
    return FileNames.extension(file).matches("(?i)in|ans")
        || Stream.concat(StandardPairings.of(near).stream(), SitePairings.of(near).stream())
            .anyMatch(
                pair ->
                    pair.answers().size() == 1
                        && !pair.looksLikeScratchFiles()
                        && (pair.input().equals(name) || pair.answers().contains(name)));
  }

  /** Whether an input and its answer lie directly in the folder, or in its in and out folders. */
  public static boolean holdsPairs(Path folder) {
    return anyPair(filesIn(folder));
  }

  private static List<String> filesIn(Path folder) {
    List<String> files = new ArrayList<>();
    for (String name : names(folder)) {
      files.add(name);
      if (SitePairings.isInputOrAnswerFolder(name)) {
        names(folder.resolve(name)).forEach(inner -> files.add(name + "/" + inner));
      }
    }
    return files.stream().filter(name -> !SitePairings.isInputOrAnswerFolder(name)).toList();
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
  public static List<String> allNames(FolderScan scan, boolean answeredOnly) {
    Set<String> files = scan.files().keySet();
    return Stream.concat(
            StandardPairings.of(files).stream().filter(Pairing::answered),
            SitePairings.of(files).stream()
                .filter(
                    one -> one.answered() || (!answeredOnly && lower(one.input()).endsWith(".in"))))
        .filter(one -> !one.looksLikeScratchFiles())
        .map(Pairing::name)
        .toList();
  }

  /** The names of all inputs, in natural order. */
  List<String> names() {
    if (names == null) {
      names = byName.keySet().stream().sorted(new NaturalOrder()).toList();
    }
    return names;
  }

  /** Whether all its cases are named as a site names them. */
  boolean namedBySite() {
    return namedBySite;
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
    if (found.size() > 1) {
      only(found.stream().map(Pairing::input).toList(), name);
    }
    return found.isEmpty() ? null : found.get(0);
  }

  private String only(List<String> candidates, String name) {
    if (candidates.size() > 1) {
      throw new BadInputException(
          requireNonNull(files.get(candidates.get(0))),
          "and " + candidates.get(1) + " both belong to the case '" + name + "'; remove one");
    }
    return candidates.get(0);
  }

  /** The answers that have no input, given the files that the cases use. */
  List<LeftOut> leftOut(List<Case> cases) {
    List<LeftOut> found = new ArrayList<>();
    scratch.forEach(
        pair ->
            found.add(
                new LeftOut(
                    pair.name(),
                    FileNames.shown(root)
                        + ": "
                        + pair.input()
                        + " is not a case, since "
                        + String.join(" or ", pair.answers())
                        + " may be a program's own output; if it is the answer, name the two 1.in and 1.ans")));
    Set<Path> used = new HashSet<>();
    cases.forEach(one -> used.addAll(one.files()));
    if (used.containsAll(files.values())) {
      return found;
    }
    Set<String> shapes = new HashSet<>();
    Set<Path> stems = new HashSet<>();
    for (Case one : cases) {
      stems.add(one.input().resolveSibling(FileNames.stem(one.input())));
      Stream.ofNullable(one.answer()).forEach(answer -> shapes.add(shape(answer)));
    }
    files.forEach(
        (name, file) -> {
          boolean answer =
              !used.contains(file)
                  && (lower(name).endsWith(".ans")
                      || (shapes.contains(shape(file))
                          && !stems.contains(file.resolveSibling(FileNames.stem(file)))));
          if (answer && !Files.exists(CaseStore.pendingInput(file))) {
            found.add(
                new LeftOut(
                    name.replaceFirst("\\.\\w+$", ""),
                    FileNames.shown(root) + ": there is no input for " + name));
          }
        });
    return found;
  }

  /** What the answers of one series share. */
  private static String shape(Path file) {
    return file.getParent() + "/" + NUMBER.matcher(FileNames.base(file)).replaceAll("0");
  }

  private static String lower(String name) {
    return name.toLowerCase(Locale.ROOT);
  }
}
