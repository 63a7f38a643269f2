package judge.command.add;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import judge.engine.judging.DraftCase;
import judge.support.files.AtomicFile;
import judge.support.files.FileNames;
import judge.support.files.JudgeFaultException;

/** Changes to a folder, which are undone in reverse unless they are kept. */
final class FileTransaction implements AutoCloseable {
  private final Deque<Runnable> undo = new ArrayDeque<>();

  void write(Path file, byte[] content) {
    List<Path> made = new ArrayList<>();
    for (Path path = file; path != null && !Files.exists(path); path = path.getParent()) {
      made.add(path);
    }
    if (made.isEmpty()) {
      byte[] old = DraftCase.read(file, /* raw= */ true);
      AtomicFile.write(file, content);
      undo.push(() -> AtomicFile.write(file, old));
    } else {
      // Deleting leaves a folder alone if something else is in it by now.
      undo.push(() -> made.forEach(path -> path.toFile().delete()));
      AtomicFile.write(file, content);
    }
  }

  /** Gives a file an unused name that no case can have. */
  Path setAside(Path file) {
    Path aside = file.resolveSibling(FileNames.base(file) + ".bak");
    for (int n = 2; Files.exists(aside, LinkOption.NOFOLLOW_LINKS); n++) {
      aside = file.resolveSibling(FileNames.base(file) + ".bak" + n);
    }
    rename(file, aside);
    return aside;
  }

  void rename(Path from, Path to) {
    move(from, to);
    undo.push(() -> move(to, from));
  }

  private static void move(Path from, Path to) {
    try {
      Files.move(from, to);
    } catch (IOException e) {
      throw new JudgeFaultException("cannot rename " + FileNames.shown(from), e);
    }
  }

  void keep() {
    undo.clear();
  }

  @Override
  public void close() {
    undo.forEach(Runnable::run);
  }
}
