package judge.support.files;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * Marks a scratch folder as in use. The system drops the lock when the judge dies, so a marked
 * folder that is not locked was left by a judge that was killed.
 */
final class ScratchLock {
  static final String PREFIX = "judge-";
  private static final String FILE = "judge.lock";
  // Closing any descriptor of a file drops this process's lock on it, so these are never opened.
  private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

  private final Path folder;
  private @Nullable RandomAccessFile file;

  ScratchLock(Path folder) {
    this.folder = folder;
    HELD.add(folder);
    try {
      file = new RandomAccessFile(folder.resolve(FILE).toFile(), "rw");
      // The mark is written under the lock, so a folder that is just being made is not swept.
      if (file.getChannel().tryLock() != null) {
        file.write('\n');
      }
    } catch (IOException e) {
      // A file system without locks leaves the folder unmarked, and so never swept.
      return;
    }
  }

  /**
   * Removes the folders of this prefix, beside this one, that this user's killed judges have left.
   */
  void sweepAbandoned(String prefix) {
    String[] names = folder.toFile().getParentFile().list();
    for (String name : Objects.requireNonNullElse(names, new String[0])) {
      if (name.startsWith(prefix)
          && name.substring(prefix.length()).matches("[0-9a-f]{1,16}")
          && isAbandoned(folder.resolveSibling(name))) {
        Folders.delete(folder.resolveSibling(name));
      }
    }
  }

  private boolean isAbandoned(Path other) {
    Path mark = other.resolve(FILE);
    try {
      if (HELD.contains(other)
          || !Files.isDirectory(other, LinkOption.NOFOLLOW_LINKS)
          || !Files.getOwner(other, LinkOption.NOFOLLOW_LINKS).equals(Files.getOwner(folder))
          || Files.size(mark) == 0) {
        return false;
      }
      try (FileChannel channel = FileChannel.open(mark, StandardOpenOption.WRITE)) {
        return channel.tryLock() != null;
      }
    } catch (IOException | OverlappingFileLockException e) {
      return false;
    }
  }

  /** Removes the folder. The mark goes last, in case the judge is killed meanwhile. */
  void deleteFolder() {
    for (String name : Objects.requireNonNullElse(folder.toFile().list(), new String[0])) {
      if (!name.equals(FILE)) {
        Folders.delete(folder.resolve(name));
      }
    }
    IOUtils.closeQuietly(file);
    Folders.delete(folder);
    HELD.remove(folder);
  }
}
