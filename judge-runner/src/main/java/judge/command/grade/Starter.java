package judge.command.grade;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import judge.engine.cache.CacheKey;
import judge.engine.compile.staging.SourceText;
import judge.support.files.BadInputException;
import judge.support.files.Folders;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;

/**
 * The files that every student was given, as --starter names them or as the class's copies suggest.
 */
final class Starter {
  private static final long MAX_BYTES = 4 * Units.MIB;
  private static final int MIN_COPIES = 3;

  private final Set<String> given;
  private final Map<Path, String> contents = new HashMap<>();
  private final Map<List<String>, Set<StudentFiles>> holders = new HashMap<>();
  private final Map<List<String>, Boolean> halves = new ConcurrentHashMap<>();
  private final int students;

  Starter(@Nullable Path folder, Collection<StudentFiles> all) {
    if (folder != null && !Files.exists(folder)) {
      throw new BadInputException(folder, "no such folder of starter files");
    }
    given =
        Stream.ofNullable(folder)
            .flatMap(
                path ->
                    Files.isDirectory(path) ? Folders.filesUnder(path).stream() : Stream.of(path))
            .flatMap(file -> content(file).stream())
            .collect(Collectors.toSet());
    students = all.size();
    for (StudentFiles student : all) {
      for (StudentFile file : student.files) {
        content(file.path())
            .ifPresent(
                content -> {
                  contents.put(file.path(), content);
                  holders.computeIfAbsent(key(file), any -> new HashSet<>()).add(student);
                });
      }
    }
  }

  private List<String> key(StudentFile file) {
    return List.of(file.name(), contents.getOrDefault(file.path(), ""));
  }

  /** Whether it is unchanged from --starter. */
  boolean isGiven(StudentFile file) {
    return given.contains(contents.getOrDefault(file.path(), ""));
  }

  /**
   * The students who handed in this very file, if they are many and --starter does not say what
   * they were given.
   */
  Set<StudentFiles> manyWith(StudentFile file) {
    Set<StudentFiles> all = holders.getOrDefault(key(file), Set.of());
    return given.isEmpty() && all.size() >= MIN_COPIES && !file.name().isEmpty() ? all : Set.of();
  }

  /**
   * Whether half of those students have such a file too. The answer for a file is kept, since a
   * whole class may ask.
   */
  boolean halfOfThemHave(StudentFile file, Predicate<StudentFile> wanted) {
    return halves.computeIfAbsent(
        key(file),
        any ->
            2
                    * manyWith(file).stream()
                        .filter(student -> student.files.stream().anyMatch(wanted))
                        .count()
                >= manyWith(file).size());
  }

  /** Whether it is given, or most of the class has it. */
  boolean isHandout(StudentFile file) {
    return isGiven(file) || 2 * manyWith(file).size() > students;
  }

  /** Git and editors change line ends by themselves. */
  private static Optional<String> content(Path file) {
    return !Files.isRegularFile(file)
            || !Files.isReadable(file)
            || file.toFile().length() > MAX_BYTES
        ? Optional.empty()
        : Optional.of(
            new CacheKey()
                .add(
                    new String(SourceText.rawBytes(file), ISO_8859_1)
                        .replaceFirst("^\u00ef\u00bb\u00bf", "")
                        .replace("\r\n", "\n")
                        .strip())
                .finish());
  }
}
