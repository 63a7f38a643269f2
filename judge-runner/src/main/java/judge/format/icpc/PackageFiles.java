package judge.format.icpc;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import judge.engine.compile.language.Languages;
import judge.format.FolderEntries;
import judge.format.FolderScan;
import judge.format.Remarks;
import judge.support.files.FileNames;

/** Which of the files in a package's folders count. */
final class PackageFiles {
  private static final Pattern HIDDEN = Pattern.compile("(?s)[.-].*");

  private PackageFiles() {}

  /** What is in a folder, but for hidden files. */
  static List<Path> entries(Path folder) {
    return FolderEntries.list(folder).stream()
        .filter(entry -> !HIDDEN.matcher(FileNames.base(entry)).matches())
        .toList();
  }

  /** The files and folders in a folder that are programs, and not headers or notes beside them. */
  static List<Path> programs(Path folder, Languages languages) {
    return entries(folder).stream()
        .filter(
            entry ->
                languages.mayBeProgram(entry)
                    && !(Files.isDirectory(entry) && entries(entry).isEmpty()))
        .toList();
  }

  /** Whether the format allows the entry's name. A case is judged whatever its name. */
  static boolean hasAllowedName(Path entry) {
    return FileNames.base(entry).matches("\\w[\\w.-]*");
  }

  /** Warns of a name for which Kattis would refuse the package. */
  static void checkName(Path entry, String shownFolder, Remarks remarks) {
    if (!hasAllowedName(entry)) {
      remarks.advise(
          shownFolder + "/" + FileNames.base(entry),
          "the format allows only letters, digits, _, . and - in a name, and no . or - at its start");
    }
  }

  /** The inputs at any depth under a folder, by their paths from it without the extension. */
  static Map<String, Path> inputs(Path folder) {
    Map<String, Path> inputs = new TreeMap<>();
    new FolderScan(folder, inner -> false)
        .files()
        .forEach(
            (name, file) -> {
              if (FileNames.hasExtension(file, "in")) {
                inputs.put(name.substring(0, name.length() - ".in".length()), file);
              }
            });
    return inputs;
  }
}
