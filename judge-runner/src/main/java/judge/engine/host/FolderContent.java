package judge.engine.host;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import judge.support.files.Folders;
import judge.support.files.JudgeFaultException;

/**
 * The files of a working folder, in memory. A host cannot enter each job's folder, least of all in
 * a sandbox, so the files are carried to the host's folder and back.
 *
 * @param files by relative path
 */
record FolderContent(SortedSet<Path> folders, Map<Path, ByteBuffer> files) {
  static final FolderContent EMPTY = new FolderContent(new TreeSet<>(), Map.of());

  private static final int MAX_ENTRIES = 64;

  /** Empty if the folder holds too much, or something that is neither a file nor a folder. */
  static Optional<FolderContent> read(Path root) {
    String[] names = root.toFile().list();
    if (names != null && names.length == 0) {
      return Optional.of(EMPTY);
    }
    FolderContent content = new FolderContent(new TreeSet<>(), new HashMap<>());
    try (Stream<Path> walk = Files.walk(root)) {
      List<Path> entries = walk.skip(1).limit(MAX_ENTRIES + 1).toList();
      long size = 0;
      for (Path entry : entries) {
        BasicFileAttributes kind =
            Files.readAttributes(entry, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
        size += kind.size();
        if (kind.isDirectory()) {
          content.folders.add(root.relativize(entry));
        } else if (kind.isRegularFile() && size <= Host.MAX_BYTES) {
          try (InputStream in = Files.newInputStream(entry, LinkOption.NOFOLLOW_LINKS)) {
            content.files.put(
                root.relativize(entry), ByteBuffer.wrap(in.readNBytes((int) kind.size())));
          }
        } else {
          return Optional.empty();
        }
      }
      return entries.size() > MAX_ENTRIES ? Optional.empty() : Optional.of(content);
    } catch (IOException | UncheckedIOException e) {
      return Optional.empty();
    }
  }

  boolean isEmpty() {
    return folders.isEmpty() && files.isEmpty();
  }

  /** Turns a folder that holds {@code before} into one that holds this. */
  void writeOver(FolderContent before, Path root) {
    if (isEmpty() && before.isEmpty()) {
      return;
    }
    try {
      before.files.keySet().stream()
          .filter(name -> !Objects.equals(before.files.get(name), files.get(name)))
          .forEach(name -> Folders.delete(root.resolve(name)));
      before.folders.stream()
          .filter(name -> !folders.contains(name))
          .forEach(name -> Folders.delete(root.resolve(name)));
      for (Path name : folders) {
        if (!before.folders.contains(name)) {
          Files.createDirectory(root.resolve(name));
        }
      }
      for (Map.Entry<Path, ByteBuffer> file : files.entrySet()) {
        if (!file.getValue().equals(before.files.get(file.getKey()))) {
          Files.write(
              root.resolve(file.getKey()), file.getValue().array(), StandardOpenOption.CREATE_NEW);
        }
      }
    } catch (IOException e) {
      throw new JudgeFaultException("cannot copy a program's files to " + root, e);
    }
  }
}
