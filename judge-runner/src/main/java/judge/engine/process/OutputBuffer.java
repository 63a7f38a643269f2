package judge.engine.process;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import judge.support.files.Folders;
import judge.support.files.JudgeFaultException;
import judge.support.files.Scratch;
import judge.support.text.SafeText;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * A program's output: in memory while it is small, then in a scratch file, and never past a limit.
 */
public final class OutputBuffer implements AutoCloseable {
  private static final int MAX_IN_MEMORY = 256 * 1024;

  private final Scratch scratch;
  private final long limit;
  private final ByteArrayOutputStream memory = new ByteArrayOutputStream();
  private @Nullable Path file;
  private @Nullable OutputStream disk;
  private long offered;

  public OutputBuffer(Scratch scratch, long limit) {
    this.scratch = scratch;
    this.limit = limit;
  }

  /** A buffer that holds these bytes. */
  public static OutputBuffer of(Scratch scratch, byte[] bytes) {
    OutputBuffer buffer = new OutputBuffer(scratch, bytes.length);
    buffer.write(bytes, bytes.length);
    return buffer;
  }

  public void write(byte[] bytes, int length) {
    int kept = (int) Math.min(length, limit - size());
    offered += length;
    if (size() > MAX_IN_MEMORY) {
      file();
    }
    try {
      (disk == null ? memory : disk).write(bytes, 0, kept);
    } catch (IOException e) {
      throw unwritable(e);
    }
  }

  public boolean overflowed() {
    return offered > limit;
  }

  public long size() {
    return Math.min(offered, limit);
  }

  public InputStream open() throws IOException {
    return file == null
        ? new ByteArrayInputStream(memory.toByteArray())
        : Files.newInputStream(file);
  }

  /** The first bytes, as text. */
  public String text(int most) {
    try (InputStream in = open()) {
      return SafeText.decode(in.readNBytes(most));
    } catch (IOException e) {
      throw new JudgeFaultException("cannot read a program's output", e);
    }
  }

  /** The output as a file, which lasts until this is closed. */
  public Path file() {
    if (file == null) {
      file = scratch.newPath();
      try {
        disk = Files.newOutputStream(file);
        memory.writeTo(disk);
      } catch (IOException e) {
        throw unwritable(e);
      }
    }
    return file;
  }

  private JudgeFaultException unwritable(IOException e) {
    return new JudgeFaultException("cannot keep a program's output in " + file, e);
  }

  @Override
  public void close() {
    if (disk != null && file != null) {
      IOUtils.closeQuietly(disk);
      Folders.delete(file);
    }
  }
}
