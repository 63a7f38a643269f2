package judge.engine.process.linux;

import java.util.Arrays;
import judge.engine.process.Transcript;
import org.jspecify.annotations.Nullable;

/**
 * One direction of a {@link LinuxInteraction}. It is a single pipe between the two programs, unless
 * a transcript is kept: then the judge copies from one pipe to a second. The judge holds every end
 * open, so a program sees no end of input, and no broken pipe, before the judge decides so.
 */
final class InteractionPipe implements AutoCloseable {
  private final Pipe from = new Pipe().enlarged();
  private final Pipe to;
  private final @Nullable Transcript transcript;
  private final char writer;
  private final byte[] buffer = new byte[16384];
  private byte[] pending = {};
  private boolean writerEnded;
  private boolean readerEnded;

  InteractionPipe(@Nullable Transcript transcript, char writer) {
    this.transcript = transcript;
    this.writer = writer;
    this.to = transcript == null ? from : new Pipe().enlarged();
  }

  String writersPath() {
    return from.path();
  }

  String readersPath() {
    return to.path();
  }

  /** Lets the reader read to the end of what was written, and then see the end of input. */
  void writerEnded() {
    writerEnded = true;
    transfer();
  }

  /** From now on what is written is dropped, so that the writer never blocks. */
  void readerEnded() {
    readerEnded = true;
    pending = new byte[0];
  }

  /** Fills one entry for {@code poll} with what {@link #transfer} waits for. */
  void addPollEntry(int[] entries, int at) {
    boolean reads = (from != to || readerEnded) && !writerEnded;
    entries[at] = pending.length > 0 ? to.writeEnd() : reads ? from.readEnd() : -1;
    entries[at + 1] = pending.length > 0 ? Libc.POLLOUT : Libc.POLLIN;
  }

  /** Moves what can be moved without waiting. */
  void transfer() {
    boolean drained = from == to && !readerEnded;
    // A bounded number of rounds, so that an endless writer cannot keep the limits from being
    // checked.
    for (int round = 0; round < 128 && !drained; round++) {
      if (pending.length == 0) {
        int count = Math.max(0, from.read(buffer));
        drained = count == 0;
        if (transcript != null) {
          transcript.add(writer, buffer, count);
        }
        pending = Arrays.copyOf(buffer, readerEnded ? 0 : count);
      }
      if (pending.length > 0) {
        int written = to.write(pending);
        if (written < 0) {
          return;
        }
        pending = Arrays.copyOfRange(pending, written, pending.length);
      }
    }
    if (drained && writerEnded) {
      to.closeWriteEnd();
    }
  }

  @Override
  public void close() {
    from.close();
    to.close();
  }
}
