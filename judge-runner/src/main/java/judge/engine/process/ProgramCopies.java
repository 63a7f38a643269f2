package judge.engine.process;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.Objects;
import judge.support.files.FileStates;
import judge.support.files.Folders;
import judge.support.files.JudgeFaultException;
import judge.support.files.Scratch;
import org.jspecify.annotations.Nullable;

/** A pool of copies of build folders. A copy serves one run at a time, until a run changes it. */
final class ProgramCopies {
  private static final int MAX_IDLE = 64;

  /** A copy, with the names, sizes and dates of its files as they were made. */
  record Copy(Path original, Path folder, String listing) {}

  private final Scratch scratch;
  private final Deque<Copy> idle = new ArrayDeque<>();
  private volatile boolean usable;

  ProgramCopies(Scratch scratch) {
    this.scratch = scratch;
    // A separator in the copy's path would split a class path.
    usable = !scratch.newPath().toString().contains(File.pathSeparator);
  }

  /** A copy of the folder, or null if programs cannot run from the scratch folder. */
  @Nullable Copy borrow(Path original) {
    synchronized (idle) {
      for (Iterator<Copy> copies = idle.iterator(); copies.hasNext(); ) {
        Copy copy = copies.next();
        if (copy.original().equals(original)) {
          copies.remove();
          return copy;
        }
      }
    }
    if (!usable) {
      return null;
    }
    // The suffix keeps the path from being the start of another scratch path.
    Path folder = Path.of(scratch.newPath() + "-program");
    try {
      copy(original, folder);
      return usable ? new Copy(original, folder, listing(folder.toFile())) : null;
    } catch (IOException e) {
      throw new JudgeFaultException("cannot copy a program to " + folder, e);
    }
  }

  void giveBack(Copy copy) {
    Copy dropped = copy;
    if (listing(copy.folder().toFile()).equals(copy.listing())) {
      synchronized (idle) {
        idle.addFirst(copy);
        dropped = idle.size() > MAX_IDLE ? idle.removeLast() : null;
      }
    }
    if (dropped != null) {
      Folders.delete(dropped.folder());
    }
  }

  private void copy(Path from, Path to) throws IOException {
    if (Files.isDirectory(from, LinkOption.NOFOLLOW_LINKS)) {
      Files.createDirectory(to);
      for (Path entry : Folders.list(from)) {
        copy(entry, to.resolve(entry.getFileName()));
      }
      return;
    }
    if (OperatingSystem.current() == OperatingSystem.MAC
        && Files.isExecutable(from)
        && Files.getFileStore(from).equals(Files.getFileStore(to.resolveSibling("")))) {
      // macOS scans a new file at its first launch, on the program's wall clock. A second name is
      // not a new file.
      Files.createLink(to, from);
    } else {
      CommonsExec.copyProgram(from, to);
    }
    if (!Files.isSymbolicLink(from) && Files.isExecutable(from) && !Files.isExecutable(to)) {
      // The scratch folder is on a file system mounted with noexec.
      usable = false;
    }
  }

  private static String listing(File folder) {
    StringBuilder listing = new StringBuilder();
    for (File entry : Objects.requireNonNullElse(folder.listFiles(), new File[0])) {
      boolean isFolder = entry.isDirectory() && !Files.isSymbolicLink(entry.toPath());
      listing.append(entry).append('\0');
      listing.append(isFolder ? listing(entry) : FileStates.sizeAndDate(entry)).append('\0');
    }
    return listing.toString();
  }
}
