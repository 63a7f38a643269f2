package judge.engine.search;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Stream;
import judge.engine.cache.CacheKey;
import judge.support.files.AtomicFile;
import judge.support.files.BadInputException;
import judge.support.files.Environment;
import judge.support.files.Folders;
import judge.support.files.TextFiles;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;

/**
 * What the last search in a folder found and did not save.
 *
 * @param source the solution, where that tells which problem of a round is meant
 * @param reference the other solution that gave the search its answers, if there was one
 */
public record LastFind(
    Path problem, @Nullable Path source, @Nullable Path reference, CachedCase files, String note) {
  /**
   * It is noted under the user's folder and the problem's, so that searches elsewhere do not
   * replace it.
   */
  public void note(Environment environment) {
    String text =
        String.join(
            "\0",
            problem.toString(),
            Objects.toString(source, ""),
            files.input().toString(),
            Objects.toString(files.answer(), ""),
            Objects.toString(reference, ""),
            note);
    Stream.of(environment.folder(), problem)
        .forEach(folder -> AtomicFile.write(file(folder, environment), text));
  }

  public static LastFind in(Path folder, Environment environment) {
    Path file = file(folder, environment);
    String[] parts =
        Files.exists(file) ? TextFiles.read(file, Units.MIB).split("\0", -1) : new String[0];
    if (parts.length != 6 || !Files.exists(Path.of(parts[2]))) {
      throw new BadInputException(
          folder,
          "--last: no find of a search here is in the cache; run 'judge hack' or 'judge stress' first");
    }
    return new LastFind(
        Path.of(parts[0]),
        pathOrNull(parts[1]),
        pathOrNull(parts[4]),
        new CachedCase(Path.of(parts[2]), pathOrNull(parts[3])),
        parts[5]);
  }

  private static @Nullable Path pathOrNull(String text) {
    return text.isEmpty() ? null : Path.of(text);
  }

  private static Path file(Path folder, Environment environment) {
    return environment
        .cache()
        .resolve("finds")
        .resolve(new CacheKey().add(Folders.real(folder).toString()).finish());
  }
}
