package judge.command.stress;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * The main class of a {@link Batch}'s JVM, which may use nothing but the JDK and {@link
 * ExitRedirect}. For N from 0 it calls a program's main method with N.arguments and N.input, and if
 * that ends well leaves N.output. Each call loads the program anew, so no static field survives.
 */
public final class BatchHost {
  /** After this long, a JVM start is a small part of the cost, and the hunt wants its inputs. */
  static final long NANOS = 1_500_000_000;

  private static final int RUNNING = -1;
  private static final int FAILED = 1;

  private BatchHost() {}

  /** The threads of one call, and how it ended. */
  private static final class Call extends ThreadGroup {
    volatile int status = RUNNING;

    Call() {
      super("main");
    }

    @Override
    public void uncaughtException(Thread thread, Throwable thrown) {
      status = FAILED;
    }

    /** Waits, as a JVM does, for an exit or for the last thread that is not a daemon. */
    boolean succeeds() throws InterruptedException {
      for (Thread live = live(); live != null && status == RUNNING; live = live()) {
        live.join(1);
      }
      return status == RUNNING || status == 0;
    }

    private @Nullable Thread live() {
      Thread[] threads = new Thread[activeCount() + 1];
      for (int i = enumerate(threads) - 1; i >= 0; i--) {
        if (!threads[i].isDaemon()) {
          return threads[i];
        }
      }
      return null;
    }
  }

  /** Loads the program's classes, and runs its main method. */
  private static final class Loader extends ClassLoader implements Runnable {
    private final Path classes;
    private final String main;
    private final String[] arguments;

    Loader(Path classes, String main, String[] arguments) {
      this.classes = classes;
      this.main = main;
      this.arguments = arguments;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
      try {
        byte[] code = Files.readAllBytes(classes.resolve(name.replace('.', '/') + ".class"));
        byte[] redirected = ExitRedirect.to(BatchHost.class, code);
        return defineClass(name, redirected, 0, redirected.length);
      } catch (IOException e) {
        throw new ClassNotFoundException(name, e);
      }
    }

    @Override
    public void run() {
      try {
        Method method = loadClass(main).getDeclaredMethod("main", String[].class);
        method.setAccessible(true);
        method.invoke(null, (Object) arguments);
      } catch (ReflectiveOperationException e) {
        throw new IllegalStateException(e);
      }
    }
  }

  /** The arguments are the program's folder of classes and its main class. */
  public static void main(String[] args) throws IOException, InterruptedException {
    long start = System.nanoTime();
    Path partial = Path.of("partial");
    for (int n = 0; new File(n + ".input").exists() && System.nanoTime() - start < NANOS; n++) {
      String[] arguments = Files.readAllLines(Path.of(n + ".arguments")).toArray(new String[0]);
      try (InputStream in = new BufferedInputStream(new FileInputStream(n + ".input"));
          PrintStream out =
              new PrintStream(new BufferedOutputStream(new FileOutputStream(partial.toFile())))) {
        System.setIn(in);
        System.setOut(out);
        Call call = new Call();
        new Thread(call, new Loader(Path.of(args[0]), args[1], arguments), "main").start();
        if (!call.succeeds()) {
          break;
        }
        out.flush();
        if (out.checkError()) {
          break;
        }
      }
      Files.move(partial, Path.of(n + ".output"));
    }
    Runtime.getRuntime().halt(0);
  }

  /** What the program calls in place of System.exit. Like that, it never returns. */
  public static void exit(int status) {
    if (!(Thread.currentThread().getThreadGroup() instanceof Call call)) {
      Runtime.getRuntime().halt(FAILED);
    } else {
      call.status = status == 0 ? 0 : FAILED;
    }
    while (true) {
      LockSupport.park();
    }
  }
}
