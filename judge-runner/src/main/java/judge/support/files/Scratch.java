package judge.support.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;

/**
 * One private temporary folder that holds everything a command leaves behind, until it is closed.
 */
public final class Scratch implements AutoCloseable {
  private static final AtomicInteger OPEN = new AtomicInteger();

  private final Path root;
  private final Queue<Path> spares = new ConcurrentLinkedQueue<>();
  private final Queue<Runnable> cleanUps = new ConcurrentLinkedQueue<>();
  private final ScratchLock lock;
  private final AtomicLong names = new AtomicLong();

  /** A folder that is removed on closing. */
  public record Folder(Path path) implements AutoCloseable {
    @Override
    public void close() {
      Folders.delete(path);
    }
  }

  public Scratch() {
    Path temporary =
        UserFolders.fromEnvironment("TMPDIR")
            .filter(Files::isDirectory)
            .orElse(Path.of(System.getProperty("java.io.tmpdir")));
    // Not createTempDirectory: seeding its random names costs more than judging a small case.
    root =
        Folders.real(temporary)
            .resolve(ScratchLock.PREFIX + Long.toHexString(ThreadLocalRandom.current().nextLong()));
    try {
      if (root.getFileSystem().supportedFileAttributeViews().contains("posix")) {
        Files.createDirectory(
            root,
            PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
      } else {
        Files.createDirectory(root);
      }
    } catch (IOException e) {
      throw new JudgeFaultException("cannot make a scratch folder in " + temporary, e);
    }
    OPEN.incrementAndGet();
    lock = new ScratchLock(root);
    lock.sweepAbandoned();
  }

  /** Has something that serves this command's programs ended along with the folder. */
  public void onClose(Runnable cleanUp) {
    cleanUps.add(cleanUp);
  }

  public static boolean anyOpen() {
    return OPEN.get() > 0;
  }

  /** A path that nothing uses yet. */
  public Path newPath() {
    return root.resolve(Long.toString(names.incrementAndGet()));
  }

  public Folder newFolder() {
    try {
      return new Folder(Files.createDirectory(newPath()));
    } catch (IOException e) {
      throw new JudgeFaultException("cannot make a folder in " + root, e);
    }
  }

  /** An empty folder for one run, which must be given back. */
  public Path borrowFolder() {
    Path spare = spares.poll();
    return spare != null ? spare : newFolder().path();
  }

  /** Most runs leave their folder untouched, and looking is cheaper than making another. */
  public void giveBack(Path folder) {
    String[] left = folder.toFile().list();
    if (left != null && left.length == 0 && folder.toFile().canWrite()) {
      spares.add(folder);
    } else {
      Folders.delete(folder);
    }
  }

  /** Fails if the disk is full, which no program that ran here can be blamed for. */
  public void requireSpace() {
    if (root.toFile().getUsableSpace() == 0 && root.toFile().getTotalSpace() > 0) {
      throw new JudgeFaultException("no space left on the disk that holds " + root.getParent());
    }
  }

  @Override
  public void close() {
    cleanUps.forEach(Runnable::run);
    lock.deleteFolder();
    OPEN.decrementAndGet();
  }
}
