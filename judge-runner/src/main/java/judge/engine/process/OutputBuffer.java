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
import org.apache.commons.io.input.BoundedInputStream;
import org.jspecify.annotations.Nullable;

/**
 * A program's output: in memory while it is small, then in a scratch file, and never past a limit.
 */
public final class OutputBuffer implements AutoCloseable {
  public static final int MAX_IN_MEMORY = 256 * 1024;

  private final Scratch scratch;
  private final long limit;
  private final ByteArrayOutputStream memory = new ByteArrayOutputStream();
  private @Nullable Path file;
  private @Nullable OutputStream disk;
  private long offered;
  private Runnable release = () -> {};

  public OutputBuffer(Scratch scratch, long limit) {
    this.scratch = scratch;
    this.limit = limit;
  }

  /** The start of a file that a program has written, which is released on closing. */
  public static OutputBuffer ofFile(Scratch scratch, Path file, long size, Runnable release) {
    OutputBuffer buffer = new OutputBuffer(scratch, size);
    buffer.file = file;
    buffer.offered = size;
    buffer.release = release;
    return buffer;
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
    try {
      if (size() > MAX_IN_MEMORY && disk == null) {
        Path spilled = scratch.newPath();
        OutputStream stream = Files.newOutputStream(spilled);
        file = spilled;
        disk = stream;
        release =
            () -> {
              IOUtils.closeQuietly(stream);
              Folders.delete(spilled);
            };
        memory.writeTo(stream);
      }
      (disk == null ? memory : disk).write(bytes, 0, kept);
    } catch (IOException e) {
      throw new JudgeFaultException("cannot keep a program's output in the scratch folder", e);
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
        : file.toFile().length() <= limit
            ? Files.newInputStream(file)
            : BoundedInputStream.builder().setPath(file).setMaxCount(limit).get();
  }

  /** The first bytes, as text. */
  public String text(int most) {
    try (InputStream in = open()) {
      return SafeText.decode(in.readNBytes(most));
    } catch (IOException e) {
      throw new JudgeFaultException("cannot read a program's output", e);
    }
  }

  @Override
  public void close() {
    release.run();
    release = () -> {};
  }
}
