package judge.engine.cache;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import judge.support.files.AtomicFile;
import judge.support.files.BadInputException;
import judge.support.files.Environment;
import judge.support.files.FileNames;
import judge.support.files.FileStates;
import judge.support.files.Folders;
import judge.support.files.JudgeFaultException;
import judge.support.files.Scratch;
import judge.support.text.Units;

/**
 * Folders that outlive a command, named by what they were made from. An entry counts only once its
 * manifest, written last, matches its files. The least recently used go when the cache is too
 * large.
 */
public final class Cache implements AutoCloseable {
  private static final long DEFAULT_BOUND = 512 * Units.MIB;
  // Keeps trimming quick, however small the entries are.
  private static final int MAX_BUILDS = 1000;
  // A longer one is read from disk when it is wanted again, so that thousands of builds stay cheap.
  private static final int MAX_REMEMBERED_NOTE = 2048;

  /** A folder, and a line that its maker left with it. */
  public record Entry(Path folder, String note) {}

  private final Path root;
  private final CacheLocks locks;
  private final long bound;
  private final int maxEntries;
  private final Memo<String, Entry> entries = new Memo<>();
  private final Set<String> used = ConcurrentHashMap.newKeySet();
  private volatile boolean grew;

  private final BackgroundWork background;

  private Cache(Path root, long bound, int maxEntries, Environment environment) throws IOException {
    this.bound = bound;
    this.maxEntries = maxEntries;
    this.root = Files.isDirectory(root) ? root : Files.createDirectories(root);
    this.locks = new CacheLocks(root.resolve("lock"));
    background = new BackgroundWork(environment);
  }

  /**
   * The user's cache or, where that cannot be used, one that lasts as long as the scratch folder.
   */
  public static Cache open(Scratch scratch, Environment environment) {
    return open(scratch, environment, "entries", DEFAULT_BOUND, MAX_BUILDS);
  }

  /** A cache in a folder of its own, whose entries evict only each other. */
  public static Cache open(
      Scratch scratch, Environment environment, String name, long defaultBound, int maxEntries) {
    long bound = readBound(environment, defaultBound);
    // A colon would split a Java class path.
    boolean usable = !environment.cache().toString().contains(File.pathSeparator);
    try {
      // It holds jury sources, secret cases and students' work.
      return new Cache(
          usable ? Folders.createPrivate(environment.cache()).resolve(name) : scratch.newPath(),
          bound,
          maxEntries,
          environment);
    } catch (IOException unusable) {
      try {
        return new Cache(scratch.newPath(), bound, maxEntries, environment);
      } catch (IOException e) {
        throw new JudgeFaultException("cannot make a folder for the cache", e);
      }
    }
  }

  private static long readBound(Environment environment, long defaultBound) {
    String setting = environment.variable("JUDGE_CACHE_SIZE").orElse("");
    try {
      return setting.isEmpty() ? defaultBound : Units.parseSize(setting);
    } catch (IllegalArgumentException e) {
      throw new BadInputException("JUDGE_CACHE_SIZE: " + e.getMessage());
    }
  }

  /** The size to which it is trimmed. */
  public long bound() {
    return bound;
  }

  /** It is held back while the cache is open. */
  public BackgroundWork background() {
    return background;
  }

  public Path folder() {
    return root;
  }

  /**
   * The entry for a key. If there is none, {@code make} fills an empty folder and gives the note.
   */
  public Entry get(CacheKey key, Function<Path, String> make) {
    String name = key.finish();
    // A failure is not remembered: its text names the files of whoever asked, and may be due to one
    // that is in no key.
    Entry entry = entries.getUnlessFailed(name, () -> findOrMake(name, make));
    if (entry.note().length() > MAX_REMEMBERED_NOTE) {
      entries.forget(name);
    }
    return entry;
  }

  /** Whether {@link #get} will most likely find the entry made. */
  public boolean has(String name) {
    return Files.isRegularFile(root.resolve(name).resolve("manifest"));
  }

  private Entry findOrMake(String name, Function<Path, String> make) {
    Path folder = root.resolve(name).resolve("files");
    Path manifest = root.resolve(name).resolve("manifest");
    try {
      if (used.add(name)) {
        locks.use(name);
      }
      try (FileLock writing = locks.write(name)) {
        String[] found =
            Files.isRegularFile(manifest)
                ? new String(Files.readAllBytes(manifest), UTF_8).split("\n", 2)
                : new String[0];
        if (found.length == 2 && found[0].equals(summary(folder, found[1]))) {
          root.resolve(name).toFile().setLastModified(System.currentTimeMillis());
          return new Entry(folder, found[1]);
        }
        grew = true;
        Folders.delete(root.resolve(name));
        String note = make.apply(Files.createDirectories(folder));
        AtomicFile.write(manifest, summary(folder, note) + "\n" + note);
        return new Entry(folder, note);
      }
    } catch (IOException e) {
      throw new JudgeFaultException("cannot use the cache in " + root, e);
    }
  }

  /** Changes when a file of the entry is cut short, rewritten, added or removed. */
  private static String summary(Path folder, String note) {
    CacheKey key = new CacheKey().add(note);
    Folders.filesUnder(folder)
        .forEach(file -> key.add(file + " " + FileStates.sizeAndDate(file.toFile())));
    return key.finish();
  }

  private void trim() throws IOException {
    List<Path> all = new ArrayList<>(Folders.list(root));
    all.removeIf(entry -> !FileNames.base(entry).matches("[0-9a-f]{32}"));
    Map<Path, Long> ages = new HashMap<>();
    all.forEach(entry -> ages.put(entry, -entry.toFile().lastModified()));
    all.sort(Comparator.comparing(ages::get));
    long total = 0;
    int count = 0;
    for (Path entry : all) {
      total += Folders.size(entry);
      try (FileLock unused =
          ++count > maxEntries || total > bound ? locks.evict(FileNames.base(entry)) : null) {
        if (unused != null) {
          Folders.delete(entry);
        }
      }
    }
  }

  @Override
  public void close() {
    try (background;
        locks) {
      if (grew) {
        trim();
      }
    } catch (IOException e) {
      throw new JudgeFaultException("cannot trim the cache in " + root, e);
    }
  }
}
