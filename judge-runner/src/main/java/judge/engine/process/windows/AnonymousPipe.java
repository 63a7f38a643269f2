package judge.engine.process.windows;

import com.sun.jna.platform.win32.Kernel32;
import com.sun.jna.platform.win32.WinNT.HANDLE;
import com.sun.jna.platform.win32.WinNT.HANDLEByReference;
import com.sun.jna.ptr.IntByReference;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;

/** A pipe between the judge and a child, with the judge's end as a stream. */
final class AnonymousPipe implements AutoCloseable {
  private static final int BUFFER_BYTES = 1 << 20;

  private final HANDLE childsEnd;
  private final HANDLE judgesEnd;
  private final AtomicBoolean closed = new AtomicBoolean();
  // Closing a handle while another thread waits on it would block, so the last user closes it.
  private final AtomicInteger users = new AtomicInteger(1);

  /** Who writes to the pipe. */
  enum Writer {
    JUDGE,
    CHILD
  }

  AnonymousPipe(Writer writer) throws IOException {
    HANDLEByReference read = new HANDLEByReference();
    HANDLEByReference write = new HANDLEByReference();
    Win32.require(Kernel32.INSTANCE.CreatePipe(read, write, null, BUFFER_BYTES));
    childsEnd = (writer == Writer.CHILD ? write : read).getValue();
    judgesEnd = (writer == Writer.CHILD ? read : write).getValue();
  }

  /** The child's end, which the caller closes once the child has it. */
  HANDLE childsEnd() {
    return childsEnd;
  }

  InputStream input() {
    return new InputStream() {
      @Override
      public int read() {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
      }

      @Override
      public int read(byte[] into, int offset, int length) {
        byte[] bytes = new byte[length];
        int count;
        // A write of no bytes wakes the reader, and is not the end of the stream.
        do {
          count =
              transfer(done -> Kernel32.INSTANCE.ReadFile(judgesEnd, bytes, length, done, null));
        } while (count == 0 && length > 0);
        System.arraycopy(bytes, 0, into, offset, Math.max(0, count));
        return count;
      }

      @Override
      public void close() {
        AnonymousPipe.this.close();
      }
    };
  }

  OutputStream output() {
    return new OutputStream() {
      @Override
      public void write(int one) throws IOException {
        write(new byte[] {(byte) one}, 0, 1);
      }

      @Override
      public void write(byte[] from, int offset, int length) throws IOException {
        byte[] bytes = Arrays.copyOfRange(from, offset, offset + length);
        if (transfer(done -> Kernel32.INSTANCE.WriteFile(judgesEnd, bytes, length, done, null))
            < 0) {
          throw new IOException("the pipe has been ended");
        }
      }

      @Override
      public void close() {
        AnonymousPipe.this.close();
      }
    };
  }

  /** The count of bytes that a read or write moved, or -1 if the pipe has ended. */
  private int transfer(Predicate<IntByReference> call) {
    if (users.getAndUpdate(count -> count == 0 ? 0 : count + 1) == 0) {
      return -1;
    }
    try {
      IntByReference done = new IntByReference();
      return call.test(done) ? done.getValue() : -1;
    } finally {
      release();
    }
  }

  private void release() {
    if (users.decrementAndGet() == 0) {
      Kernel32.INSTANCE.CloseHandle(judgesEnd);
    }
  }

  @Override
  public void close() {
    if (!closed.getAndSet(true)) {
      release();
    }
  }
}
