package judge.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import judge.support.concurrency.Interruption;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.files.Folders;
import judge.support.files.JudgeFaultException;
import judge.support.text.Units;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.IOUtils;

/** Unpacks a zip within limits, so that no entry and no link leads outside its folder. */
public final class ZipArchive {
  private static final int MAX_ENTRIES = 100_000;
  private static final long MAX_BYTES = 4 * Units.GIB;
  private static final int MAX_LINK = 4096;

  private final Path zip;
  private final Path root;

  private ZipArchive(Path zip, Path root) {
    this.zip = zip;
    this.root = root;
  }

  public static boolean isOne(Path file) {
    return Files.isRegularFile(file)
        && (FileNames.hasExtension(file, "zip") || FileNames.hasExtension(file, "kpp"));
  }

  /** Returns the problem's folder: the new folder, or the only one in it. */
  public static Path unpack(Path zip, Path to) {
    ZipArchive archive = new ZipArchive(zip, to);
    try (ZipFile file = archive.open()) {
      Files.createDirectories(to);
      archive.unpack(file);
    } catch (IOException e) {
      if (to.toFile().getUsableSpace() == 0) {
        throw new JudgeFaultException("cannot unpack " + FileNames.shown(zip), e);
      }
      throw new BadInputException(zip, "cannot be unpacked: " + FileNames.reason(e));
    }
    List<Path> top =
        Folders.list(to).stream()
            .filter(entry -> !FileNames.base(entry).matches("(?s)[.-].*|__MACOSX"))
            .toList();
    return top.size() == 1 && Files.isDirectory(top.get(0)) ? top.get(0) : to;
  }

  private ZipFile open() {
    // The JDK's reader counts the entries without an object for each, but cannot see links.
    try (java.util.zip.ZipFile counted = new java.util.zip.ZipFile(zip.toFile(), ISO_8859_1)) {
      if (counted.size() > MAX_ENTRIES) {
        throw new BadInputException(
            zip, "holds more than the limit of " + MAX_ENTRIES + " entries");
      }
      return ZipFile.builder().setPath(zip).get();
    } catch (IOException e) {
      throw new BadInputException(zip, "is not a zip that can be read: " + FileNames.reason(e));
    }
  }

  private void unpack(ZipFile file) throws IOException {
    List<ZipArchiveEntry> entries = Collections.list(file.getEntries());
    long total = 0;
    for (ZipArchiveEntry entry : entries) {
      total += entry.getSize();
      if (entry.getSize() < 0 || total < 0 || total > MAX_BYTES) {
        throw new BadInputException(
            zip, "unpacks to more than the limit of " + Units.size(MAX_BYTES));
      }
      place(entry);
    }
    Map<Path, ZipArchiveEntry> links = new LinkedHashMap<>();
    for (ZipArchiveEntry entry : entries) {
      Interruption.check();
      Path path = place(entry);
      Files.createDirectories(entry.isDirectory() ? path : requireNonNull(path.getParent()));
      if (entry.isUnixSymlink()) {
        links.put(path, entry);
      } else if (!entry.isDirectory()) {
        extract(file, entry, path);
      }
    }
    // Links come last, when every folder is there, so that nothing is ever written through one.
    for (Map.Entry<Path, ZipArchiveEntry> link : links.entrySet()) {
      try (InputStream in = file.getInputStream(link.getValue())) {
        Path target =
            link.getKey().resolveSibling(new String(in.readNBytes(MAX_LINK), UTF_8)).normalize();
        if (!target.startsWith(root)) {
          throw new BadInputException(
              zip, "the link '" + link.getValue().getName() + "' leads outside the package");
        }
        // With no '..' left in any target, no chain of links can climb out.
        Files.createSymbolicLink(link.getKey(), target);
      }
    }
  }

  private Path place(ZipArchiveEntry entry) {
    String name = entry.getName().replace('\\', '/');
    if (name.contains("\0") || !root.resolve(name).normalize().startsWith(root)) {
      throw new BadInputException(zip, "the entry '" + name + "' leads outside the package");
    }
    return root.resolve(name).normalize();
  }

  private void extract(ZipFile file, ZipArchiveEntry entry, Path path) throws IOException {
    CRC32 checksum = new CRC32();
    try (InputStream in = new CheckedInputStream(file.getInputStream(entry), checksum);
        OutputStream out = Files.newOutputStream(path, StandardOpenOption.CREATE_NEW)) {
      // The sizes were checked as declared, so no entry may be larger than it says.
      IOUtils.copyLarge(in, out, 0, entry.getSize());
      if (in.read() >= 0 || checksum.getValue() != entry.getCrc()) {
        throw new BadInputException(
            zip,
            "the entry '"
                + entry.getName()
                + "' is damaged: its size or checksum is not as declared");
      }
    }
  }
}
