package judge.engine.process.portable;

import java.io.IOException;
import java.io.InputStream;
import judge.support.concurrency.Interruption;
import judge.support.files.JudgeFaultException;
import org.jspecify.annotations.Nullable;

/** A thread that copies what a program writes to a sink. */
final class StreamPump extends Thread {
  // A child that was never seen may hold the stream open for ever.
  private static final long MAX_SILENCE_MILLIS = 1000;

  /** Takes what a program writes. */
  interface Sink {
    void accept(byte[] bytes, int length);
  }

  private final InputStream from;
  private final Sink to;
  private volatile boolean delivering;
  private volatile @Nullable JudgeFaultException fault;

  StreamPump(InputStream from, Sink to) {
    super("judge-pump");
    this.from = from;
    this.to = to;
    setDaemon(true);
  }

  @Override
  public void run() {
    byte[] buffer = new byte[65536];
    try {
      for (int count = from.read(buffer); count >= 0; count = from.read(buffer)) {
        delivering = true;
        to.accept(buffer, count);
        delivering = false;
      }
    } catch (IOException e) {
      // The stream was closed under the pump because the job is over.
      return;
    } catch (JudgeFaultException e) {
      fault = e;
    }
  }

  /** Waits for the end of the stream of a program that has ended. */
  void finish() {
    try {
      do {
        join(MAX_SILENCE_MILLIS);
      } while (isAlive() && delivering && !Interruption.isCancelled());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  boolean failed() {
    return fault != null;
  }

  void rethrowFault() {
    if (fault != null) {
      throw fault;
    }
  }
}
