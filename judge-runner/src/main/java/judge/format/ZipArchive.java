package judge.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import judge.support.concurrency.Interruption;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.files.Folders;
import judge.support.files.JudgeFaultException;
import judge.support.text.Units;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import java.util.zip.ZipFile;
import org.apache.commons.io.IOUtils;

/** Tells a zip from other files, and looks into one. */
public final class ZipArchive {
 private ZipArchive() {}

 public static boolean isOne(Path file) {
    return (FileNames.hasExtension(file, "zip") || FileNames.hasExtension(file, "kpp"))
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

  /** Unpacks any zip, as {@link Unpacker} does with its usual limits. */
  public static Path unpack(Path zip, Path to, Charset charset) {
    return new Unpacker(charset).unpack(zip, to);
  }
}
