package judge.command.grade;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import judge.engine.compile.language.Language;
import judge.engine.judging.Session;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.files.Folders;
import org.jspecify.annotations.Nullable;

/** All that one student handed in. What cannot be read becomes a note, and stops nothing. */
final class StudentFiles {
  private static final int MAX_ENTRIES = StudentArchive.MAX_ENTRIES;

  // What operating systems, editors and compilers leave behind.
  private static final Pattern LITTER =
      Pattern.compile(
          "(?is)\\..*|.*~|__MACOSX|__pycache__|node_modules|venv|cmake-build-.*|Thumbs\\.db|desktop\\.ini|.*\\.(class|o|obj|pyc|iml|dSYM)");

  final List<StudentFile> sources = new ArrayList<>();

  /** Files in no known language. */
  final List<StudentFile> others = new ArrayList<>();

  /** The folders within the student's own. */
  final List<StudentFile> folders = new ArrayList<>();

  /** Why some of what was handed in could not be looked at. */
  final List<String> unread = new ArrayList<>();

  @Nullable SiteName site;
  boolean late;

  private final Session session;
  private final Starter starter;
  private final StudentArchive archives;
  private int entries;
  private @Nullable Path gathered;

  StudentFiles(Session session, Starter starter, Charset names) {
    this.session = session;
    this.starter = starter;
    archives = new StudentArchive(names);
  }

  /**
   * Puts a file that a course site renamed beside the student's others, under the name by which
   * they know it.
   */
  void gather(Path file, String shown, String name, String otherName) {
    gathered = gathered == null ? session.scratch().newPath() : gathered;
    Path copy =
        Stream.of(name, otherName, shown)
            .map(gathered::resolve)
            .filter(free -> !Files.exists(free))
            .findFirst()
            .orElseThrow();
    try {
      Files.createDirectories(gathered);
      addFile(
          new StudentFile(Files.copy(file, copy), shown, FileNames.stem(copy), /* loose= */ false));
    } catch (IOException e) {
      unread.add(shown + " cannot be read: " + FileNames.reason(e));
    }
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
    if (starter.holds(file.path())) {
      return;
    } else if (StudentArchive.isOne(file.path())) {
      addArchive(file);
    } else if (isSource(session, file.path())) {

      sources.add(file);
    } else {
      others.add(file);
    }
  }

  void addFolder(Path folder, String shown) {
    walk(folder, shown, Folders.real(folder));
  }

  private void addArchive(StudentFile archive) {
    Path folder = session.scratch().newPath();
    try {
      archives.unpack(archive.path(), folder);
    } catch (BadInputException e) {
      unread.add(archive.shown() + " was not opened: " + cause(e, archive.path()));
      return;
    }
    if (!archive.loose()) {
      folders.add(
          new StudentFile(
              folder,
              archive.shown(),
              archive.name().replaceFirst("\\.tar$", ""),
              /* loose= */ false));
    }
    addFolder(folder, archive.shown());
  }

  private void walk(Path folder, String shown, Path home) {
    List<Path> found;
    try {
      found = entries(folder);
    } catch (BadInputException e) {
      unread.add(shown + " cannot be read: " + cause(e, folder));
      return;
    }
    // Files first, so that a huge folder of libraries does not use up the limit before them.
    for (Path entry : found.stream().sorted(Comparator.comparing(Files::isDirectory)).toList()) {
      String path = shown + "/" + name(entry);
      if (++entries > MAX_ENTRIES) {
        if (entries == MAX_ENTRIES + 1) {
          unread.add(
              "only the first " + MAX_ENTRIES + " files were looked at, which end before " + path);
        }
        return;
      } else if (Files.isSymbolicLink(entry)
          && !(Files.isRegularFile(entry) && Folders.real(entry).startsWith(home))) {
        unread.add(
            path
                + " is a link to something other than the student's own files, and was not followed");
      } else if (Files.isDirectory(entry)) {
        folders.add(new StudentFile(entry, path, FileNames.base(entry), /* loose= */ false));
        walk(entry, path, home);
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
