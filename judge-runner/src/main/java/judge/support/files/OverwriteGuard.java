package judge.support.files;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/**
 * Keeps an option such as --json from replacing a file that the command reads, by any name or link.
 *
 * <p>Files are read in every layer, and some only become known during a build. So the guard is
 * bound to the command's threads as the {@link Invocation} is, and refuses at the first moment at
 * which a file is both claimed and read.
 */
public final class OverwriteGuard {
  private static final InheritableThreadLocal<OverwriteGuard> BOUND =
      new InheritableThreadLocal<>();

  private static final int MIN_PRUNED_SIZE = 4096;

  private final Set<Path> inputs = ConcurrentHashMap.newKeySet();

  // The option for each claimed file that exists. A new file cannot be an input.
  private final Map<Path, String> outputs = new ConcurrentHashMap<>();

  private volatile int pruneAt = MIN_PRUNED_SIZE;

  private OverwriteGuard() {}

  /** Does one command's work under a guard of its own. */
  public static <T> T during(Supplier<T> command) {
    OverwriteGuard outer = BOUND.get();
    BOUND.set(new OverwriteGuard());
    try {
      return command.get();
    } finally {
      BOUND.set(outer);
    }
  }

  /** Announces that an option will write this file, and refuses one that it may not or cannot. */
  public static void claim(String option, Path file) {
    AtomicFile.requireWritable(file);
    OverwriteGuard guard = BOUND.get();
    if (guard != null && Files.isRegularFile(file)) {
      guard.outputs.put(file, option);
      requireUnread(file);
    }
  }

  /** Announces that the command reads this file, and refuses if an option would replace it. */
  public static void reads(Path file) {
    OverwriteGuard guard = BOUND.get();
    if (guard != null) {
      guard.remember(file);
      guard.outputs.forEach((output, option) -> requireDifferent(option, output, file));
    }
  }

  /**
   * A long stress test reads any number of temporary files, so those that are gone are forgotten.
   */
  private void remember(Path file) {
    if (inputs.add(file) && inputs.size() >= pruneAt) {
      pruneAt = Integer.MAX_VALUE;
      inputs.removeIf(input -> !input.toFile().exists());
      pruneAt = Math.max(MIN_PRUNED_SIZE, 2 * inputs.size());
    }
  }

  /** The last check before a file is written, in case an earlier refusal was only reported. */
  static void requireUnread(Path file) {
    OverwriteGuard guard = BOUND.get();
    String option = guard == null ? null : guard.outputs.get(file);
    if (guard != null && option != null) {
      guard.inputs.forEach(input -> requireDifferent(option, file, input));
    }
  }

  private static void requireDifferent(String option, Path output, Path input) {
    if (FileNames.isSameFile(output, input)) {
      String alias =
          FileNames.shown(input).equals(FileNames.shown(output))
              ? ""
              : " as " + FileNames.shown(input);
      throw new BadInputException(
          output,
          "this command reads it"
              + alias
              + ", so "
              + option
              + " may not replace it; name another file");
    }
  }
}
