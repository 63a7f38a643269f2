package judge.support.files;

import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;

/** Whole-folder operations. None follows a link out of the folder unless it says so. */
public final class Folders {
  /** The disk space that a file or folder is taken to need beside its content. */
  public static final long BLOCK = 4096;

  /** The most files that one program may have. */
  public static final int MAX_FILES = 10_000;

  private Folders() {}

  /** What is directly in a folder, sorted by name; nothing if there is no such folder. */
  public static List<Path> list(Path folder) {
    List<Path> entries = new ArrayList<>();
    if (Files.isDirectory(folder)) {
      try (DirectoryStream<Path> stream = Files.newDirectoryStream(folder)) {
        stream.forEach(entries::add);
      } catch (IOException e) {
        throw new BadInputException(folder, FileNames.reason(e));
      }
    }
    Collections.sort(entries);
    return entries;
  }

  /** Whether it is a folder that can be listed and holds nothing. */
  public static boolean isEmpty(Path folder) {
    String[] names = folder.toFile().list();
    return names != null && names.length == 0;
  }

  /** Removes what it can of a file or folder, also where a program took permissions away. */
  public static void delete(Path path) {
    File file = path.toFile();
    if (tryDelete(path) || !Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
      return;
    }
    file.setReadable(true);
    file.setWritable(true);
    file.setExecutable(true);
    entries(path).forEach(Folders::delete);
    tryDelete(path);
  }

  private static boolean tryDelete(Path path) {
    try {
      // File is the quicker, but cannot name a file whose name is not valid text.
      return path.toFile().delete() || Files.deleteIfExists(path);
    } catch (IOException e) {
      return false;
    }
  }

  /** What can be listed of a folder that a program may be changing. */
  private static List<Path> entries(Path folder) {
    List<Path> entries = new ArrayList<>();
    try (DirectoryStream<Path> stream = Files.newDirectoryStream(folder)) {
      stream.forEach(entries::add);
    } catch (IOException | DirectoryIteratorException e) {
      return entries;
    }
    return entries;
  }

  /** The disk space under a path, counting a block for each entry. What vanishes counts nothing. */
  public static long size(Path path) {
    BasicFileAttributes file;
    try {
      file = Files.readAttributes(path, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
    } catch (IOException e) {
      return 0;
    }
    long size = BLOCK + (file.isRegularFile() ? file.size() : 0);
    if (file.isDirectory()) {
      for (Path entry : entries(path)) {
        size += size(entry);
      }
    }
    return size;
  }

  /** Lets every user read what is under a path, and change it only with {@code write}. */
  public static void open(Path path, boolean write) {
    File file = path.toFile();
    if (Files.isSymbolicLink(path)) {
      return;
    }
    file.setReadable(true, false);
    file.setWritable(write, false);
    file.setWritable(true);
    if (file.canExecute()) {
      file.setExecutable(true, false);
    }
    for (String name : Objects.requireNonNullElse(file.list(), new String[0])) {
      open(path.resolve(name), write);
    }
  }

  /** Every plain file under a folder, leaving out hidden ones and links to folders. */
  public static List<Path> filesUnder(Path folder) {
    List<Path> found = new ArrayList<>();
    for (Path entry : list(folder)) {
      if (!FileNames.base(entry).startsWith(".") && Files.isRegularFile(entry)) {
        found.add(entry);
      } else if (!FileNames.base(entry).startsWith(".") && !Files.isSymbolicLink(entry)) {
        found.addAll(filesUnder(entry));
      }
      if (found.size() > MAX_FILES) {
        throw new BadInputException(
            folder, "holds more than " + MAX_FILES + " files, the limit for one program");
      }
    }
    return found;
  }

  /** Makes the folder if it is missing, and shuts other users out of it. */
  public static Path createPrivate(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    if (!FileNames.WINDOWS) {
      Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwx------"));
    }
    return folder;
  }

  /** The path with its links resolved, or as it is when nothing is there. */
  public static Path real(Path path) {
    try {
      return path.toRealPath();
    } catch (IOException e) {
      return path.toAbsolutePath().normalize();
    }
  }
}
