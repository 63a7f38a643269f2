package judge.format.folder;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import judge.support.files.FileNames;
import judge.support.files.FileStates;
import judge.support.files.TextFiles;
import judge.support.text.Units;

/** The hidden file that names a new problem's starter, with its checksum as sha256sum writes it. */
public final class StarterMark {
  public static final String NAME = ".starter";

  private StarterMark() {}

  public static String of(String starter, byte[] content) {
    return HexFormat.of().formatHex(FileStates.newSha256().digest(content)) + "  " + starter + "\n";
  }

  /** Whether a source is still the starter that its problem was made with. */
  public static boolean isUntouched(Path source) {
    String mark = beside(source);
    return names(mark, source) && mark.startsWith(FileStates.sha256(source));
  }

  /** Whether it is a starter that the user has removed or renamed. */
  static boolean isGone(Path source) {
    return !Files.exists(source) && names(beside(source), source);
  }

  private static boolean names(String mark, Path source) {
    return mark.endsWith("  " + FileNames.base(source));
  }

  private static String beside(Path source) {
    Path mark = source.resolveSibling(NAME);
    return Files.isRegularFile(mark) ? TextFiles.read(mark, Units.KIB).strip() : "";
  }
}
