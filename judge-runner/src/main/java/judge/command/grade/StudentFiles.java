package judge.command.grade;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.files.Folders;
import judge.support.files.Scratch;
import judge.support.files.TextFiles;
import org.jspecify.annotations.Nullable;

/** All that one student handed in. What cannot be read is listed, and stops nothing. */
final class StudentFiles {
  private static final int MAX_ENTRIES = StudentArchive.MAX_ENTRIES;
  // What operating systems, editors and compilers leave behind.
  private static final Pattern LITTER =
      Pattern.compile(
          "(?is)\\.(?!venv$).*|.*~|__MACOSX|__pycache__|node_modules|site-packages|cmake-build-.*|CMakeFiles|Thumbs\\.db|desktop\\.ini|.*\\.(class|o|obj|pyc|iml|dSYM)");
  private static final Pattern OF_A_VIRTUAL_ENVIRONMENT =
      Pattern.compile("(?i)bin|scripts|lib|lib64|include|share|etc");

  private static final Pattern ENVIRONMENTS_TOOL =
      Pattern.compile("(?i)(de)?activate.*|python.*|[^.]*|.*\\.(exe|dll|bat|ps1|pdb)");

  /**
   * Something that could not be looked at.
   *
   * @param why a sentence that starts with its name
   */
  record Unread(StudentFile file, String why) {}

  final List<StudentFile> files = new ArrayList<>();
  final List<Unread> unread = new ArrayList<>();
  @Nullable SiteName site;
  boolean late;

  private final Scratch scratch;
  private final StudentArchive archives;
  private final Set<String> uploaded = new HashSet<>();
  private int entries;
  private @Nullable Path gathered;

  StudentFiles(Scratch scratch, Charset names) {
    this.scratch = scratch;
    archives = new StudentArchive(names);
  }

  /**
   * Puts a file that a course site renamed beside the student's others, under the name by which
   * they know it. The latest upload has to come first.
   */
  void gather(Path file, String shown, String name, long upload) {
    gathered = gathered == null ? scratch.newPath() : gathered;
    boolean replaced = !uploaded.add(name.toLowerCase(Locale.ROOT)) && upload > 0;
    Path copy = gathered.resolve(Files.exists(gathered.resolve(name)) ? shown : name);
    StudentFile own = new StudentFile(copy, shown, name, List.of(), gathered, upload, replaced);
    try {
      Files.createDirectories(gathered);
      Files.copy(file, copy);
      addFile(own);
    } catch (IOException e) {
      unread.add(new Unread(own, shown + " cannot be read: " + FileNames.reason(e)));
    }
  }

  /** A file's name. One that is not UTF-8 is percent-encoded, so that two such names stay apart. */
  static String name(Path file) {
    String name = FileNames.base(file);
    return name.contains("\ufffd") ? file.toUri().getRawPath().replaceAll(".*/(?=.)|/$", "") : name;
  }

  static List<Path> entries(Path folder) {
    Path parent = folder.resolveSibling("");
    boolean ofEnvironment =
        OF_A_VIRTUAL_ENVIRONMENT.matcher(FileNames.base(folder)).matches()
            && (Files.exists(parent.resolve("pyvenv.cfg"))
                || FileNames.base(parent).matches("\\.?venv"));
    return Folders.list(folder).stream()
        .filter(
            entry ->
                !LITTER.matcher(FileNames.base(entry)).matches()
                    && (!ofEnvironment || isOwnScript(entry)))
        .toList();
  }

  /** Beginners save their work among an environment's scripts, each of which starts with #!. */
  private static boolean isOwnScript(Path file) {
    return !ENVIRONMENTS_TOOL.matcher(FileNames.base(file)).matches()
        && Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)
        && !TextFiles.start(file, 2).equals("#!");
  }

  void addFile(StudentFile file) {
    if (!Files.isRegularFile(file.path()) || !Files.isReadable(file.path())) {
      unread.add(new Unread(file, file.shown() + " is not a file that can be read"));
    } else if (StudentArchive.isOne(file.path())) {
      addArchive(file);
    } else {
      files.add(file);
    }
  }

  void addFolder(Path folder, String shown) {
    walk(StudentFile.of(folder, shown, "", folder), folder, folder);
  }

  private void addArchive(StudentFile archive) {
    Path folder = scratch.newPath();
    try {
      archives.unpack(archive.path(), folder);
    } catch (BadInputException e) {
      unread.add(
          new Unread(archive, archive.shown() + " was not opened: " + cause(e, archive.path())));
      return;
    }
    walk(archive, folder, folder);
  }

  private void walk(StudentFile folder, Path path, Path home) {
    List<Path> found;
    try {
      found = entries(path);
    } catch (BadInputException e) {
      unread.add(new Unread(folder, folder.shown() + " cannot be read: " + cause(e, path)));
      return;
    }
    // Files first, so that a huge folder of libraries does not use up the limit before them.
    for (Path entry : found.stream().sorted(Comparator.comparing(Files::isDirectory)).toList()) {
      StudentFile file = folder.entry(entry, home);
      if (file.name().equals("lib64") && Files.isSymbolicLink(entry)) {
        continue;
      } else if (++entries > MAX_ENTRIES) {
        if (entries == MAX_ENTRIES + 1) {
          unread.add(
              new Unread(
                  StudentFile.of(entry, file.shown(), "", home),
                  "only the first "
                      + MAX_ENTRIES
                      + " files were looked at, which end before "
                      + file.shown()));
        }
        return;
      } else if (Files.isSymbolicLink(entry)
          && !(Files.isRegularFile(entry) && Folders.real(entry).startsWith(home))) {
        unread.add(
            new Unread(
                file,
                file.shown()
                    + " is a link to something other than the student's own files, and was not followed"));
      } else if (Files.isDirectory(entry)) {
        walk(file, entry, home);
      } else {
        addFile(file);
      }
    }
  }

  /** The message without the path that leads it, which may be a scratch folder's. */
  static String cause(RuntimeException e, Path path) {
    return String.valueOf(e.getMessage()).replace(FileNames.shown(path) + ": ", "");
  }
}
