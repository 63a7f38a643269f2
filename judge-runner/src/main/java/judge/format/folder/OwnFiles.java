package judge.format.folder;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import judge.format.KnownWords;
import judge.format.ProblemFormat;
import judge.format.companion.CphTests;
import judge.model.problem.Problem;
import judge.model.spec.Spec;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.files.Folders;
import judge.support.files.YamlNode;
import judge.support.text.SafeText;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;

/**
 * What belongs to one source alone in a folder that may hold a whole round: its tests in cph, and
 * the cases, settings, spec, brute force and generator that are named after it.
 */
public final class OwnFiles {
  private static final Pattern HELPER = Pattern.compile("(?is)(?:(.+)[-_])?(brute|naive|gen)");
  private static final Pattern MISNAMED =
      Pattern.compile("(?i)(?!cases\\.ya?ml$)[^.]+\\.ya?ml(\\.txt)?");

  private final @Nullable Path source;
  private final Path home;
  private final List<Path> entries;
  private final List<Path> sources;
  private final Optional<Path> cph;
  private final CaseOwners owners;
  private final boolean indexed;
  private final boolean oneProblem;
  private final String name;
  private final List<String> cases;
  private final Set<String> foreign;

  /**
   * @param shared the folder's cases.yaml; null if it has none
   * @param cases the names of all the folder's cases
   */
  OwnFiles(ProblemFormat.Source from, @Nullable YamlNode shared, List<String> cases) {
    Path folder = from.folder();
    Path typed = from.solution() == null ? null : from.solution().toAbsolutePath().normalize();
    boolean unpacked = !folder.equals(from.location());
    boolean belongs =
        typed != null
            && !unpacked
            && Files.isRegularFile(typed)
            && (Folders.real(typed).startsWith(Folders.real(folder))
                || folder.startsWith(typed.resolveSibling("")));
    this.cases = cases;
    source = belongs ? typed : null;
    home = source == null ? folder : source.resolveSibling("");
    indexed = shared != null;
    oneProblem = shared != null && declaresOneProblem(shared);
    entries = Folders.list(home);
    sources =
        entries.stream()
            .filter(file -> !unpacked && !FileNames.base(file).startsWith("."))
            .filter(
                file ->
                    file.equals(source)
                        || (from.table().isSource(file) && Files.isRegularFile(file)))
            .toList();
    List<Path> attempts = sources.stream().filter(file -> !isHelper(file)).toList();
    owners = new CaseOwners(attempts, oneProblem ? List.of() : cases);
    name = source == null ? onlyProblem(attempts) : problemOf(FileNames.stem(source));
    cph = findCph();
    foreign = cases.stream().filter(this::isForeign).collect(Collectors.toSet());
  }

  /** Those of a problem that is a plain folder. */
  public static Optional<OwnFiles> of(Problem problem) {
    return problem.caseStore() instanceof FolderCaseStore store
        ? Optional.of(store.own())
        : Optional.empty();
  }

  /** Whether it is named as a brute force or a generator is, and so is nobody's attempt. */
  public static boolean isHelper(Path source) {
    return HELPER.matcher(FileNames.stem(source)).matches();
  }

  /**
   * Whether the source's problem has tests in cph or settings of its own, in the source's folder.
   */
  public static boolean areBeside(Path source) {
    Path home = source.toAbsolutePath().resolveSibling("");
    String stem = FileNames.stem(source);
    return CasesYaml.in(home, stem + ".") != null
        || (Files.isDirectory(home.resolve(".cph"))
            && Folders.list(home).stream()
                .filter(
                    file ->
                        FileNames.stem(file).equalsIgnoreCase(stem)
                            || CaseOwners.isAttemptAt(FileNames.stem(file), stem))
                .anyMatch(file -> CphTests.fileFor(file).isPresent()));
  }

  /** Any other cases.yaml may hold what all the problems of a round share. */
  private static boolean declaresOneProblem(YamlNode index) {
    return Stream.of("solution", "solutions", "subtasks").anyMatch(key -> index.get(key).present())
        || index.entries().stream().allMatch(entry -> entry.key().equalsIgnoreCase("version"));
  }

  private String problemOf(String stem) {
    Matcher helper = HELPER.matcher(stem);
    return helper.matches() && helper.group(1) != null
        ? helper.group(1)
        : owners.attemptedBy(stem).orElse(stem);
  }

  /** Empty if there are several, or none. */
  private String onlyProblem(List<Path> attempts) {
    List<String> stems = attempts.stream().map(FileNames::stem).distinct().toList();
    List<String> problems = owners.ofRound();
    if (problems.isEmpty()) {
      problems =
          stems.size() == 1
              ? stems
              : stems.stream().filter(stem -> CasesYaml.in(home, stem + ".") != null).toList();
    }
    return problems.size() == 1 ? problems.get(0) : "";
  }

