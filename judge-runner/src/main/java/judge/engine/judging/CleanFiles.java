package judge.engine.judging;

import static java.util.Objects.requireNonNull;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.function.Supplier;
import judge.support.files.FileNames;
import judge.support.files.Folders;
import judge.support.files.JudgeFaultException;
import judge.support.files.LfStream;
import judge.support.files.Scratch;
import judge.support.files.TextFiles;

/**
 * Gives programs a case's files without the byte-order mark and CRLF that an editor may have added.
 */
public final class CleanFiles {
  private final Scratch scratch;

  CleanFiles(Scratch scratch) {
    this.scratch = scratch;
  }

  /** The file itself if it is clean or raw, and otherwise a clean copy in the folder. */
  public Path of(Path file, boolean raw, Supplier<Path> folder) {
    try {
      return raw || isClean(file) ? file : clean(TextFiles.open(file), newFile(folder.get()));
    } catch (IOException e) {
      throw new JudgeFaultException("cannot prepare " + FileNames.shown(file), e);
    }
  }

  /** A copy for a program that could write to it, cleaned unless the case is raw. */
  Path privateCopy(Path file, boolean raw, Path folder) throws IOException {
    Path copy =
        Files.createDirectory(folder.resolve(FileNames.base(scratch.newPath())))
            .resolve(FileNames.base(file));
    if (raw || isClean(file)) {
      copy(file, copy);
    } else {
      clean(TextFiles.open(file), copy);
    }
    return copy;
  }

  /** Copies a file to where a program, sandboxed or not, can read it. */
  public static void copy(Path file, Path target) {
    try {
      Files.createDirectories(requireNonNull(target.getParent()));
      Folders.open(
          Files.copy(file, target, StandardCopyOption.REPLACE_EXISTING), /* write= */ false);
    } catch (IOException e) {
      throw new JudgeFaultException("cannot copy " + FileNames.shown(file), e);
    }
  }

  /** As for a case's file, but a byte-order mark that a solution printed is part of its output. */
  Path ofOutput(Output output, boolean raw, Path folder) throws IOException {
    Path copy = newFile(folder);
    try (InputStream in = output.content().open()) {
      Files.copy(raw ? in : new LfStream(in), copy);
    }
    return copy;
  }

  private static boolean isClean(Path file) throws IOException {
    try (InputStream in = new FileInputStream(file.toFile())) {
      byte[] buffer = new byte[Math.max(1, Math.min(in.available(), 65536))];
      int count = in.read(buffer);
      if (count > 0 && TextFiles.mayStartMark(buffer[0])) {
        return false;
      }
      while (count > 0 && !LfStream.hasReturn(buffer, 0, count)) {
        count = in.read(buffer);
      }
      return count <= 0;
    }
  }

  private Path newFile(Path folder) {
    return folder.resolve(FileNames.base(scratch.newPath()) + ".txt");
  }

  private static Path clean(InputStream from, Path copy) throws IOException {
    try (InputStream in = new LfStream(from)) {
      Files.copy(in, copy);
    }
    return copy;
  }
}
