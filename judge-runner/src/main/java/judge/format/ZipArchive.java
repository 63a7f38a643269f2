package judge.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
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

  private final PortableNames names;
  private final Charset charset;

  private ZipArchive(Path zip, Path root, PortableNames names, Charset charset) {
    this.charset = charset;
    this.names = names;
    this.zip = zip;
    this.root = root;
  }

  public static boolean isOne(Path file) {
    return (FileNames.hasExtension(file, "zip") || FileNames.hasExtension(file, "kpp"))
        && Files.isRegularFile(file);
  }

  /** The names of a zip's first entries, up to the limit; none if it cannot be read. */
  static List<String> names(Path zip) {
    try (java.util.zip.ZipFile file = new java.util.zip.ZipFile(zip.toFile(), ISO_8859_1)) {
      return file.stream()
          .limit(MAX_ENTRIES)
          .map(entry -> entry.getName().replace('\\', '/'))
          .toList();
    } catch (IOException e) {
      return List.of();
    }
  }

  /** Unpacks any zip, and returns the new folder or the only one in it. */
  public static Path unpack(Path zip, Path to) {
    return unpack(zip, to, UTF_8);
  }

  /**
   * @param charset that of the names which the zip does not flag as UTF-8
   */
  public static Path unpack(Path zip, Path to, Charset charset) {
    return unpack(zip, to, PortableNames.forFilesIn(requireNonNull(to.getParent())), charset);
  }

  static Path unpack(Path zip, Path to, PortableNames names) {
    return unpack(zip, to, names, UTF_8);
  }

  private static Path unpack(Path zip, Path to, PortableNames names, Charset charset) {
    ZipArchive archive = new ZipArchive(zip, to, names, charset);
    try (ZipFile file = archive.open()) {
      Files.createDirectories(to);
      archive.unpack(file);
    } catch (InvalidPathException e) {
      throw new BadInputException(
          zip, "has an entry whose name no file can have here: " + e.getInput());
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
      return ZipFile.builder().setPath(zip).setCharset(charset).get();
    } catch (IOException e) {
      throw new BadInputException(zip, "is not a zip that can be read: " + FileNames.reason(e));
    }
  }

  private void unpack(ZipFile file) throws IOException {
    List<ZipArchiveEntry> entries = Collections.list(file.getEntries());
    names.plan(
        entries.stream().filter(entry -> !entry.isDirectory()).map(ZipArchive::name).toList());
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
        if (Files.exists(path, LinkOption.NOFOLLOW_LINKS)) {
          throw new BadInputException(zip, "two entries unpack to the name '" + name(entry) + "'");
        }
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
        link(link.getKey(), target);
      }
    }
  }

  private void link(Path link, Path target) throws IOException {
    if (File.separatorChar == '\\' && Files.isRegularFile(target)) {
      // Making a link needs a privilege on Windows, but giving a file a second name does not.
      Files.createLink(link, target);
    } else {
      Files.createSymbolicLink(link, target);
    }
  }

  /**
   * A name that is not UTF-8 has its other bytes spelt out, so that different names stay different.
   */
  private static String name(ZipArchiveEntry entry) {
    String name = entry.getName();
    if (name.indexOf('?') >= 0 || name.indexOf('\ufffd') >= 0) {
      // In Shift-JIS, the second byte of a letter may be that of a backslash.
      name =
          Pattern.compile("[\\x80-\\xff]|(?<=[\\x80-\\xff])\\\\")
              .matcher(new String(entry.getRawName(), ISO_8859_1))
              .replaceAll(one -> String.format("%%%02x", (int) one.group().charAt(0)));
    }
    return name.replace('\\', '/');
  }

  private Path place(ZipArchiveEntry entry) {
    String name = name(entry);
    if (name.contains("\0") || !root.resolve(names.onDisk(name)).normalize().startsWith(root)) {
      throw new BadInputException(zip, "the entry '" + name + "' leads outside the package");
    }
    return root.resolve(names.onDisk(name)).normalize();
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
