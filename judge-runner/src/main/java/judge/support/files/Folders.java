package judge.support.files;

import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;

/** Whole-folder operations. None follows a link out of the folder unless it says so. */
public final class Folders {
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

  /** Removes what it can of a file or folder, also where a program took permissions away. */
  public static void delete(Path path) {
    File file = path.toFile();
    if (file.delete() || !Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
      return;
    }
    file.setReadable(true);
    file.setWritable(true);
    file.setExecutable(true);
    for (String name : Objects.requireNonNullElse(file.list(), new String[0])) {
      delete(path.resolve(name));
    }
    file.delete();
  }

  /** The disk space under a path, counting a block for each entry. What vanishes counts nothing. */
  public static long size(Path path) {
    File file = path.toFile();
    long size = 4096;
    if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
      for (String name : Objects.requireNonNullElse(file.list(), new String[0])) {
        size += size(path.resolve(name));
      }
    } else if (!Files.isSymbolicLink(path)) {
      size += file.length();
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

  /** The path with its links resolved, or as it is when nothing is there. */
  public static Path real(Path path) {
    try {
      return path.toRealPath();
    } catch (IOException e) {
      return path.toAbsolutePath().normalize();
    }
  }
}
