package judge.engine.compile;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What a finished build keeps with its entry in the cache.
 *
 * @param read the names of the copies that the compiler read; null if it does not say
 * @param outside the state of each file or folder that it used in place, which the entry's key
 *     cannot hold
 * @param onlyFolders if not empty, it serves only a source that has these folders to search
 * @param onlyCommand if not empty, it serves only the command that made it
 * @param hugeStatics whether its static data passes 2 GiB
 * @param warnings what the compiler printed, in a debug build
 * @param notes what the user should know about the build
 */
record BuildRecord(
    EntryPoint entry,
    @Nullable Set<String> read,
    Map<Path, String> outside,
    String onlyFolders,
    String onlyCommand,
    boolean hugeStatics,
    String warnings,
    List<String> notes) {
  private static final String FIELD = "\0";
  private static final String ITEM = "\1";
  private static final String UNSAID = "/";

  String format() {
    return String.join(
        FIELD,
        entry.main() + ITEM + entry.unit(),
        read == null ? UNSAID : String.join(ITEM, read),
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
    String[] entry = fields[0].split(ITEM, -1);
    List<String> files = items(fields[2]);
    List<String> states = items(fields[3]);
    Map<Path, String> outside = new LinkedHashMap<>();
    for (int i = 0; i < files.size(); i++) {
      outside.put(Path.of(files.get(i)), states.get(i));
    }
    return new BuildRecord(
        new EntryPoint(entry[0], entry[1]),
        fields[1].equals(UNSAID) ? null : Set.copyOf(items(fields[1])),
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

  /**
   * Of the given search folders and command, those that decide whether this build can be reused.
   */
  String scopeHere(String folders, String command) {
    return (onlyFolders.isEmpty() ? "" : folders) + (onlyCommand.isEmpty() ? "" : command);
  }

  boolean serves(String folders, String command) {
    return scopeHere(folders, command).equals(onlyFolders + onlyCommand);
  }

  /** The states that the files outside have now. */
  Map<Path, String> outsideNow() {
    Map<Path, String> now = new LinkedHashMap<>();
    outside.forEach((file, then) -> now.put(file, InputStates.of(file)));
    return now;
  }
}
