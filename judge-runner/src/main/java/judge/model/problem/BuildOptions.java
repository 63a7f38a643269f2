package judge.model.problem;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How one source is to be built.
 *
 * @param flags more words for the compiler, which come after all others
 * @param language the id or package code of a language to use whatever the extensions say
 * @param encoding the character set of the source's files
 * @param sourcePath folders that hold the headers, modules or classes that it uses
 * @param linked more sources to compile and link with it, such as a grader
 * @param ownFolder a folder around the source all of whose files are its author's, so that a
 *     sandboxed build may take them too
 * @param byLanguage changes to the table of languages, by a language's usual file extension
 */
@RecordBuilder
public record BuildOptions(
    Set<Mode> modes,
    List<String> flags,
    @Nullable String language,
    Charset encoding,
    List<Path> sourcePath,
    List<Path> linked,
    @Nullable Path ownFolder,
    Map<String, BuildOverrides> byLanguage)
    implements BuildOptionsBuilder.With {
  public static final BuildOptions DEFAULT =
      new BuildOptions(Set.of(), List.of(), null, UTF_8, List.of(), List.of(), null, Map.of());

  /** What can be switched on. */
  public enum Mode {
    /** Sanitizers, assertions and warnings. */
    DEBUG,
    /** A debug build defines ONLINE_JUDGE all the same. */
    KEEP_ONLINE_JUDGE,
    /** A debug build does not define LOCAL. */
    NO_LOCAL,
    /** It is somebody else's, so the user's own library is not on its path. */
    NO_USERS_LIBRARY,
    /** The build is cancelled once it has asked for what speeds up later ones. */
    ONLY_ASK_FOR_AIDS,
    /** The build never waits for an aid to be made, since it is of use only if it ends soon. */
    NO_WAIT_FOR_AIDS,
    /**
     * The other files in its folder are not its own, as when each is another student's or another
     * submission of a package.
     */
    ALONE
  }

  public boolean has(Mode mode) {
    return modes.contains(mode);
  }

  public BuildOptions with(Mode mode) {
    Set<Mode> more = EnumSet.of(mode);
    more.addAll(modes);
    return withModes(Set.copyOf(more));
  }

  /** These options on top of others, such as those that a problem has for its own programs. */
  public BuildOptions over(BuildOptions base) {
    Map<String, BuildOverrides> overrides = new HashMap<>(base.byLanguage);
    overrides.putAll(byLanguage);
    return new BuildOptions(
        Stream.concat(modes.stream(), base.modes.stream()).collect(Collectors.toSet()),
        Stream.concat(base.flags.stream(), flags.stream()).toList(),
        language == null ? base.language : language,
        encoding.equals(UTF_8) ? base.encoding : encoding,
        Stream.concat(sourcePath.stream(), base.sourcePath.stream()).toList(),
        Stream.concat(linked.stream(), base.linked.stream()).toList(),
        ownFolder,
        overrides);
  }

  /** The same options, with these in place of any earlier overrides for the language. */
  public BuildOptions withOverrides(String extension, BuildOverrides overrides) {
    Map<String, BuildOverrides> more = new HashMap<>(byLanguage);
    more.put(extension, overrides);
    return withByLanguage(Map.copyOf(more));
  }
}
