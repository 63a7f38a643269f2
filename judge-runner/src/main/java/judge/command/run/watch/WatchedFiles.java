package judge.command.run.watch;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import judge.engine.compile.BuildInputs;
import judge.engine.compile.language.Languages;
import judge.format.folder.OwnFiles;
import judge.model.problem.Problem;
import judge.model.problem.Solution;
import judge.support.files.Environment;
import judge.support.files.FileNames;
import judge.support.files.FileStates;
import judge.support.files.Folders;
import judge.support.files.Scratch;

/**
 * The files that a run depends on, and whether they have changed. They are polled by name, which
 * sees a save by renaming like any other, and works on network and container mounts too.
 */
final class WatchedFiles {
  private static final Set<String> CASE_FILES = Set.of("in", "ans", "yaml", "yml", "toml");

  // What editors keep beside a file while it is open or being saved, and the reports of a run.
  private static final Pattern IGNORED =
      Pattern.compile("[.#].*|.*(~|\\.(tmp|bak|sw.|json|xml|html|csv)|___jb_\\w+___)|\\d+");
  private static final int MAX_DEPTH = 12;

  /** Something to look at, and what it showed last: a stamp for each file. */
  private record Probe(Supplier<Map<Path, String>> look, Map<Path, String> seen) {}

  private final Map<Object, Probe> probes = new LinkedHashMap<>();

  // What is unpacked from a zip goes away with the run.
  private final Set<Path> unpacked = new HashSet<>();
  private final Path usersFolder;
  private final Languages languages;
  private long runStarted;

  WatchedFiles(Environment environment) {
    usersFolder = environment.folder();
    languages = new Languages(environment);
  }

  synchronized void startRun() {
    runStarted = System.currentTimeMillis();
    unpacked.clear();
  }

  /** Watches what is known before anything is built: the cases, the settings and the sources. */
  synchronized void add(Problem problem, Solution solution) {
    if (problem.isZipped()) {
      unpacked.addAll(List.of(problem.folder(), Folders.real(problem.folder())));
    }
    Set<Path> cases = new HashSet<>();
    problem.cases().forEach(testCase -> cases.addAll(testCase.files()));
    // A new case is likely to be named as the others are.
    Set<String> shapes = cases.stream().map(WatchedFiles::shape).collect(Collectors.toSet());
    Predicate<Path> ofCases =
        file -> shapes.contains(shape(file)) || (isCaseFile(file) && !isIgnored(file));
    Path location = problem.location();
    watch(List.of(location), () -> scan(location, ofCases), /* replace= */ true);
    // What cph holds is written out for each run, and goes away with it.
    cases.stream()
        .filter(file -> !file.startsWith(location) && !Scratch.holds(file))
        .forEach(this::add);
    OwnFiles.of(problem).flatMap(OwnFiles::cph).ifPresent(this::add);
    problem.cases().stream()
        .flatMap(one -> Stream.ofNullable(one.recipe()))
        .flatMap(recipe -> Stream.ofNullable(recipe.generator()))
        .forEach(call -> call.dataFiles(problem.folder()).values().forEach(this::add));
    problem.tools().judges().forEach(this::add);
    Stream.of(solution.source(), problem.settingsFile())
        .filter(Objects::nonNull)
        .forEach(this::add);
    if (!solution.named() && !problem.hasFinishedSolution()) {
      // Which source is judged depends on those that lie there, and on whether a starter is
      // touched.
      watch(Map.entry("sources", location), () -> attempts(location), /* replace= */ false);
    }
    for (String word : solution.command()) {
      Stream.of(word, word + ".class")
          .map(
              name ->
                  new File(name).isAbsolute()
                      ? new File(name)
                      : new File(usersFolder.toFile(), name))
          .filter(File::isFile)
          .forEach(file -> add(file.toPath()));
    }
  }

