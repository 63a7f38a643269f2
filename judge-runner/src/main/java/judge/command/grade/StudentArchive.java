package judge.command.grade;

import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import judge.format.Unpacker;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.text.Units;

/**
 * Unpacks one student's zips and tar files. They share a limit far below a package's, so that none
 * can fill the disk.
 */
final class StudentArchive {
  private static final Pattern EXTENSION =
      Pattern.compile("(?i)\\.(zip|tar|tgz|tar\\.(gz|bz2|xz)|7z|rar)$");

  /**
   * Tells the entries of a virtual environment's libraries and tools, or of a repository's history,
   * which are left out.
   */
  static final Predicate<String> NOT_WORK =
      Pattern.compile(
              "(^|/)((site-packages|\\.?venv/share|__pycache__|__MACOSX|\\.git)/|(bin/python[\\d.]*|\\.?venv/bin/[^.]*|lib64)$)")
          .asPredicate();

  static final int MAX_ENTRIES = 2000;
  private static final long MAX_BYTES = 64 * Units.MIB;

  private final Unpacker unpacker;

  StudentArchive(Charset names) {
    unpacker = new Unpacker(names, MAX_BYTES, MAX_ENTRIES, NOT_WORK);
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
