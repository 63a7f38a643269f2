package judge.engine.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;

/** Who said what, a line at a time, marked as in a problem statement's sample interaction. */
public final class Transcript {
  public static final char SOLUTION = '>';
  public static final char INTERACTOR = '<';

  private final HeadTailBuffer lines = new HeadTailBuffer();
  // Who is in the middle of a line; 0 at the start of one.
  private char writer;

  public synchronized void add(char who, byte[] bytes, int length) {
    ByteArrayOutputStream marked = new ByteArrayOutputStream();
    for (int i = 0; i < length; i++) {
      if (writer != who) {
        marked.writeBytes(((writer == 0 ? "" : "\n") + who + " ").getBytes(UTF_8));
      }
      marked.write(bytes[i]);
      writer = bytes[i] == '\n' ? 0 : who;
    }
    lines.write(marked.toByteArray(), marked.size());
  }

  public String text() {
    return lines.text();
  }
}
