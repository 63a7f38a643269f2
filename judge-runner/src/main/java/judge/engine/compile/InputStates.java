package judge.engine.compile;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import judge.engine.cache.CacheKey;
import judge.support.files.FileNames;
import judge.support.files.FileStates;
import judge.support.files.Folders;
import judge.support.text.Units;

/**
 * The states of the files and folders that a compiler used in place, which tell whether its build
 * still holds.
 */
public final class InputStates {
  /** The state of a folder that is too large to keep track of. */
  static final String UNKNOWN = "?";

  private static final String USERS_FILE = "#";
  private static final int MAX_ENTRIES = 20_000;
  private static final long MAX_HASHED_BYTES = 16 * Units.MIB;
  private static final Pattern LIBRARY =
      Pattern.compile("(?i).*\\.(a|o|so(\\.[\\d.]+)?|dylib|lib|dll|jar|class|rlib|rmeta|gch|pch)");
  private static final Pattern SYSTEM =
      Pattern.compile(
          "(/usr/(local/)?include|(/usr(/local)?)?/lib\\w*)(/.*)?|.*/(lib/(gcc|clang)|include/c\\+\\+|usr/include|[\\w-]*mingw\\w*/include|ucrt64/include)/.*");

  private InputStates() {}

  /**
   * A user's file is hashed. For the system's many headers, size and time will do. A folder's state
   * is the names in it, since a new file may hide one that was read.
   */
  static String of(Path path) {
    if (isSystems(path)) {
      return FileStates.sizeAndDate(path.toFile());
    } else if (Files.isDirectory(path)) {
      List<Path> entries = entries(path);
      return entries.size() > MAX_ENTRIES
          ? UNKNOWN
          : new CacheKey().add(entries.toString()).finish();
    }
    boolean hashed =
        Files.isRegularFile(path)
            && Files.isReadable(path)
            && path.toFile().length() <= MAX_HASHED_BYTES;
    return USERS_FILE + (hashed ? FileStates.checksum(path) : FileStates.stamp(path));
  }

  /** What a path on a compile line brings into the build: itself, and any compiled code in it. */
  static List<Path> inputsAt(Path path) {
    Stream<Path> libraries =
        isSystems(path)
            ? Stream.empty()
            : entries(path).stream()
                .filter(file -> LIBRARY.matcher(FileNames.base(file)).matches());
    return Stream.concat(Stream.of(path), libraries).toList();
  }

  /** What lies under a folder, also behind links, up to just past the limit. */
  public static List<Path> entries(Path folder) {
    List<Path> entries = new ArrayList<>(List.of(folder));
    Set<Path> seen = new HashSet<>();
    for (int i = 0; i < entries.size() && entries.size() <= MAX_ENTRIES; i++) {
      Path next = entries.get(i);
      if (Files.isDirectory(next) && Files.isReadable(next) && seen.add(Folders.real(next))) {
        Folders.list(next).stream()
            .filter(entry -> !FileNames.base(entry).startsWith("."))
            .forEach(entries::add);
      }
    }
    return entries.subList(1, entries.size());
  }

  static boolean isSystems(Path path) {
    return SYSTEM.matcher(FileNames.slashed(path.normalize())).matches();
  }

  /** The files that are not the system's, with their states. */
  static Map<Path, String> usersFiles(Map<Path, String> states) {
    Map<Path, String> users = new LinkedHashMap<>(states);
    users.values().removeIf(state -> !state.startsWith(USERS_FILE));
    return users;
  }
}
