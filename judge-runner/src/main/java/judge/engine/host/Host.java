package judge.engine.host;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Arrays;
import java.util.Optional;
import judge.engine.process.Exit;
import judge.engine.process.ResidentProcess;
import judge.model.result.Usage;
import judge.support.concurrency.Interruption;
import judge.support.files.Folders;
import judge.support.files.Scratch;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;

/**
 * A process that keeps one program loaded, and runs it on request. For one thread at a time.
 *
 * <p>A host reads requests from descriptor 3 and writes replies to descriptor 4. Each message is
 * some big-endian 32-bit numbers and then the bytes whose lengths they give.
 *
 * <ul>
 *   <li>A request: the lengths of the arguments (each ends with a zero byte) and of the input, and
 *       the most that the program may print.
 *   <li>A reply: the {@link Ending}, exit status, signal, microseconds used and peak KiB, and the
 *       lengths of the output and of standard error. An empty reply says that the host is ready,
 *       and has the exit status 1 if the order of the program's sets may differ from one host to
 *       the next.
 * </ul>
 */
final class Host implements AutoCloseable {
  /** The most that a run in a host may read, print or keep in files. */
  static final int MAX_BYTES = 4 << 20;

  private static final int MAX_ARGUMENT_BYTES = 4096;

  private static final Duration MAX_START = Duration.ofSeconds(20);
  private static final int REPLY_BYTES = 7 * Integer.BYTES;
  private static final int POLL_MILLIS = 15;
  // Work that is cancelled may finish its run, if that is sooner than starting another host.
  private static final long CANCEL_GRACE_NANOS = 500_000_000;

  /** How a run ended. The order is that of the protocol's numbers. */
  enum Ending {
    EXITED,
    /** By a signal, an uncaught exception, or in a way that only a real process can settle. */
    CRASHED,
    FLOODED,
    /** A thread or process outlived the program. */
    LEFT_RUNNING,
    /** The host cannot run this program, and gives the reason as standard error. */
    REFUSED
  }

  record Reply(Ending ending, Exit exit, Usage usage, byte[] output, byte[] errors) {}

  private final ResidentProcess process;
  private final Scratch.Folder folder;
  private final boolean sandboxed;
  // JNA copies the whole buffer for each call, so it grows only for a program that fills it.
  private byte[] buffer = new byte[1024];
  private long started;
  private long timeout;
  private int runs;
  private boolean orderSensitive;

  Host(ResidentProcess process, Scratch.Folder folder, boolean sandboxed) {
    this.sandboxed = sandboxed;
    this.process = process;
    this.folder = folder;
  }

  /** What the last run left in its folder, which is emptied. Empty if that cannot be carried. */
  Optional<FolderContent> takeFiles() {
    Optional<FolderContent> files = FolderContent.read(folder.path());
    files.ifPresent(left -> FolderContent.EMPTY.writeOver(left, folder.path()));
    return files;
  }

  int runs() {
    return runs;
  }

  boolean awaitReady() {
    startClock(MAX_START);
    Reply ready = receive();
    orderSensitive = ready != null && ready.exit().status() == 1;
    return ready != null;
  }

  boolean isOrderSensitive() {
    return orderSensitive;
  }

  /** Null if the host cannot take the request, ended or took too long. It must then be closed. */
  @Nullable Reply run(HostRequest job, Duration maxTime) {
    byte[] arguments = job.encodeArguments(folder.path());
    if (arguments.length > MAX_ARGUMENT_BYTES) {
      return null;
    } else if (!job.files().isEmpty()) {
      job.files().writeOver(FolderContent.EMPTY, folder.path());
      if (sandboxed) {
        // The program may be another user there.
        Folders.open(folder.path(), true);
      }
    }
    runs++;
    startClock(maxTime);
    byte[] request =
        ByteBuffer.allocate(3 * Integer.BYTES + arguments.length + job.input().length)
            .putInt(arguments.length)
            .putInt(job.input().length)
            .putInt(job.maxOutput())
            .put(arguments)
            .put(job.input())
            .array();
    for (int sent = 0; sent < request.length; ) {
      int count = process.write(request, sent, request.length - sent, POLL_MILLIS);
      if (count < 0 || (count == 0 && isLate())) {
        return null;
      }
      sent += count;
    }
    return receive();
  }

  private @Nullable Reply receive() {
    ByteArrayOutputStream received = new ByteArrayOutputStream();
    if (!fill(received, REPLY_BYTES)) {
      return null;
    }
    int[] fields = new int[7];
    ByteBuffer.wrap(received.toByteArray()).asIntBuffer().get(fields);
    // The program can reach the host's descriptors, so nothing in a reply is taken on trust.
    long size = Integer.toUnsignedLong(fields[5]) + Integer.toUnsignedLong(fields[6]);
    if (Integer.toUnsignedLong(fields[0]) >= Ending.values().length
        || size > MAX_BYTES
        || !fill(received, REPLY_BYTES + (int) size)) {
      return null;
    }
    byte[] bytes = received.toByteArray();
    int errorsAt = REPLY_BYTES + fields[5];
    return new Reply(
        Ending.values()[fields[0]],
        new Exit(fields[1], fields[2]),
        new Usage(
            Duration.ofNanos(1000 * Integer.toUnsignedLong(fields[3])),
            Duration.ofNanos(System.nanoTime() - started),
            Units.KIB * Integer.toUnsignedLong(fields[4])),
        Arrays.copyOfRange(bytes, REPLY_BYTES, errorsAt),
        Arrays.copyOfRange(bytes, errorsAt, bytes.length));
  }

  private boolean fill(ByteArrayOutputStream received, int size) {
    while (received.size() < size) {
      int count = process.read(buffer, POLL_MILLIS);
      if (count < 0 || (count == 0 && isLate())) {
        return false;
      }
      received.write(buffer, 0, count);
      buffer = count == buffer.length && count < 65536 ? new byte[4 * count] : buffer;
    }
    return true;
  }

  private void startClock(Duration limit) {
    started = System.nanoTime();
    timeout = limit.toNanos();
  }

  private boolean isLate() {
    long waited = System.nanoTime() - started;
    if (waited > CANCEL_GRACE_NANOS || Interruption.requested()) {
      Interruption.check();
    }
    return waited > timeout;
  }

  @Override
  public void close() {
    try (folder) {
      process.close();
    }
  }
}