  /** Watches what a build read, and the folders in which a new file would change it. */
  synchronized void add(BuildInputs inputs) {
    // A source folder is watched as a whole, less its reports.
    inputs.files().stream()
        .filter(
            file ->
                !(Files.isDirectory(inputs.source())
                    && file.startsWith(Folders.real(inputs.source()))
                    && isIgnored(file)))
        .forEach(
            file -> {
              long modified = file.toFile().lastModified();
              // It may have been saved between the build's reading it and now.
              if (add(file) && runStarted < modified && modified <= System.currentTimeMillis()) {
                requireNonNull(probes.get(file.toAbsolutePath().normalize())).seen().clear();
              }
            });
    List<Path> folders = inputs.folders().stream().filter(folder -> !isUnpacked(folder)).toList();
    if (!isUnpacked(inputs.source())) {
      watch(Set.of(inputs.source()), () -> entries(folders, inputs.wanted()), /* replace= */ true);
    }
  }

  /** Watches a file or a whole folder, and says whether it is new. */
  private boolean add(Path path) {
    Path full = path.toAbsolutePath().normalize();
    return !isUnpacked(full)
        && watch(full, () -> scan(full, file -> !isIgnored(file)), /* replace= */ false);
  }

  private boolean watch(Object key, Supplier<Map<Path, String>> look, boolean replace) {
    Probe old = probes.get(key);
    // A change that the old probe has yet to report must not be lost with it.
    if (old == null || (replace && old.look().get().equals(old.seen()))) {
      probes.put(key, new Probe(look, look.get()));
    }
    return old == null;
  }

  private boolean isUnpacked(Path path) {
    return unpacked.stream().anyMatch(path::startsWith);
  }

  /** A file that has changed, come or gone since the last look, if any has. */
  synchronized Optional<Path> poll() {
    Set<Path> changed = new TreeSet<>();
    probes.replaceAll(
        (key, probe) -> {
          Map<Path, String> now = probe.look().get();
          Stream.concat(probe.seen().keySet().stream(), now.keySet().stream())
              .filter(file -> !Objects.equals(probe.seen().get(file), now.get(file)))
              .forEach(changed::add);
          return new Probe(probe.look(), now);
        });
    return changed.stream().findFirst();
  }

  private Map<Path, String> attempts(Path folder) {
    return children(folder)
        .filter(file -> languages.isSource(file) && !isIgnored(file) && !OwnFiles.isHelper(file))
        .collect(Collectors.toMap(file -> file, FileStates::stamp));
  }

  /** Which of the wanted entries exist in the folders. */
  private static Map<Path, String> entries(List<Path> folders, Predicate<Path> wanted) {
    Map<Path, String> found = new HashMap<>();
    folders.stream()
        .flatMap(WatchedFiles::children)
        .filter(entry -> !isIgnored(entry))
        .filter(wanted)
        .forEach(entry -> found.put(entry, ""));
    return found;
  }

  private static Map<Path, String> scan(Path root, Predicate<Path> wanted) {
    Map<Path, String> found = new HashMap<>();
    scan(root, wanted, 0, found);
    return found;
  }

  private static void scan(Path path, Predicate<Path> wanted, int depth, Map<Path, String> found) {
    if (Files.isDirectory(path) && depth < MAX_DEPTH) {
      children(path).forEach(child -> scan(child, wanted, depth + 1, found));
    } else if ((depth == 0 || wanted.test(path)) && Files.exists(path)) {
      found.put(path, FileStates.stamp(path));
    }
  }

  private static Stream<Path> children(Path folder) {
    return Stream.of(Objects.requireNonNullElse(folder.toFile().list(), new String[0]))
        .filter(name -> !name.startsWith("."))
        .map(folder::resolve);
  }

  /** The path with the numbers in its name left out. */
  private static String shape(Path file) {
    return file.getParent() + "/" + FileNames.base(file).replaceAll("\\d+", "0");
  }

  private static boolean isIgnored(Path file) {
    return IGNORED.matcher(FileNames.base(file)).matches();
  }

  private static boolean isCaseFile(Path file) {
    // An .out may also be a compiled program, or something that each run writes.
    return CASE_FILES.contains(FileNames.extension(file).toLowerCase(Locale.ROOT))
        || (FileNames.hasExtension(file, "out")
            && Files.exists(FileNames.beside(file, "in"))
            && !Files.exists(FileNames.beside(file, "ans")));
  }
}
