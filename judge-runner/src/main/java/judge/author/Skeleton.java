package judge.author;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import judge.files.AtomicFile;
import judge.files.BadInput;
import judge.files.Folders;
import judge.files.Names;
import judge.files.TextFiles;
import judge.load.Index;
import judge.text.Visible;

/** The files of a new problem, which appear all at once or not at all. */
public final class Skeleton {
  private final Map<String, byte[]> files = new LinkedHashMap<>();
  private final StringBuilder head = new StringBuilder();
  private final StringBuilder cases = new StringBuilder();

  public Skeleton(String title, Starter starter) {
    files.put(starter.name(), starter.content());
    setting("title: " + YamlText.scalar(title), "");
    setting(
        "solution: " + YamlText.scalar(starter.name()),
        "runs without -s, and is the reference for add and stress");
  }

  /**
   * Where a problem with a bare name goes: under ./cases if that gathers problems, or else here.
   */
  public static Path home() {
    Path cases = Path.of("cases");
    boolean gathers =
        Files.isDirectory(cases)
            && Index.in(cases) == null
            && Folders.list(cases).stream().noneMatch(file -> Names.hasExtension(file, "in"));
    return gathers ? cases : Path.of("");
  }

  /** Whether {@link #create} would find nothing in its way. */
  public static boolean isFree(Path folder) {
    return !Files.exists(folder, LinkOption.NOFOLLOW_LINKS)
        || (Files.isDirectory(folder) && Folders.list(folder).isEmpty());
  }

  /** Adds a line of YAML to the index, with a comment unless that is empty. */
  public Skeleton setting(String yaml, String comment) {
    head.append(yaml).append(comment.isEmpty() ? "" : "  # " + comment).append('\n');
    return this;
  }

  public Skeleton comment(String text) {
    return setting("# " + Visible.line(text), "");
  }

  public Skeleton file(String name, String content) {
    files.put(name, content.getBytes(UTF_8));
    return this;
  }

  public Skeleton sample(String name, String input, String answer) {
    cases.append("  - name: ").append(name).append('\n');
    return file(name + ".ans", answer).file(name + ".in", input);
  }

  public void create(Path folder) {
    if (!isFree(folder)) {
      throw new BadInput(folder, "is already there; choose another name");
    }
    file(
        Index.NAME,
        "version: 1\n" + head + TextFiles.resource("/judge/author/options.txt") + cases);
    AtomicFile.requireWritable(folder.resolve(Index.NAME));
    if (Files.exists(folder)) {
      // It may be some shell's own folder, which must not be replaced under it.
      write(folder);
      return;
    }
    String hidden = ".judge-" + Long.toHexString(ThreadLocalRandom.current().nextLong());
    Path draft = folder.toAbsolutePath().resolveSibling(hidden);
    try {
      write(draft);
      Files.move(draft, folder);
    } catch (IOException e) {
      throw new BadInput(folder, Names.reason(e));
    } finally {
      Folders.delete(draft);
    }
  }

  private void write(Path folder) {
    files.forEach((name, content) -> AtomicFile.write(folder.resolve(name), content));
  }
}
