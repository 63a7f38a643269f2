package judge.command.run.watch;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import judge.engine.build.Imports;
import judge.engine.build.Language;
import judge.engine.build.Languages;
import judge.model.problem.Case;
import judge.model.problem.Problem;
import judge.model.problem.Solution;
import judge.model.problem.Tools;
import judge.support.files.FileNames;
import judge.support.files.Invocation;

/**
 * The files that a run depends on, and whether they have changed. They are polled by name, which
 * sees a save by renaming like any other, and works on network and container mounts too.
 */
final class WatchedFiles {
  private static final Set<String> CASE_FILES = Set.of("in", "ans", "yaml", "yml");

  // What editors keep beside a file while it is open or being saved, and the reports of a run.
  private static final Pattern LITTER =
      Pattern.compile("[.#].*|.*(~|\\.(tmp|bak|sw.|json|xml|html)|___jb_\\w+___)|\\d+");
  private static final int MAX_DEPTH = 12;

  /** A file, or a folder of which all files count, or only those of cases. */
  private record Root(Path path, boolean casesOnly) {}

  private final Map<Root, Map<Path, String>> stamps = new LinkedHashMap<>();

  /** Watches what judging this solution reads. */
  void add(Problem problem, Solution solution, Languages languages) {
    add(problem.location(), true);
    for (Case testCase : problem.cases()) {
      Stream.of(testCase.input(), testCase.answer())
          .filter(file -> file != null && !(file.startsWith(problem.folder()) && isCaseFile(file)))
          .forEach(file -> add(file, false));
    }
    Tools tools = problem.tools();
    List<Path> sources = new ArrayList<>(solution.sourcePath());
    Stream.concat(tools.checkers().stream(), Stream.ofNullable(tools.interactor()))
        .forEach(helper -> sources.add(helper.source()));
    Stream.of(solution.source(), tools.grader()).filter(Objects::nonNull).forEach(sources::add);
    // What was unpacked from a zip goes away with the run.
    sources.removeIf(
        source -> !Files.isDirectory(problem.location()) && source.startsWith(problem.folder()));
    for (String word : solution.command()) {
      Stream.of(word, word + ".class")
          .map(
              name ->
                  new File(name).isAbsolute()
                      ? new File(name)
                      : new File(Invocation.current().folder().toFile(), name))
          .filter(File::isFile)
          .forEach(file -> sources.add(file.toPath()));
    }
    for (Path source : sources) {
      Optional<Language> language =
          Files.isRegularFile(source) ? languages.of(source) : Optional.empty();
      language
          .map(known -> Imports.closure(source, known, any -> true))
          .orElse(List.of(source))
          .forEach(file -> add(file, false));
    }
  }

  private synchronized void add(Path path, boolean casesOnly) {
    stamps.computeIfAbsent(
        new Root(path.toAbsolutePath().normalize(), casesOnly), WatchedFiles::scan);
  }

  /** A file that has changed, come or gone since the last look, if any has. */
  synchronized Optional<Path> poll() {
    Set<Path> changed = new TreeSet<>();
    stamps.replaceAll(
        (root, before) -> {
          Map<Path, String> now = scan(root);
          Stream.concat(before.keySet().stream(), now.keySet().stream())
              .filter(file -> !Objects.equals(before.get(file), now.get(file)))
              .forEach(changed::add);
          return now;
        });
    return changed.stream().findFirst();
  }

  private static Map<Path, String> scan(Root root) {
    Map<Path, String> found = new HashMap<>();
    scan(root.path(), root.casesOnly(), 0, found);
    return found;
  }

  private static void scan(Path path, boolean casesOnly, int depth, Map<Path, String> found) {
    BasicFileAttributes file;
    try {
      file = Files.readAttributes(path, BasicFileAttributes.class);
    } catch (IOException e) {
      // It is between a deletion and a renaming, or gone: either way its stamp is missing.
      return;
    }
    if (file.isDirectory() && depth < MAX_DEPTH) {
      for (String name : Objects.requireNonNullElse(path.toFile().list(), new String[0])) {
        if (!name.startsWith(".")) {
          scan(path.resolve(name), casesOnly, depth + 1, found);
        }
      }
    } else if (depth == 0
        || (!LITTER.matcher(FileNames.base(path)).matches() && (!casesOnly || isCaseFile(path)))) {
      found.put(path, file.size() + " " + file.lastModifiedTime() + " " + file.fileKey());
    }
  }

  private static boolean isCaseFile(Path file) {
    // An .out may also be a compiled program, or something that each run writes.
    return CASE_FILES.contains(FileNames.extension(file).toLowerCase(Locale.ROOT))
        || (FileNames.hasExtension(file, "out")
            && Files.exists(file.resolveSibling(FileNames.stem(file) + ".in"))
            && !Files.exists(file.resolveSibling(FileNames.stem(file) + ".ans")));
  }
}
