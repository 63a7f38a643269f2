package judge.engine.host.jvm;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/**
 * The main class of the host for Java; {@code Host} describes the protocol. Each request runs the
 * program in a class loader of its own, so no static field outlives a run.
 */
public final class JvmHost {
  /** The classes that are copied to the host's class path. They may use only the JDK. */
  public static final List<Class<?>> CLASSES =
      List.of(
          JvmHost.class,
          MainCall.class,
          ProgramClasses.class,
          ConstantPool.class,
          SharedState.class);

  private static final int EXITED = 0;
  private static final int CRASHED = 1;
  private static final int FLOODED = 2;
  private static final int LEFT_RUNNING = 3;
  private static final int REFUSED = 4;
  // A shorter run cannot have touched much memory, and reading the figure would cost more than it.
  private static final long MICROS_WORTH_MEASURING = 5000;

  private JvmHost() {}

  /** The arguments are the program's folder of classes and its main class. */
  public static void main(String[] args) throws IOException, InterruptedException {
    DataInputStream requests =
        new DataInputStream(new BufferedInputStream(new FileInputStream("/dev/fd/3")));
    DataOutputStream replies =
        new DataOutputStream(new BufferedOutputStream(new FileOutputStream("/dev/fd/4")));
    ProgramClasses classes = new ProgramClasses(Path.of(args[0]));
    reply(replies, EXITED, 0, 0, new byte[0], new byte[0]);
    try {
      while (true) {
        serve(requests, replies, classes, args[1]);
      }
    } finally {
      // The judge has gone, and a thread of the program must not keep the host alive.
      Runtime.getRuntime().halt(0);
    }
  }

  private static void serve(
      DataInputStream requests, DataOutputStream replies, ProgramClasses classes, String mainClass)
      throws IOException, InterruptedException {
    byte[] words = new byte[requests.readInt()];
    byte[] input = new byte[requests.readInt()];
    int maxOutput = requests.readInt();
    requests.readFully(words);
    requests.readFully(input);
    String[] arguments = new String(words, UTF_8).split("\0", -1);

    MainCall call = new MainCall(input, maxOutput);
    boolean ended =
        call.run(classes.newLoader(), mainClass, Arrays.copyOf(arguments, arguments.length - 1));
    long micros = call.micros();

    String refusal =
        call.wroteAfterExit() ? "leaves a file unwritten at System.exit" : classes.refusal();
    if (refusal != null) {
      reply(replies, REFUSED, 0, micros, new byte[0], refusal.getBytes(UTF_8));
    } else if (call.flooded()) {
      reply(replies, FLOODED, 0, micros, new byte[0], new byte[0]);
    } else {
      int ending = !ended ? LEFT_RUNNING : call.crashed() ? CRASHED : EXITED;
      reply(replies, ending, call.status(), micros, call.output(), call.errors());
    }
  }

  private static void reply(
      DataOutputStream replies, int ending, int status, long micros, byte[] output, byte[] errors)
      throws IOException {
    int peak = micros < MICROS_WORTH_MEASURING ? 0 : peakKib();
    int time = (int) Math.min(micros, Integer.MAX_VALUE);
    for (int field : new int[] {ending, status, 0, time, peak, output.length, errors.length}) {
      replies.writeInt(field);
    }
    replies.write(output);
    replies.write(errors);
    replies.flush();
  }

  /** The peak of the whole host, which is at least that of its last run. */
  private static int peakKib() throws IOException {
    try (InputStream in = new FileInputStream("/proc/self/status")) {
      String status = new String(in.readAllBytes(), ISO_8859_1);
      int at = status.indexOf("VmHWM:") + "VmHWM:".length();
      return Integer.parseInt(status.substring(at, status.indexOf("kB", at)).strip());
    }
  }
}