  /** The source that the user named, if it lies with the folder's cases. */
  public @Nullable Path source() {
    return source;
  }

  /** Only a source that the user named, or that cph knows, has cases hidden from it. */
  boolean isForeign(String caseName) {
    return !oneProblem
        && (source != null || cph.isPresent())
        && owners.isForeign(caseName, name, indexed);
  }

  /** Says that some of the folder's cases are left out, if any are. */
  public Optional<String> remark() {
    return Optional.of(foreign.size())
        .filter(left -> left > 0)
        .map(
            left ->
                "running only the tests of "
                    + SafeText.line(name)
                    + "; "
                    + Units.count(left, "other case")
                    + " here "
                    + (left == 1 ? "is" : "are")
                    + " named for another problem");
  }

  /** The name that its files start with; empty if no one source is meant. */
  String name() {
    return name;
  }

  /**
   * Whether the folder holds other problems, or may come to, so that what is saved takes its name.
   */
  public boolean isOneOfRound() {
    return !oneProblem
        && !name.isEmpty()
        && (owners.hasTests(name)
            || !foreign.isEmpty()
            || (cases.isEmpty()
                && (owners.looksLikeRound() || index() != null || keys().has("spec")))
            || Files.isDirectory(home.resolve(".cph")));
  }

  /** Whether the source's name bears on how it is judged. */
  public boolean hasAny() {
    return isOneOfRound() || index() != null || cph.isPresent();
  }

  /** The source on whose cases this one is judged for want of any of its own. */
  Optional<String> lender() {

    if (source == null
        || oneProblem
        || owners.hasTests(FileNames.stem(source))
        || isHelper(source)) {
      return Optional.empty();
    } else if (owners.hasTests(name)) {
      return Optional.of(name);
    }
    List<Optional<String>> all =
        cases.stream().filter(one -> !foreign.contains(one)).map(owners::ownerOf).toList();
    return all.stream().allMatch(Optional::isPresent)
        ? all.stream().flatMap(Optional::stream).findFirst()
        : Optional.empty();
  }

  /** The problems among which the user has to choose before anything is saved. */
  List<String> choices() {
    return source == null && name.isEmpty() && !oneProblem ? owners.ofRound() : List.of();
  }

  /** The file in which cph keeps its tests. */
  public Optional<Path> cph() {
    return cph;
  }

  private Optional<Path> findCph() {
    return Stream.concat(
            Stream.ofNullable(source),
            sources.stream().filter(file -> FileNames.stem(file).equalsIgnoreCase(name)))
        .flatMap(file -> CphTests.fileFor(file).stream())
        .findFirst();
  }

  /** Whether cph's limits count, which they do not where a cases.yaml describes the one problem. */
  boolean takesSettingsFromCph() {
    return !oneProblem;
  }

  /** Its own cases.yaml, as C.cases.yaml. */
  @Nullable Path index() {
    return name.isEmpty() ? null : CasesYaml.in(home, name + ".");
  }

  /** The same, where it is or would be. */
  Path newIndex() {
    return Objects.requireNonNullElse(index(), home.resolve(name + "." + CasesYaml.NAME));
  }

  /** What its spec is called, or should be. */
  public static String specName(Problem problem) {
    return of(problem)
        .filter(OwnFiles::isOneOfRound)
        .map(own -> own.name + ".spec")
        .orElse(Spec.FILE_NAME);
  }

  /** Its spec, brute force and generator, as the keys that would name them. */
  YamlNode keys() {
    Map<String, Path> files = new HashMap<>();
    if (!oneProblem && !name.isEmpty()) {
      entries.stream()
          .filter(
              file ->
                  FileNames.base(file).equalsIgnoreCase(name + ".spec")
                      && file.toFile().length() > 0)
          .forEach(file -> files.put("spec", file));
      for (Path file : sources) {
        Matcher helper = HELPER.matcher(FileNames.stem(file));
        if (helper.matches() && name.equalsIgnoreCase(helper.group(1))) {
          files.putIfAbsent(
              helper.group(2).equalsIgnoreCase("gen") ? "generator" : "reference", file);
        }
      }
    }
    Map<String, String> keys = new HashMap<>();
    files.forEach((key, file) -> keys.put(key, FileNames.base(file)));
    return YamlNode.of(newIndex(), keys);
  }

  /** A misnamed index would leave its limits and checker out, unsaid. */
  void refuseMisnamedIndex() {
    KnownWords known = new KnownWords(CasesYaml.NAME, "");
    Pattern ownName = Pattern.compile("(?i)^" + Pattern.quote(name + "."));
    for (Path file : entries) {
      String typed = ownName.matcher(FileNames.base(file)).replaceFirst("");
      if (MISNAMED.matcher(typed).matches()) {
        Path index = typed.equals(FileNames.base(file)) ? CasesYaml.in(home) : index();
        known.check(typed, any -> index != null, cause -> new BadInputException(file, cause));
      }
    }
  }
}
