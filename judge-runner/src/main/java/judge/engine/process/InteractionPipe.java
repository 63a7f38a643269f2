package judge.engine.process;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One direction of a {@link LinuxInteraction}. It is a single pipe between the two programs, unless
 * a transcript is kept: then the judge copies from one pipe to a second. The judge holds every end
 * open, so a program sees no end of input, and no broken pipe, before the judge decides so.
 */
final class InteractionPipe implements AutoCloseable {
  private final Pipe from = new Pipe().roomy();
  private final Pipe to;
  private final @Nullable Transcript transcript;
  private final char speaker;
  private final byte[] buffer = new byte[16384];
  private byte[] pending = {};
  private boolean speakerGone;
  private boolean listenerGone;

  InteractionPipe(@Nullable Transcript transcript, char speaker) {
    this.transcript = transcript;
    this.speaker = speaker;
    this.to = transcript == null ? from : new Pipe().roomy();
  }

  String speakersEnd() {
    return from.path();
  }

  String listenersEnd() {
    return to.path();
  }

  /** Lets the listener read to the end of what was said, and then see the end of input. */
  void speakerGone() {
    speakerGone = true;
    carry();
  }

  /** From now on what is said is dropped, so that the speaker never blocks. */
  void listenerGone() {
    listenerGone = true;
    pending = new byte[0];
  }

  /** Fills one entry for {@code poll} with what {@link #carry} waits for. */
  void watch(int[] entries, int at) {
    boolean reads = (from != to || listenerGone) && !speakerGone;
    entries[at] = pending.length > 0 ? to.writeEnd() : reads ? from.readEnd() : -1;
    entries[at + 1] = pending.length > 0 ? Libc.POLLOUT : Libc.POLLIN;
  }

  /** Moves what can be moved without waiting. */
  void carry() {
    boolean drained = from == to && !listenerGone;
    // A bounded number of rounds, so that an endless speaker cannot keep the limits from being
    // checked.
    for (int round = 0; round < 128 && !drained; round++) {
      if (pending.length == 0) {
        int count = Math.max(0, from.read(buffer));
        drained = count == 0;
        if (transcript != null) {
          transcript.add(speaker, buffer, count);
        }
        pending = Arrays.copyOf(buffer, listenerGone ? 0 : count);
      }
      if (pending.length > 0) {
        int written = to.write(pending);
        if (written < 0) {
          return;
        }
        pending = Arrays.copyOfRange(pending, written, pending.length);
      }
    }
    if (drained && speakerGone) {
      to.closeWriteEnd();
    }
  }

  @Override
  public void close() {
    from.close();
    to.close();
  }
}
