package judge.command.add;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.AccessDeniedException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import judge.support.files.FileNames;
import judge.support.files.Folders;
import judge.support.files.JudgeFaultException;
import org.apache.commons.io.IOUtils;

/**
 * Lets one judge at a time write to a problem's folder. The system drops the lock when its holder
 * dies, and the holder removes the file, so it is neither stale nor in the user's way.
 */
final class FolderLock implements AutoCloseable {
  private static final Duration TIMEOUT = Duration.ofMinutes(2);

  private final Path file;

  // Closing any channel to a file drops the lock on it, so all stay open to the end.
  private final List<FileChannel> channels = new ArrayList<>();

  FolderLock(Path folder) {
    file = folder.resolve(".judge-lock");
    long deadline = System.nanoTime() + TIMEOUT.toNanos();
    try {
      while (!take()) {
        release();
        if (System.nanoTime() - deadline > 0) {
          throw new JudgeFaultException(
              "another judge is still writing to " + FileNames.shown(folder));
        }
        // A signal does not end this wait: after Ctrl-C a shrunk case is still to be saved.
        Thread.interrupted();
        LockSupport.parkNanos(20_000_000);
      }
    } catch (IOException e) {
      release();
      throw new JudgeFaultException("cannot lock " + FileNames.shown(file), e);
    }
  }

  private boolean take() throws IOException {
    try {
      if (open().tryLock() == null) {
        return false;
      }
      // The last holder may have removed the file since it was opened here. If the path still leads
      // to the locked file, a second lock overlaps the first.
      try {
        open().tryLock();
        return false;
      } catch (OverlappingFileLockException e) {
        return true;
      }
    } catch (AccessDeniedException e) {
      if (FileNames.WINDOWS) {
        // The last holder is deleting the file.
        return false;
      }
      throw e;
    }
  }

  private FileChannel open() throws IOException {
    FileChannel channel =
        FileChannel.open(
            file, StandardOpenOption.CREATE, StandardOpenOption.WRITE, LinkOption.NOFOLLOW_LINKS);
    channels.add(channel);
    return channel;
  }

  private void release() {
    channels.forEach(IOUtils::closeQuietly);
    channels.clear();
  }

  @Override
  public void close() {
    // Elsewhere the file goes while it is locked. Windows removes only a file that nobody has open.
    if (FileNames.WINDOWS) {
      release();
    }
    Folders.delete(file);
    release();
  }
}
