package judge.command.grade;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import judge.engine.compile.language.Language;
import judge.engine.judging.Session;
import judge.format.ZipArchive;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.files.Folders;
import judge.support.text.Units;

/** All that one student handed in. What cannot be read becomes a note, and stops nothing. */
final class StudentFiles {
  private static final int MAX_ENTRIES = 2000;
  private static final long MAX_UNPACKED_BYTES = 64 * Units.MIB;

  // What operating systems, editors and compilers leave behind.
  private static final Pattern LITTER =
      Pattern.compile(
          "(?is)\\..*|.*~|__MACOSX|__pycache__|node_modules|venv|cmake-build-.*|Thumbs\\.db|desktop\\.ini|.*\\.(class|o|obj|pyc|iml|dSYM)");

  final List<StudentFile> sources = new ArrayList<>();

  /** Files in no known language. */
  final List<StudentFile> others = new ArrayList<>();

  /** The folders within the student's own. */
  final List<StudentFile> folders = new ArrayList<>();

  final List<String> notes = new ArrayList<>();

  private final Session session;
  private int entries;
  private long unpackedBytes;

  StudentFiles(Session session) {
    this.session = session;
  }

  /** A file's name. One that is not UTF-8 is percent-encoded, so that two such names stay apart. */
  static String name(Path file) {
    String name = FileNames.base(file);
    return name.contains("\ufffd") ? file.toUri().getRawPath().replaceAll(".*/(?=.)|/$", "") : name;
  }

  static List<Path> entries(Path folder) {
    return Folders.list(folder).stream()
        .filter(entry -> !LITTER.matcher(FileNames.base(entry)).matches())
        .toList();
  }

  static boolean isSource(Session session, Path file) {
    String extension = FileNames.extension(file);
    return Files.isRegularFile(file)
        && session.languages().all().stream()
            .map(Language::extensions)
            .anyMatch(
                known ->
                    known.contains(extension)
                        || known.contains(extension.toLowerCase(Locale.ROOT)));
  }

  void addFile(StudentFile file) {
    if (isSource(session, file.path())) {

      sources.add(file);
    } else {
      others.add(file);
    }
  }

  void addFolder(Path folder, String shown) {
    walk(folder, shown, Folders.real(folder));
  }

  void addZip(Path zip, String shown) {

    Path folder = session.scratch().newPath();
    try {
      requireRoom(zip);
      ZipArchive.unpack(zip, folder);
    } catch (BadInputException e) {
      notes.add(shown + " was not opened: " + cause(e, zip));
      return;
    }
    addFolder(folder, shown);
  }

  /** A student's zips share a limit far below a package's, so that one cannot fill the disk. */
  private void requireRoom(Path zip) {
    try (ZipFile file = new ZipFile(zip.toFile(), ISO_8859_1)) {
      long bytes = (long) file.stream().mapToDouble(ZipEntry::getSize).sum();
      if (bytes > MAX_UNPACKED_BYTES - unpackedBytes || file.size() > MAX_ENTRIES) {
        throw new BadInputException(
            zip,
            "a student's zips may hold "
                + Units.size(MAX_UNPACKED_BYTES)
                + " and "
                + MAX_ENTRIES
                + " files");
      }
      unpackedBytes += bytes;
    } catch (IOException e) {
      throw new BadInputException(zip, "is not a zip that can be read: " + FileNames.reason(e));
    }
  }

  private void walk(Path folder, String shown, Path home) {
    List<Path> found;
    try {
      found = entries(folder);
    } catch (BadInputException e) {
      notes.add(shown + " cannot be read: " + cause(e, folder));
      return;
    }
    // Files first, so that a huge folder of libraries does not use up the limit before them.
    for (Path entry : found.stream().sorted(Comparator.comparing(Files::isDirectory)).toList()) {
      String path = shown + "/" + name(entry);
      if (++entries > MAX_ENTRIES) {
        if (entries == MAX_ENTRIES + 1) {
          notes.add(
              "only the first " + MAX_ENTRIES + " files were looked at, which end before " + path);
        }
        return;
      } else if (Files.isSymbolicLink(entry)
          && !(Files.isRegularFile(entry) && Folders.real(entry).startsWith(home))) {
        notes.add(
            path
                + " is a link to something other than the student's own files, and was not followed");
      } else if (Files.isDirectory(entry)) {
        folders.add(new StudentFile(entry, path, FileNames.base(entry), /* loose= */ false));
        walk(entry, path, home);
      } else if (ZipArchive.isOne(entry)) {
        addZip(entry, path);
      } else {
        addFile(new StudentFile(entry, path, FileNames.stem(entry), /* loose= */ false));
      }
    }
  }

  /** The message without the path that leads it, which may be a scratch folder's. */
  static String cause(RuntimeException e, Path path) {
    return String.valueOf(e.getMessage()).replace(FileNames.shown(path) + ": ", "");
  }
}
