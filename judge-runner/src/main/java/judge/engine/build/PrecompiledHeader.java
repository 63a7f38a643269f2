package judge.engine.build;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import judge.support.files.AtomicFile;
import judge.support.files.Folders;
import judge.support.text.Units;

/**
 * Keeps GCC's precompiled form of the header that most contest C++ starts with, which is otherwise
 * most of its compile time.
 */
final class PrecompiledHeader {
  private static final String HEADER = "everything.h";
  // The header alone takes about a quarter of this.
  private static final long MIN_CACHE = 400 * Units.MIB;

  private PrecompiledHeader() {}

  /**
   * The header to put before the sources, if that would change nothing but the time taken.
   *
   * @param compile compiles the given words in place of sources, in a folder, and says if that
   *     worked
   */
  static Optional<Path> header(
      Cache cache,
      Language language,
      Toolchain toolchain,
      Staging staging,
      String build,
      BiPredicate<Path, List<String>> compile) {
    if (language.precompile().isEmpty()
        || cache.bound() < MIN_CACHE
        || !staging.files().values().stream()
            .filter(Staging.Staged::unit)
            .allMatch(unit -> startsWith(unit, language.precompile()))) {
      return Optional.empty();
    }
    String identity = language.precompile() + language.compile() + toolchain;
    // Making it costs more than one build saves, so it waits for a second program that wants it.
    if (cache.get(new CacheKey().add("first " + identity), any -> build).note().equals(build)) {
      return Optional.empty();
    }
    CacheKey key = new CacheKey().add(identity);
    toolchain.programs().values().forEach(key::addStamp);
    Cache.Entry entry =
        cache.get(
            key,
            folder -> {
              AtomicFile.write(
                  folder.resolve(HEADER), "#include <" + language.precompile() + ">\n");
              boolean made =
                  compile.test(folder, List.of("-c", "-x", "c++-header", HEADER))
                      && folder
                          .resolve("program")
                          .toFile()
                          .renameTo(folder.resolve(HEADER + ".gch").toFile());
              Folders.open(folder, false);
              return made ? HEADER : "";
            });
    return entry.note().isEmpty() ? Optional.empty() : Optional.of(entry.folder().resolve(HEADER));
  }

  /**
   * A macro or pragma before the include would bear on the header, so only comments may precede it.
   */
  private static boolean startsWith(Staging.Staged unit, String header) {
    Matcher text =
        Pattern.compile("\\s+|//[^\\\\\n]*\n|/\\*(?s:.*?)\\*/")
            .matcher(new String(unit.content(), ISO_8859_1));
    while (text.lookingAt()) {
      text.region(text.end(), text.regionEnd());
    }
    return text.usePattern(
            Pattern.compile("#[ \t]*include[ \t]*[<\"]" + Pattern.quote(header) + "[>\"]"))
        .lookingAt();
  }
}
