package judge.engine.host.jvm;

import static java.util.Objects.requireNonNull;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.time.Duration;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One call of a program's main method, with its threads and standard streams. */
public final class MainCall {
  private static final long SHORT_MILLIS = 10;
  private static final long MAX_UNWIND_NANOS = 500_000_000;
  // One group serves every call: before Java 19, a group that is not destroyed is never collected.
  private static final ThreadGroup THREADS = new ProgramThreads();
  private static volatile @Nullable MainCall current;

  private final byte[] input;
  private final int maxOutput;
  private final Capture output = new Capture();
  private final Capture errors = new Capture();
  private volatile boolean exited;
  private volatile boolean crashed;
  private volatile boolean flooded;
  private volatile int status;
  private volatile @Nullable String filesAtExit;
  private final long started = System.nanoTime();
  private @Nullable Duration cpuAtFirstWait;

  /** Unwinds the thread that called System.exit. */
  private static final class ExitException extends Error {
    private static final long serialVersionUID = 1;

    ExitException() {
      super(null, null, false, false);
    }
  }

  private static final class ProgramThreads extends ThreadGroup {
    ProgramThreads() {
      super("main");
    }

    @Override
    public void uncaughtException(Thread thread, Throwable thrown) {
      MainCall call = requireNonNull(current);
      if (!call.exited) {
        call.crashed = true;
        super.uncaughtException(thread, thrown);
      }
    }
  }

  private static final class Buffer extends BufferedOutputStream {
    Buffer(OutputStream target) {
      super(target);
    }

    boolean holdsBytes() {
      return count > 0;
    }
  }

  /** Keeps what is printed until the program exits. */
  private final class Capture extends OutputStream {
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final Buffer buffer = new Buffer(this);

    @Override
    public void write(int value) {
      write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] from, int offset, int length) {
      if (!exited && length > maxOutput - output.bytes.size() - errors.bytes.size()) {
        flooded = true;
        exit(1);
      } else if (!exited) {
        bytes.write(from, offset, length);
      }
    }

    /** Buffered as the JDK's own streams are, so that what is never flushed is lost here too. */
    PrintStream stream() {
      return new PrintStream(buffer, true);
    }
  }

  MainCall(byte[] input, int maxOutput) {
    this.input = input;
    this.maxOutput = maxOutput;
  }

  /** What the program calls in place of System.exit. Nothing that it prints afterwards counts. */
  public static void exit(int status) {
    MainCall call = requireNonNull(current);
    synchronized (call) {
      if (!call.exited) {
        call.status = status & 0xff;
        call.filesAtExit = listing(new File("."));
        call.exited = true;
      }
    }
    throw new ExitException();
  }

  /** Returns when a JVM would end, and says whether all of the program's threads have ended. */
  boolean run(ClassLoader loader, String mainClass, String[] arguments)
      throws InterruptedException {
    current = this;
    System.setIn(new BufferedInputStream(new ByteArrayInputStream(input)));
    System.setOut(output.stream());
    System.setErr(errors.stream());
    Thread main = new Thread(THREADS, () -> callMain(loader, mainClass, arguments), "main");
    main.setContextClassLoader(loader);
    main.start();
    for (Thread live = main; live != null && !exited; live = liveThread(false)) {
      live.join(SHORT_MILLIS);
      if (cpuAtFirstWait == null && live.isAlive()) {

        cpuAtFirstWait = processCpu();
      }
    }
    long deadline = System.nanoTime() + (exited ? MAX_UNWIND_NANOS : 0);
    exited = true;
    Thread left = liveThread(true);
    for (; left != null && System.nanoTime() - deadline < 0; left = liveThread(true)) {
      left.join(SHORT_MILLIS);
    }
    return left == null;
  }

  private void callMain(ClassLoader loader, String mainClass, String[] arguments) {
    try {
      Method main = loader.loadClass(mainClass).getMethod("main", String[].class);
      main.setAccessible(true);
      main.invoke(null, (Object) arguments);
    } catch (InvocationTargetException e) {
      fail(requireNonNull(e.getCause()));
    } catch (ReflectiveOperationException | RuntimeException | Error e) {
      fail(e);
    }
  }

  private void fail(Throwable thrown) {
    synchronized (this) {
      status = exited ? status : 1;
    }
    THREADS.uncaughtException(Thread.currentThread(), thrown);
  }

  private static @Nullable Thread liveThread(boolean daemonsToo) {
    Thread[] threads = new Thread[THREADS.activeCount() + 1];
    for (int i = THREADS.enumerate(threads) - 1; i >= 0; i--) {
      if (daemonsToo || !threads[i].isDaemon()) {
        return threads[i];
      }
    }
    return null;
  }

  /**
   * The time that the call took. CPU time is slow to read, so it is used only past a short start.
   */
  long micros() {
    long wall = (System.nanoTime() - started) / 1000;
    long afterStart = cpuAtFirstWait == null ? 0 : processCpu().minus(cpuAtFirstWait).toMillis();
    return Math.min(wall, 1000 * (SHORT_MILLIS + afterStart));
  }

  private static Duration processCpu() {
    return ProcessHandle.current().info().totalCpuDuration().orElseThrow();
  }

  /** Whether files changed while System.exit unwound the stack, which a real exit does not do. */
  boolean wroteAfterExit() {
    return filesAtExit != null && !filesAtExit.equals(listing(new File(".")));
  }

  private static String listing(File folder) {
    StringBuilder listing = new StringBuilder();
    for (File file : Objects.requireNonNullElse(folder.listFiles(), new File[0])) {
      listing.append(file).append(file.isDirectory() ? listing(file) : file.length()).append('\0');
    }
    return listing.toString();
  }

  int status() {
    return status;
  }

  /** Unflushed bytes count too, since how many of them a JVM loses depends on its version. */
  boolean crashed() {
    return crashed || output.buffer.holdsBytes();
  }

  boolean flooded() {
    return flooded;
  }

  byte[] output() {
    return output.bytes.toByteArray();
  }

  byte[] errors() {
    return errors.bytes.toByteArray();
  }
}
