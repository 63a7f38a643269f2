package judge.engine.cache;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import judge.engine.process.CommonsExec;
import judge.engine.process.OperatingSystem;
import judge.support.files.Environment;
import judge.support.files.Folders;
import judge.support.files.TextFiles;

/**
 * Work that only speeds up later commands. A script does it after the command has ended, at low
 * priority and one job at a time, and stops it for as long as any judge is busy.
 */
public final class BackgroundWork implements AutoCloseable {
  // It leaves the command's session and streams, so that neither Ctrl-C nor a pipe has to do with
  // it.
  private static final String DETACH =
      "script=$1; shift; $(command -v setsid) /bin/sh -c \"$script\" judge-background \"$@\" </dev/null >/dev/null 2>&1 &";

  private final Path folder;
  private final Path busy;
  private final Map<String, Job> jobs = new ConcurrentHashMap<>();

  private record Job(List<String> words, Map<String, String> variables) {}

  /** Holds all such work back until this is closed. */
  public BackgroundWork(Environment environment) {
    folder = environment.cache().toAbsolutePath().resolve("background");
    busy = folder.resolve("busy-" + ProcessHandle.current().pid() + "-" + System.nanoTime());
    try {
      if (OperatingSystem.current() != OperatingSystem.WINDOWS) {
        Files.createDirectories(Folders.createPrivate(environment.cache()).resolve("background"));
        Files.createFile(busy);
      }
    } catch (IOException unusable) {
      // Then isPossible() says no.
      return;
    }
  }

  public boolean isPossible() {
    return Files.exists(busy);
  }

  /** The folder in which a job ran, once it has ended. It is empty if the job failed. */
  public Optional<Path> result(String name) {
    return Optional.of(folder.resolve(name)).filter(Files::isDirectory);
  }

  /**
   * How often a job's result has been wanted, this time included. Commands that follow each other
   * leave no time for the job, so their wishes add up.
   */
  public synchronized long countWish(String name) {
    try {
      return Files.size(
          Files.write(
              wishes(name), new byte[1], StandardOpenOption.CREATE, StandardOpenOption.APPEND));
    } catch (IOException unusable) {
      return 1;
    }
  }

  private Path wishes(String name) {
    return folder.resolve(name + ".wishes");
  }

  public void cancel(String name) {
    jobs.remove(name);
    wishes(name).toFile().delete();
  }

  /**
   * @param name letters and digits
   */
  public void add(String name, List<String> command, Map<String, String> variables) {
    jobs.putIfAbsent(
        name,
        new Job(
            Stream.concat(
                    Stream.of(
                        "/bin/sh",
                        "-c",
                        DETACH,
                        "sh",
                        TextFiles.resource("/judge/cache/when-idle.sh"),
                        folder.toString(),
                        name),
                    command.stream())
                .toList(),
            variables));
  }

  @Override
  public void close() {
    if (!busy.toFile().delete()) {
      return;
    }
    for (Job job : jobs.values()) {
      try {
        CommonsExec.start(job.words, job.variables, folder);
      } catch (IOException e) {
        // The next command asks for it again.
        return;
      }
    }
  }
}
