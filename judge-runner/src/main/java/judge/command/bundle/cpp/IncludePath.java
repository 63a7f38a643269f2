package judge.command.bundle.cpp;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import judge.support.files.TextFiles;

/**
 * Finds local headers.
 *
 * @param roots the library folders, then the source's own, as in a build
 */
record IncludePath(List<Path> roots) {
  private static final Set<String> STANDARD =
      Set.of(TextFiles.resource("/judge/bundle/standard-headers.txt").split("\\s+"));

  /** A header's name as a directive writes it. */
  record Name(String path, boolean quoted) {
    static final Pattern WRITTEN = Pattern.compile("\"[^\"]+\"|<[^>]+>");

    /** The text holds one character for each byte of the file. */
    static Optional<Name> parse(String text) {
      Matcher name = WRITTEN.matcher(new String(text.getBytes(ISO_8859_1), UTF_8));
      return name.lookingAt()
          ? Optional.of(
              new Name(
                  name.group().substring(1, name.end() - 1).replace('\\', '/'),
                  text.startsWith("\"")))
          : Optional.empty();
    }

    /** Whether every judge with GCC can be expected to have it. */
    boolean isStandard() {
      return STANDARD.contains(path)
          || path.matches("(bits|ext|sys|tr[12]|experimental)/.*|\\w*intrin\\.h");
    }
  }

  /** A local copy of a standard header, as macOS users have of bits/stdc++.h, does not count. */
  Optional<Path> find(Name name, Path includer) {
    if (STANDARD.contains(name.path) && (!name.quoted || name.path.startsWith("bits/"))) {
      return Optional.empty();
    }
    Stream<Path> beside =
        name.quoted ? Stream.of(includer.toAbsolutePath().resolveSibling("")) : Stream.empty();
    try {
      return Stream.concat(beside, roots.stream())
          .map(folder -> folder.resolve(name.path))
          .filter(Files::isRegularFile)
          .findFirst();
    } catch (InvalidPathException e) {
      return Optional.empty();
    }
  }
}
