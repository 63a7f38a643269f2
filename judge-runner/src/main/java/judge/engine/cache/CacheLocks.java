package judge.engine.cache;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import judge.support.concurrency.Interruption;
import org.jspecify.annotations.Nullable;

/**
 * Locks that judges sharing a cache take on its entries, as two bytes each of one file. The system
 * drops them when a judge dies, so none is ever stale.
 */
final class CacheLocks implements AutoCloseable {
  private final FileChannel file;

  CacheLocks(Path path) throws IOException {
    file =
        FileChannel.open(
            path, StandardOpenOption.CREATE, StandardOpenOption.READ, StandardOpenOption.WRITE);
    try {
      // Some network file systems have no locks; better to learn that now.
      file.lock(Long.MAX_VALUE - 1, 1, true).release();
    } catch (IOException e) {
      file.close();
      throw e;
    }
  }

  /** Keeps an entry from being evicted until these locks are closed. */
  void use(String entry) throws IOException {
    await(position(entry), true);
  }

  /** Waits until no other judge is writing the entry. */
  FileLock write(String entry) throws IOException {
    return await(position(entry) + 1, false);
  }

  /**
   * A lock under which the entry can be removed; null if some judge, this one included, uses it.
   */
  @Nullable FileLock evict(String entry) throws IOException {
    try {
      return file.tryLock(position(entry), 1, false);
    } catch (OverlappingFileLockException e) {
      return null;
    }
  }

  // Polled, because interrupting a thread that blocks on a lock would close the file and drop all.
  private FileLock await(long position, boolean shared) throws IOException {
    FileLock lock = file.tryLock(position, 1, shared);
    while (lock == null) {
      Interruption.pause(20);
      lock = file.tryLock(position, 1, shared);
    }
    return lock;
  }

  private static long position(String entry) {
    return 2 * Long.parseLong(entry.substring(0, 14), 16);
  }

  @Override
  public void close() throws IOException {
    file.close();
  }
}
