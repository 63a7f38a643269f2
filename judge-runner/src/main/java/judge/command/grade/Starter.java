package judge.command.grade;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import judge.engine.cache.CacheKey;
import judge.support.files.BadInputException;
import judge.support.files.Folders;
import judge.support.files.TextFiles;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;

/**
 * The files that every student was given. One that comes back unchanged is not the student's work.
 */
final class Starter {
  private static final long MAX_BYTES = 4 * Units.MIB;

  private final Set<String> contents;

  Starter(@Nullable Path given) {
    if (given != null && !Files.exists(given)) {
      throw new BadInputException(given, "no such folder of starter files");
    }
    contents =
        Stream.ofNullable(given)
            .flatMap(
                path ->
                    Files.isDirectory(path) ? Folders.filesUnder(path).stream() : Stream.of(path))
            .flatMap(file -> content(file).stream())
            .collect(Collectors.toSet());
  }

  boolean holds(Path file) {
    return !contents.isEmpty() && content(file).filter(contents::contains).isPresent();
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
                    new String(TextFiles.bytes(file, MAX_BYTES), ISO_8859_1)
                        .replaceFirst("^\u00ef\u00bb\u00bf", "")
                        .replace("\r\n", "\n")
                        .strip())
                .finish());
  }
}
