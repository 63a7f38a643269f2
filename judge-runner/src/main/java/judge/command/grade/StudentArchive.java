package judge.command.grade;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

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

  private final Charset names;
  private long bytes;

  StudentArchive(Charset names) {
    this.names = names;
  }

  static boolean isOne(Path file) {
    return Files.isRegularFile(file) && EXTENSION.matcher(FileNames.base(file)).find();
  }

  void unpack(Path archive, Path folder) {
    try {
      if (ZipArchive.isOne(archive)) {
        try (java.util.zip.ZipFile zip = new java.util.zip.ZipFile(archive.toFile(), ISO_8859_1)) {
          reserve(archive, (long) zip.stream().mapToDouble(ZipEntry::getSize).sum(), zip.size());
        }
        ZipArchive.unpack(archive, folder, names);
      } else if (FileNames.extension(archive).matches("(?i)xz|7z|rar")) {
        throw new BadInputException(
            archive, "only zip, tar, tar.gz and tar.bz2 are read; unpack it in its place");
      } else {
        untar(archive, Files.createDirectories(folder));
      }
    } catch (IOException | InvalidPathException e) {
      throw new BadInputException(archive, "is not an archive that can be read: " + e.getMessage());
    }
  }

  /** Only plain files are made, so that nothing is written through a link. */
  private void untar(Path archive, Path folder) throws IOException {
    String extension = FileNames.extension(archive).toLowerCase(Locale.ROOT);
    try (InputStream file = new BufferedInputStream(Files.newInputStream(archive));
        TarArchiveInputStream tar =
            new TarArchiveInputStream(
                extension.equals("tar")
                    ? file
                    : extension.equals("bz2")
                        ? new BZip2CompressorInputStream(file)
                        : new GZIPInputStream(file),
                names.name())) {
      int count = 0;
      for (TarArchiveEntry entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
        reserve(archive, entry.getRealSize(), ++count);
        Path place = folder.resolve(entry.getName()).normalize();
        if (!place.startsWith(folder)) {
          throw new BadInputException(
              archive, "the entry '" + entry.getName() + "' leads outside it");
        } else if (entry.isFile() && !entry.isSymbolicLink() && !entry.isLink()) {
          Files.createDirectories(requireNonNull(place.getParent()));
          Files.copy(tar, place, StandardCopyOption.REPLACE_EXISTING);
        }
      }
    }
  }

  private void reserve(Path archive, long more, int entries) {
    if (more > MAX_BYTES - bytes || entries > MAX_ENTRIES) {
      throw new BadInputException(
          archive,
          "a student's archives may hold "
              + Units.size(MAX_BYTES)
              + " and "
              + MAX_ENTRIES
              + " files");
    }
    bytes += more;
  }
}
