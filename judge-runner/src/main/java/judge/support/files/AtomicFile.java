package judge.support.files;

import java.io.BufferedOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.time.Duration;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** Writes a file so that a reader, or a crash, sees all of the old content or all of the new. */
public final class AtomicFile {
  private static final Duration MAX_WAIT_FOR_OPEN_FILE = Duration.ofSeconds(2);

  /** Produces a file's content. */
  public interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  /** Makes a file or a folder at an unused path. */
  public interface Draft {
    void makeAt(Path draft) throws IOException;
  }

  private AtomicFile() {}

  /**
   * Makes a new file or folder, which appears whole or not at all. It replaces nothing, and clears
   * the drafts that killed judges left beside it.
   */
  public static void publish(Path path, Draft content) {
    String prefix = "." + ScratchLock.PREFIX;
    Path hidden =
        path.toAbsolutePath()
            .resolveSibling(prefix + Long.toHexString(ThreadLocalRandom.current().nextLong()));
    try {
      ScratchLock lock = new ScratchLock(Files.createDirectories(hidden));
      try {
        lock.sweepAbandoned(prefix);
        content.makeAt(hidden.resolve("draft"));
        Files.move(hidden.resolve("draft"), path);
      } finally {
        lock.deleteFolder();
      }
    } catch (IOException e) {
      throw new BadInputException(path, FileNames.reason(e));
    }
  }

  private static Path draftBeside(Path path) {
    long unique = ThreadLocalRandom.current().nextLong();
    return path.resolveSibling(".judge-" + Long.toHexString(unique) + ".tmp");
  }

  public static void write(Path file, String text) {
    write(file, text.getBytes(StandardCharsets.UTF_8));
  }

  public static void write(Path file, byte[] bytes) {
    write(file, out -> out.write(bytes));
  }

  /** Makes missing folders, follows a link, and keeps the permissions of a file it replaces. */
  public static void write(Path file, Content content) {

    try {

      if (Files.isDirectory(file)) {
        throw new BadInputException(file, "is a folder; name a file");

      } else if (FileNames.WINDOWS && WindowsNames.isDevice(FileNames.base(file))) {
        try (OutputStream out = new FileOutputStream(FileNames.base(file))) {
          content.writeTo(out);
        }
      } else if (Files.exists(file)
          && (!Files.isRegularFile(file) || Descriptors.of(file).isPresent())) {
        // A pipe, a device or an open file must be written to, not replaced.
        try (OutputStream out = Files.newOutputStream(file, StandardOpenOption.APPEND)) {
          content.writeTo(out);
        }
      } else {
        replace(Files.exists(file) ? file.toRealPath() : file.toAbsolutePath(), content);
      }
    } catch (IOException e) {
      throw new JudgeFaultException("cannot write " + FileNames.shown(file), e);
    }
  }

  /** Refuses a path that {@link #write} could not write, so that no work is done for nothing. */
  public static void requireWritable(Path file) {
    Path existing = file.toAbsolutePath();
    while (!Files.exists(existing) && existing.getParent() != null) {
      existing = existing.getParent();
    }
    if (Files.isDirectory(file)) {
      throw new BadInputException(file, "is a folder; name a file");
    } else if (!Files.isWritable(existing)
        || (!Files.exists(file) && !Files.isDirectory(existing))) {
      throw new BadInputException(
          file, "cannot be written, because of " + FileNames.shown(existing));
    }
  }

  private static void replace(Path file, Content content) throws IOException {
    Path draft = draftBeside(file);
    if (!Files.isDirectory(draft.resolveSibling(""))) {
      Files.createDirectories(draft.resolveSibling(""));
    }
    try {
      try (OutputStream out =
          new BufferedOutputStream(Files.newOutputStream(draft, StandardOpenOption.CREATE_NEW))) {
        content.writeTo(out);
      }
      var old = Files.getFileAttributeView(file, PosixFileAttributeView.class);
      if (old != null && Files.exists(file)) {
        Files.setPosixFilePermissions(draft, old.readAttributes().permissions());
      }
      moveOver(draft, file);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  /**
   * Windows does not replace a file that is open. A virus scanner lets go of one after a moment.
   */
  private static void moveOver(Path draft, Path file) throws IOException {
    long deadline = System.nanoTime() + MAX_WAIT_FOR_OPEN_FILE.toNanos();
    while (true) {
      try {
        Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        return;
      } catch (FileSystemException e) {
        if (!FileNames.WINDOWS || !Files.exists(file)) {
          throw e;
        } else if (System.nanoTime() - deadline > 0) {
          throw new IOException("it is open in another program, and was left as it is", e);
        }
        LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(50));
      }
    }
  }
}
