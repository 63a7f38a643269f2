package judge.command.grade;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import judge.format.Unpacker;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipEntry;
import judge.format.ZipArchive;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.text.Units;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;

/**
 * Unpacks one student's zips and tar files. They share a limit far below a package's, so that none
 * can fill the disk.
 */
final class StudentArchive {
  static final Pattern EXTENSION =
      Pattern.compile("(?i)\\.(zip|tar|tgz|tar\\.(gz|bz2|xz)|7z|rar)$");
  static final int MAX_ENTRIES = 2000;
  private static final long MAX_BYTES = 64 * Units.MIB;

  private final Unpacker unpacker;

 StudentArchive(Charset names) {
 unpacker = new Unpacker(names, MAX_BYTES, MAX_ENTRIES);
  }

  static boolean isOne(Path file) {
    return Files.isRegularFile(file) && EXTENSION.matcher(FileNames.base(file)).find();
  }

  void unpack(Path archive, Path folder) {
    if (FileNames.extension(archive).matches("(?i)xz|7z|rar")) {
      throw new BadInputException(
          archive, "only zip, tar, tar.gz and tar.bz2 are read; unpack it in its place");
    }
    unpacker.unpack(archive, folder);
  }
}
