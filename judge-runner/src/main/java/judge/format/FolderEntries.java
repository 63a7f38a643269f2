package judge.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.files.Folders;
import judge.support.text.SafeText;

/** Looks into a problem's folders, so that what cannot be seen is an error and not an absence. */
public final class FolderEntries {
  private static final int MAX_HEAD = 256 * 1024;

  private FolderEntries() {}

  /** What is directly in a folder, sorted; nothing if there is no such folder. */
  public static List<Path> list(Path folder) {
    requireTarget(folder);
    List<Path> entries = Folders.list(folder);
    if (!entries.isEmpty()) {
      try {
        // A folder that may be listed but not entered would seem to hold no subfolders.
        Files.readAttributes(entries.get(0), BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
      } catch (AccessDeniedException e) {
        throw new BadInputException(folder, FileNames.reason(e));
      } catch (IOException e) {
        return Folders.list(folder);
      }
    }
    return entries;
  }

  /** Refuses a link that leads to nothing, or to where the user may not look. */
  public static void requireTarget(Path path) {
    if (Files.isSymbolicLink(path) && !Files.exists(path)) {
      throw new BadInputException(path, "is a link to nothing, or to what cannot be read");
    }
  }

  /** Refuses a file whose name cannot be handed to a program or written in a report. */
  public static void requireTextName(Path file) {
    boolean text;
    try {
      text = Path.of(file.toString()).equals(file);
    } catch (InvalidPathException e) {
      text = false;
    }
    if (!text) {
      throw new BadInputException(file, "its name, or its folder's, is not valid UTF-8; rename it");
    }
  }

  /**
   * The start of a file as text, to tell what kind of file it is; empty if there is no such file.
   */
  public static String head(Path file) {
    requireTarget(file);
    if (!Files.isRegularFile(file)) {
      return "";
    }
    try (InputStream in = Files.newInputStream(file)) {
      // Without byte-order marks and zero bytes, the keywords of a UTF-16 file show as well.
      return new String(in.readNBytes(MAX_HEAD), UTF_8).replaceAll("[\\x00\ufeff\ufffd]", "");
    } catch (IOException e) {
      throw new BadInputException(file, FileNames.reason(e));
    }
  }

  /**
   * The path that a package's own file names, which need not exist.
   *
   * @throws IllegalArgumentException if it leads outside the package, by its text or through a link
   */
  public static Path inside(Path folder, String written) {
    Path path = folder.resolve(written.replace('\\', '/')).normalize();
    if (!path.startsWith(folder)
        || (Files.exists(path) && !Folders.real(path).startsWith(Folders.real(folder)))) {
      throw new IllegalArgumentException(
          "the path '" + SafeText.clip(written, 200) + "' leads outside the package");
    }
    return path;
  }
}
