package judge.engine.process.linux;

import java.io.IOException;
import java.nio.file.Path;
import judge.engine.process.OutputBuffer;
import judge.support.files.JudgeFaultException;
import judge.support.files.Scratch;

/**
 * A file in memory for a program's input or output. A program behaves as it does under "&gt; file":
 * with a pipe, one that writes without blocking, as Node.js does, could lose the end of its output.
 */
final class MemoryFile implements AutoCloseable {
  private final int descriptor =
      (int) Libc.syscall(Libc.SYS_MEMFD_CREATE, new byte[1], Libc.MFD_CLOEXEC);

  MemoryFile() {
    if (descriptor < 0) {
      throw new JudgeFaultException("cannot make a file for a program: too many open files");
    }
  }

  static MemoryFile of(byte[] content) throws IOException {
    MemoryFile file = new MemoryFile();
    if (Libc.write(file.descriptor, content, content.length) != content.length) {
      file.close();
      throw new IOException(
          "there is no room for it in memory, or under the host's limit on files");
    }
    return file;
  }

  String path() {
    return Pipe.DESCRIPTORS + descriptor;
  }

  long size() {
    return Libc.lseek(descriptor, 0, Libc.SEEK_END);
  }

  /** Hands the content over, up to a limit. The result closes this file. */
  OutputBuffer take(Scratch scratch, long limit) {
    long size = Math.min(size(), limit);
    if (size > OutputBuffer.MAX_IN_MEMORY) {
      return OutputBuffer.ofFile(scratch, Path.of(path()), size, this::close);
    }
    byte[] bytes = new byte[(int) size];
    Libc.pread(descriptor, bytes, size, 0);
    close();
    return OutputBuffer.of(scratch, bytes);
  }

  @Override
  public void close() {
    Libc.close(descriptor);
  }
}
