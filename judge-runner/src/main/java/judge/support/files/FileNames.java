package judge.support.files;

import java.io.File;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Locale;
import java.util.regex.Pattern;

/** How paths and system errors are named to the user. */
public final class FileNames {

  /** Whether files are named, and kept from being replaced while open, as on Windows. */
  public static final boolean WINDOWS = File.separatorChar == '\\';

  private static final Pattern TEST_WORD =
      Pattern.compile(
          "(?i)(?<![a-z])((std)?in|inp|inputs?|(std)?out|outputs?|ans|answers?|samples?|tests?)(?![a-z])");

  private static final int MAX_NAMED = 3;

  private FileNames() {}

  /** Whether the name has a word such as "in" or "sample", as a contestant's own test file does. */
  public static boolean suggestsTest(Path file) {
    return TEST_WORD.matcher(base(file)).find();
  }

  /** The path as the user would type it: relative when it lies under the working folder. */
  public static String shown(Path path) {
    Path here = Path.of(System.getProperty("user.dir"));
    Path full = path.toAbsolutePath().normalize();
    if (full.equals(here)) {
      return ".";
    }
    return (full.startsWith(here) ? here.relativize(full) : full).toString();
  }

  /** The path as an argument, which cannot be taken for an option. */
  public static String argument(Path path) {
    String shown = shown(path);
    return shown.startsWith("-") ? Path.of(".").resolve(shown).toString() : shown;
  }

  /** The first few names, and how many more there are. */
  public static String some(Collection<String> names) {
    return String.join(", ", names.stream().limit(MAX_NAMED).toList())
        + (names.size() > MAX_NAMED ? " and " + (names.size() - MAX_NAMED) + " more" : "");
  }

  /** As {@link #some(Collection)}, for paths that are named from a folder. */
  public static String some(Path folder, Collection<Path> paths) {
    return some(paths.stream().map(path -> folder.relativize(path).toString()).toList());
  }

  /** A relative path with a slash between its parts, on every system. */
  public static String slashed(Path relative) {
    return relative.toString().replace(File.separatorChar, '/');
  }

  /** The last part of a path. */
  public static String base(Path path) {
    String text = path.toString();
    String name = text.substring(text.lastIndexOf(File.separatorChar) + 1);
    return name.isEmpty() || name.endsWith(".")
        ? String.valueOf(path.toAbsolutePath().normalize().getFileName())
        : name;
  }

  /** What follows the last dot of the file's name, as written; empty without one. */
  public static String extension(Path path) {
    String name = base(path);
    int dot = name.lastIndexOf('.');
    return dot < 0 ? "" : name.substring(dot + 1);
  }

  /** Whether the file's extension is the given lower-case one, in any letter case. */
  public static boolean hasExtension(Path path, String extension) {
    return extension(path).toLowerCase(Locale.ROOT).equals(extension);
  }

  /** The file's name without its extension. */
  public static String stem(Path path) {
    String name = base(path);
    int dot = name.lastIndexOf('.');
    return dot < 0 ? name : name.substring(0, dot);
  }

  /** The file beside this one that has its stem and the given extension. */
  public static Path beside(Path file, String extension) {
    return file.resolveSibling(stem(file) + "." + extension);
  }

  /** Whether both paths lead to one existing file, by links of either kind. */
  public static boolean isSameFile(Path one, Path other) {
    try {
      return Files.exists(one) && Files.isSameFile(one, other);
    } catch (IOException e) {
      return false;
    }
  }

  /** The system's reason in words: several exceptions carry only the path. */
  public static String reason(IOException e) {
    if (e instanceof NoSuchFileException) {
      return "no such file or folder";
    } else if (e instanceof AccessDeniedException) {
      return "permission denied";
    } else if (e instanceof NotDirectoryException || e instanceof FileAlreadyExistsException) {
      return "a file is in the way";
    } else if (e instanceof FileSystemException failure && failure.getReason() != null) {
      return failure.getReason();
    }
    return e.getMessage() == null ? e.getClass().getSimpleName() : e.getMessage();
  }
}
