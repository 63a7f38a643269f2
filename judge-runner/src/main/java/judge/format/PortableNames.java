package judge.format;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import judge.model.problem.CaseGroup;
import judge.support.files.FileNames;

/**
 * Names for a zip's entries on a file system that cannot hold them as they are: one that takes A.in
 * and a.in for the same file, or Windows, which reserves con.in and some characters. Such a name
 * gets a mark on disk, and its case keeps the name that it has in the zip.
 */
final class PortableNames {
  private static final Pattern RESERVED = Pattern.compile("(?i)(con|prn|aux|nul|com\\d|lpt\\d) *");
  private static final Pattern FORBIDDEN = Pattern.compile("[<>:\"|?*\\x01-\\x1f]|[. ]$");
  private static final Pattern MARK = Pattern.compile("~~(?:x(\\p{XDigit}{2})|\\d+)~");

  /** What a file system cannot do. */
  enum Limitation {
    IGNORES_CASE,
    WINDOWS_NAMES
  }

  private final Set<Limitation> limitations;
  // A number for each path up to its last part's first dot, so that an input and its answer get the
  // same mark.
  private final Map<String, Integer> numbers = new HashMap<>();
  private boolean marked;

  PortableNames(Set<Limitation> limitations) {
    this.limitations = limitations;
  }

  /** For the file system that holds this folder. */
  static PortableNames forFilesIn(Path folder) {
    if (FileNames.WINDOWS) {
      return new PortableNames(EnumSet.allOf(Limitation.class));
    }
    // A name without letters, such as a numbered scratch folder's, shows nothing.
    Path named = folder;
    while (named.getParent() != null
        && !(Files.exists(named) && FileNames.base(named).matches(".*[a-z].*"))) {
      named = named.getParent();
    }
    Path upper = named.resolveSibling(FileNames.base(named).toUpperCase(Locale.ROOT));
    return new PortableNames(
        named.getParent() != null && Files.exists(upper)
            ? Set.of(Limitation.IGNORES_CASE)
            : Set.of());
  }

  /** Finds the files that would replace each other. It comes before {@link #onDisk}. */
  void plan(List<String> files) {
    Set<String> seen = new HashSet<>();
    for (String file : limitations.contains(Limitation.IGNORES_CASE) ? files : List.<String>of()) {
      if (!seen.add(onDisk(file).toLowerCase(Locale.ROOT))) {
        numbers.putIfAbsent(file.replaceFirst("\\.[^/]*$", ""), numbers.size() + 1);
        seen.add(onDisk(file).toLowerCase(Locale.ROOT));
      }
    }
  }

  String onDisk(String name) {
    Integer number = numbers.get(name.replaceFirst("\\.[^/]*$", ""));
    String[] parts = name.split("/", -1);
    for (int i = 0; i < parts.length; i++) {
      if (i == parts.length - 1 && number != null) {
        parts[i] = withMark(parts[i], number);
      }
      if (limitations.contains(Limitation.WINDOWS_NAMES) && !parts[i].matches("\\.{0,2}")) {
        parts[i] =
            FORBIDDEN
                .matcher(parts[i])
                .replaceAll(found -> String.format("~~x%02x~", (int) found.group().charAt(0)));
        if (RESERVED.matcher(parts[i].split("\\.", 2)[0]).matches()) {
          parts[i] = withMark(parts[i], 0);
        }
      }
    }
    String changed = String.join("/", parts);
    marked |= !changed.equals(name);
    return changed;
  }

  private static String withMark(String part, int number) {
    return part.replaceFirst("\\.|$", "~~" + number + "~$0");
  }

  /** The text with every name as the zip has it. */
  String original(String text) {
    return !marked
        ? text
        : MARK.matcher(text)
            .replaceAll(
                mark ->
                    mark.group(1) == null
                        ? ""
                        : Matcher.quoteReplacement(
                            Character.toString(Integer.parseInt(mark.group(1), 16))));
  }

  CaseGroup restore(CaseGroup root) {
    return !marked ? root : root.map(one -> one.withName(original(one.name())));
  }
}
