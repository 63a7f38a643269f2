package judge.engine.compile;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import judge.engine.cache.CacheKey;
import judge.engine.compile.staging.CopyLayout;
import judge.engine.compile.staging.SourceText;

/**
 * What a finished build keeps with its entry in the cache.
 *
 * @param main what stands for {main}
 * @param read the names of the copies that the compiler read
 * @param outside the state of each file that it read in place, which the entry's key cannot hold
 * @param onlyFolders if not empty, it serves only a source that has these folders to search
 * @param onlyCommand if not empty, it serves only the command that made it
 * @param hugeStatics whether its static data passes 2 GiB
 * @param warnings what the compiler printed, in a debug build
 * @param notes what the user should know about the build
 */
record BuildRecord(
    String main,
    Set<String> read,
    Map<Path, String> outside,
    String onlyFolders,
    String onlyCommand,
    boolean hugeStatics,
    String warnings,
    List<String> notes) {
  private static final String FIELD = "\0";
  private static final String ITEM = "\1";
  private static final Pattern SYSTEM =
      Pattern.compile(
          "/usr/(local/)?(include|lib\\w*)/.*|.*/(lib/(gcc|clang)|include/c\\+\\+|usr/include|[\\w-]*mingw\\w*/include|ucrt64/include)/.*");

  String format() {
    return String.join(
        FIELD,
        main,
        String.join(ITEM, read),
        outside.keySet().stream().map(Path::toString).collect(Collectors.joining(ITEM)),
        String.join(ITEM, outside.values()),
        onlyFolders,
        onlyCommand,
        String.valueOf(hugeStatics),
        warnings.replace(FIELD, ""),
        String.join(ITEM, notes));
  }

  static BuildRecord parse(String text) {
    String[] fields = text.split(FIELD, -1);
    List<String> files = items(fields[2]);
    List<String> states = items(fields[3]);
    Map<Path, String> outside = new LinkedHashMap<>();
    for (int i = 0; i < files.size(); i++) {
      outside.put(Path.of(files.get(i)), states.get(i));
    }
    return new BuildRecord(
        fields[0],
        Set.copyOf(items(fields[1])),
        outside,
        fields[4],
        fields[5],
        Boolean.parseBoolean(fields[6]),
        fields[7],
        items(fields[8]));
  }

  private static List<String> items(String field) {
    return field.isEmpty() ? List.of() : List.of(field.split(ITEM));
  }

  /** What it would have been limited to, had it been made for these folders by this command. */
  String scopeHere(String folders, String command) {
    return (onlyFolders.isEmpty() ? "" : folders) + (onlyCommand.isEmpty() ? "" : command);
  }

  boolean serves(String folders, String command) {
    return scopeHere(folders, command).equals(onlyFolders + onlyCommand);
  }

  /** The states that the files outside have now. */
  Map<Path, String> outsideNow() {
    Map<Path, String> now = new LinkedHashMap<>();
    outside.forEach((file, then) -> now.put(file, then.startsWith("#") ? hash(file) : stamp(file)));
    return now;
  }

  /** A user's file is hashed. For the system's many headers, size and time will do. */
  static String stateOf(Path file) {
    return isSystems(file) ? stamp(file) : hash(file);
  }

  static boolean isSystems(Path file) {
    return SYSTEM.matcher(CopyLayout.slashed(file.normalize())).matches();
  }

  private static String stamp(Path file) {
    return file.toFile().length() + " " + file.toFile().lastModified();
  }

  private static String hash(Path file) {
    return "#"
        + (Files.isRegularFile(file) && Files.isReadable(file)
            ? new CacheKey().add(SourceText.rawBytes(file)).finish()
            : "");
  }

  /** The files outside that are not the system's, with their hashes. */
  static Map<Path, String> usersFiles(Map<Path, String> states) {
    Map<Path, String> users = new LinkedHashMap<>(states);
    users.values().removeIf(state -> !state.startsWith("#"));
    return users;
  }
}
