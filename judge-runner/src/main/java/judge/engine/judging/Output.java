package judge.engine.judging;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import judge.engine.check.Content;
import judge.engine.process.OutputBuffer;
import judge.support.files.AtomicFile;
import judge.support.files.JudgeFaultException;
import judge.support.files.LfStream;

/** A solution's output, whether it was printed or written to a file. */
public record Output(Content content, long size) {
  public static final Output EMPTY = of(new byte[0]);

  public static Output of(byte[] bytes) {
    return new Output(() -> new ByteArrayInputStream(bytes), bytes.length);
  }

  public static Output of(OutputBuffer printed) {
    return new Output(printed::open, printed.size());
  }

  public static Output of(Path file) {
    return new Output(() -> Files.newInputStream(file), file.toFile().length());
  }

  /** A file that a program has just written. On Windows its runtime turned each LF into CRLF. */
  public static Output ofWritten(Path file) {
    Output written = of(file);
    return File.separatorChar == '/'
        ? written
        : new Output(() -> new LfStream(Files.newInputStream(file)), written.size);
  }

  public byte[] bytes() {
    try (InputStream in = content.open()) {
      return in.readAllBytes();
    } catch (IOException e) {
      throw new JudgeFaultException("cannot read a program's output", e);
    }
  }

  public void copyTo(Path target) {
    AtomicFile.write(
        target,
        out -> {
          try (InputStream in = content.open()) {
            in.transferTo(out);
          }
        });
  }
}
