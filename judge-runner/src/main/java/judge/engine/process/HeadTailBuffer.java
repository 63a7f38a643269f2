package judge.engine.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import judge.support.text.SafeText;
import judge.support.text.Units;

/**
 * Keeps the start and the end of a stream: a Java trace names its cause first, a Python one last.
 */
public final class HeadTailBuffer {
  private static final int HALF = 32 * 1024;

  private final ByteArrayOutputStream head = new ByteArrayOutputStream();
  private byte[] ring = {};
  private long size;

  public synchronized void write(byte[] bytes, int length) {
    int from = Math.min(length, HALF - head.size());
    head.write(bytes, 0, from);
    size += from;
    if (from < length && ring.length == 0) {
      ring = new byte[HALF];
    }
    while (from < length) {
      int at = (int) (size % HALF);
      int count = Math.min(length - from, HALF - at);
      System.arraycopy(bytes, from, ring, at, count);
      from += count;
      size += count;
    }
  }

  public synchronized long size() {
    return size;
  }

  public synchronized String text() {
    if (size == 0) {
      return "";
    }
    ByteArrayOutputStream kept = new ByteArrayOutputStream();
    kept.writeBytes(head.toByteArray());
    int at = (int) (size % HALF);
    if (size > 2 * HALF) {
      kept.writeBytes(("\n… " + Units.size(size - 2 * HALF) + " left out\n").getBytes(UTF_8));
    }
    if (size >= 2 * HALF) {
      kept.write(ring, at, HALF - at);
    }
    if (size > HALF) {
      kept.write(ring, 0, at);
    }
    return SafeText.decode(kept.toByteArray());
  }
}
