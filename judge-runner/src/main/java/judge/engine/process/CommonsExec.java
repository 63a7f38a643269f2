package judge.engine.process;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import org.apache.commons.exec.CommandLine;
import org.apache.commons.exec.DefaultExecutor;
import org.apache.commons.exec.ExecuteStreamHandler;
import org.apache.commons.exec.launcher.CommandLauncher;
import org.apache.commons.exec.launcher.CommandLauncherFactory;

/** Hands commands to Commons Exec exactly as they are. */
public final class CommonsExec {
  private static final CommandLauncher LAUNCHER = CommandLauncherFactory.createVMLauncher();
  // A child briefly holds every file that the JVM has open, and a program that is open for writing
  // cannot be started (ETXTBSY). So no child is started while a program is being written.
  private static final ReadWriteLock STARTING = new ReentrantReadWriteLock();

  /** Starts the process that an executor then waits for. */
  public interface Starter {
    public Process start() throws IOException;
  }

  private CommonsExec() {}

  /** Starts a process, and does not wait for it. */
  public static Process start(List<String> words, Map<String, String> environment, Path folder)
      throws IOException {
    STARTING.readLock().lock();
    try {
      return LAUNCHER.exec(verbatim(words), environment, folder.toFile());
    } finally {
      STARTING.readLock().unlock();
    }
  }

  /** Copies a file that may be about to be started. */
  public static void copyProgram(Path from, Path to) throws IOException {
    STARTING.writeLock().lock();
    try {
      Files.copy(from, to, StandardCopyOption.COPY_ATTRIBUTES, LinkOption.NOFOLLOW_LINKS);
    } finally {
      STARTING.writeLock().unlock();
    }
  }

  /** CommandLine would trim and quote the words, and expand what looks like a variable. */
  public static CommandLine verbatim(List<String> words) {
    return new CommandLine(words.get(0)) {
      @Override
      public String[] toStrings() {
        return words.toArray(new String[0]);
      }
    };
  }

  /** An executor that takes any exit status as a result. */
  @SuppressWarnings("deprecation") // The builder cannot make a subclass.
  public static DefaultExecutor executor(Starter starter, ExecuteStreamHandler streams) {
    DefaultExecutor executor =
        new DefaultExecutor() {
          @Override
          protected Process launch(
              CommandLine command, Map<String, String> environment, Path folder)
              throws IOException {
            return starter.start();
          }
        };
    executor.setStreamHandler(streams);
    executor.setExitValues(null);
    return executor;
  }
}
