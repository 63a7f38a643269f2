package judge.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipFile;
import judge.support.files.FileNames;

/** Tells a zip from other files, and looks into one. */
public final class ZipArchive {
  private ZipArchive() {}

  public static boolean isOne(Path file) {
    String extension = FileNames.extension(file);
    return (extension.equalsIgnoreCase("zip") || extension.equalsIgnoreCase("kpp"))
        && Files.isRegularFile(file);
  }

  /** The names of a zip's first entries, up to the limit; none if it cannot be read. */
  static List<String> names(Path zip) {
    try (ZipFile file = new ZipFile(zip.toFile(), ISO_8859_1)) {
      return file.stream()
          .limit(Unpacker.MAX_ENTRIES)
          .map(entry -> entry.getName().replace('\\', '/'))
          .toList();
    } catch (IOException e) {
      return List.of();
    }
  }
}
