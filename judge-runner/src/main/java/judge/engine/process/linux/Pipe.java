package judge.engine.process.linux;

import judge.support.files.JudgeFaultException;

/** A pipe whose ends never block the judge. A program opens its own end, which does, by path. */
final class Pipe implements AutoCloseable {
  static final String DESCRIPTORS = "/proc/" + Libc.getpid() + "/fd/";

  private final int[] ends = new int[2];

  Pipe() {
    if (Libc.pipe2(ends, Libc.O_NONBLOCK | Libc.O_CLOEXEC) != 0) {
      throw new JudgeFaultException("cannot make a pipe: too many open files");
    }
    // A sandboxed program may be another user, and still open /dev/stdout.
    Libc.fchmod(ends[0], 0666);
  }

  /** Lets a program write far ahead of the judge, where the system allows it. */
  Pipe enlarged() {
    Libc.fcntl(ends[1], Libc.F_SETPIPE_SZ, 1 << 20);
    return this;
  }

  synchronized String path() {
    return DESCRIPTORS + ends[0];
  }

  synchronized int readEnd() {
    return ends[0];
  }

  synchronized int writeEnd() {
    return ends[1];
  }

  /** The count of bytes read: 0 at the end of the stream, -1 if none are there yet. */
  int read(byte[] into) {
    return (int) Libc.read(readEnd(), into, into.length);
  }

  /** The count of bytes written, or -1 if none fit. */
  synchronized int write(byte[] bytes) {
    return (int) Libc.write(ends[1], bytes, bytes.length);
  }

  /** Lets the reader see the end of the stream once the program's own end is closed too. */
  synchronized void closeWriteEnd() {
    close(1);
  }

  @Override
  public synchronized void close() {
    close(0);
    close(1);
  }

  private void close(int end) {
    if (ends[end] >= 0) {
      Libc.close(ends[end]);
      ends[end] = -1;
    }
  }
}
