package judge.support.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicLong;

/**
 * One private temporary folder that holds everything a command leaves behind, until it is closed.
 */
public final class Scratch implements AutoCloseable {
  private static final Set<Path> OPEN = ConcurrentHashMap.newKeySet();

  private static final long MIN_FREE = 16 * Folders.BLOCK;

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

  public Scratch(Environment environment) {
    Path temporary =
        environment
            .pathIn("TMPDIR")
            .filter(Files::isDirectory)
            .orElse(Path.of(System.getProperty("java.io.tmpdir")));
    // Not createTempDirectory: seeding its random names costs more than judging a small case.
    root =
        Folders.real(temporary)
            .resolve(ScratchLock.PREFIX + Long.toHexString(ThreadLocalRandom.current().nextLong()));
    try {
      Folders.createPrivate(Files.createDirectory(root));
    } catch (IOException e) {
      throw new JudgeFaultException("cannot make a scratch folder in " + temporary, e);
    }
    OPEN.add(root);
    lock = new ScratchLock(root);
    lock.sweepAbandoned(ScratchLock.PREFIX);
  }

  /** Has something that serves this command's programs ended along with the folder. */
  public void onClose(Runnable cleanUp) {
    cleanUps.add(cleanUp);
  }

  public static boolean anyOpen() {
    return !OPEN.isEmpty();
  }

  /** Whether the file goes away with a command. */
  public static boolean holds(Path file) {
    return OPEN.stream().anyMatch(file::startsWith);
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
    if (Folders.isEmpty(folder) && folder.toFile().canWrite()) {
      spares.add(folder);
    } else {
      Folders.delete(folder);
    }
  }

  /**
   * Fails if the disk may have been too full for a program that failed here, which is then not to
   * blame.
   *
   * @param needed how many bytes the program may have tried to write
   */
  public void requireSpace(long needed) {
    if (root.toFile().getUsableSpace() < needed + MIN_FREE && root.toFile().getTotalSpace() > 0) {
      throw new JudgeFaultException("no space left on the disk that holds " + root.getParent());
    }
  }

  @Override
  public void close() {
    cleanUps.forEach(Runnable::run);
    lock.deleteFolder();
    OPEN.remove(root);
  }
}
