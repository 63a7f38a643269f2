package judge.engine.judging;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Supplier;
import judge.support.files.FileNames;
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
      return raw || isClean(file) ? file : copy(TextFiles.open(file), folder.get());
    } catch (IOException e) {
      throw new JudgeFaultException("cannot prepare " + FileNames.shown(file), e);
    }
  }

  /** As for a case's file, but a byte-order mark that a solution printed is part of its output. */
  Path ofOutput(Path file, boolean raw, Path folder) throws IOException {
    return raw || isClean(file) ? file : copy(Files.newInputStream(file), folder);
  }

  private static boolean isClean(Path file) throws IOException {
    try (InputStream in = new FileInputStream(file.toFile())) {
      byte[] buffer = new byte[Math.max(1, Math.min(in.available(), 65536))];
      int count = in.read(buffer);
      // Every byte-order mark starts with a byte that is not ASCII.
      if (count > 0 && buffer[0] < 0) {
        return false;
      }
      while (count > 0 && !LfStream.hasReturn(buffer, 0, count)) {
        count = in.read(buffer);
      }
      return count <= 0;
    }
  }

  private Path copy(InputStream from, Path folder) throws IOException {
    Path copy = folder.resolve(FileNames.base(scratch.newPath()) + ".txt");
    try (InputStream in = new LfStream(from)) {
      Files.copy(in, copy);
    }
    return copy;
  }
}
