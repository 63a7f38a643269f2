package judge.command.export;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Comparator;
import judge.engine.compile.EntryPoint;
import judge.support.files.AtomicFile;
import judge.support.files.FileNames;
import judge.support.files.Folders;
import org.apache.commons.compress.archivers.zip.UnixStat;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;

/** Puts a finished export in place, as a folder or a zip. */
final class Archive {
  private Archive() {}

  static void publish(Path draft, Path out) {
    AtomicFile.publish(
        out,
        hidden -> {
          if (FileNames.extension(out).matches("(?i)zip|kpp")) {
            try (ZipArchiveOutputStream zip = new ZipArchiveOutputStream(hidden)) {
              add(zip, draft, "");
            }
          } else {
            copy(draft, hidden);
          }
        });
  }

  /**
   * DOMjudge finds a solution of several files by its folder's entry, and starts it at the first
   * file.
   */
  private static void add(ZipArchiveOutputStream zip, Path folder, String prefix)
      throws IOException {
    for (Path file :
        Folders.list(folder).stream()
            .sorted(Comparator.comparing(one -> !EntryPoint.isCalledMain(one)))
            .toList()) {
      boolean isFolder = Files.isDirectory(file);
      ZipArchiveEntry entry =
          new ZipArchiveEntry(prefix + FileNames.base(file) + (isFolder ? "/" : ""));
      entry.setUnixMode(
          (isFolder ? UnixStat.DIR_FLAG : UnixStat.FILE_FLAG)
              | (Files.isExecutable(file)
                  ? UnixStat.DEFAULT_DIR_PERM
                  : UnixStat.DEFAULT_FILE_PERM));
      zip.putArchiveEntry(entry);
      if (!isFolder) {
        Files.copy(file, zip);
      }
      zip.closeArchiveEntry();
      if (isFolder) {
        add(zip, file, entry.getName());
      }
    }
  }

  private static void copy(Path from, Path to) throws IOException {
    if (!Files.isDirectory(from)) {
      Files.copy(from, to, StandardCopyOption.COPY_ATTRIBUTES);
      return;
    }
    Files.createDirectory(to);
    for (Path entry : Folders.list(from)) {
      copy(entry, to.resolve(FileNames.base(entry)));
    }
  }
}
