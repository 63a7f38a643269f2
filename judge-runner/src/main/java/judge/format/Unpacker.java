package judge.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipEntry;
import judge.support.concurrency.Interruption;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.files.Folders;
import judge.support.files.JudgeFaultException;
import judge.support.text.Units;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.ProxyInputStream;
import org.jspecify.annotations.Nullable;

/**
 * Unpacks zips and tar files within limits, so that no entry and no link leads outside its folder.
 */
public final class Unpacker {
  static final int MAX_ENTRIES = 100_000;
  private static final int MAX_LINK = 4096;

  /** An archive, and the folder that it is unpacked to. */
  private record Target(Path archive, Path root, PortableNames names) {
    Path place(String name) {
      if (name.contains("\0") || !root.resolve(names.onDisk(name)).normalize().startsWith(root)) {
        throw error("the entry '" + name + "' leads outside the package");
      }
      return root.resolve(names.onDisk(name)).normalize();
    }

    BadInputException error(String cause) {
      return new BadInputException(archive, cause);
    }
  }

  private final Charset charset;
  private final long maxBytes;
  private final int maxEntries;
  private final Predicate<String> skipped;
  private long bytes;

  /**
   * @param charset that of the names which an archive does not flag as UTF-8
   * @param maxBytes for all that it unpacks together
   * @param maxEntries for each archive
   * @param skipped tells by its path an entry that is left out, and counts towards no limit
   */
  public Unpacker(Charset charset, long maxBytes, int maxEntries, Predicate<String> skipped) {
    this.skipped = skipped;
    this.charset = charset;
    this.maxBytes = maxBytes;
    this.maxEntries = maxEntries;
  }

  /** With room for a package, or for the work of a class. */
  public Unpacker(Charset charset, Predicate<String> skipped) {
    this(charset, 4 * Units.GIB, MAX_ENTRIES, skipped);
  }

  /** Returns the new folder, or the only one in it. */
  public Path unpack(Path archive, Path to) {
    return unpack(archive, to, PortableNames.forFilesIn(requireNonNull(to.getParent())));
  }

  Path unpack(Path archive, Path to, PortableNames names) {
    Target target = new Target(archive, to, names);
    try {
      Files.createDirectories(to);
      if (ZipArchive.isOne(archive)) {
        try (ZipFile file = open(target)) {
          unzip(file, target);
        }
      } else {
        untar(target);
      }
    } catch (InvalidPathException e) {
      throw target.error("has an entry whose name no file can have here: " + e.getInput());
    } catch (IOException e) {
      if (to.toFile().getUsableSpace() == 0) {
        throw new JudgeFaultException("cannot unpack " + FileNames.shown(archive), e);
      }
      throw target.error("cannot be unpacked: " + FileNames.reason(e));
    }
    List<Path> top =
        Folders.list(to).stream()
            .filter(entry -> !FileNames.base(entry).matches("(?s)[.-].*|__MACOSX"))
            .toList();
    return top.size() == 1 && Files.isDirectory(top.get(0)) ? top.get(0) : to;
  }

  private void reserve(Target target, long more, int entries) {
    if (entries > maxEntries) {
      throw target.error("holds more than the limit of " + maxEntries + " entries");
    } else if (more < 0 || more > maxBytes - bytes) {
      throw target.error("unpacks to more than the limit of " + Units.size(maxBytes));
    }
    bytes += more;
  }

  /** Only plain files are made, so that nothing is written through a link. */
  private void untar(Target target) throws IOException {
    Path archive = target.archive;
    try (InputStream file = new BufferedInputStream(Files.newInputStream(archive));
        Headers headers =
            new Headers(
                target,
                FileNames.hasExtension(archive, "tar")
                    ? file
                    : FileNames.hasExtension(archive, "bz2")
                        ? new BZip2CompressorInputStream(file)
                        : new GZIPInputStream(file));
        TarArchiveInputStream tar = new TarArchiveInputStream(headers, charset.name())) {
      int count = 0;
      long passed = 0;
      for (TarArchiveEntry entry = headers.next(tar); entry != null; entry = headers.next(tar)) {
        boolean kept = !skipped.test(entry.getName());
        // What is left out takes no room, but it takes time.
        passed += kept ? 0 : entry.getRealSize();
        reserve(
            target,
            kept || passed < 0 || passed > Units.GIB ? entry.getRealSize() : 0,
            kept ? ++count : count);
        Path place = target.place(entry.getName());
        if (kept && entry.isFile() && !entry.isSymbolicLink() && !entry.isLink()) {
          Files.createDirectories(requireNonNull(place.getParent()));
          Files.copy(tar, place, StandardCopyOption.REPLACE_EXISTING);
        } else {
          IOUtils.consume(tar);
        }
      }
    }
  }

  /** Counts a tar file's headers towards the limit, since each is read into memory whole. */
  private final class Headers extends ProxyInputStream {
    private final Target target;
    private boolean counting;

    Headers(Target target, InputStream in) {
      super(in);
      this.target = target;
    }

    @Nullable TarArchiveEntry next(TarArchiveInputStream tar) throws IOException {
      Interruption.check();
      counting = true;
      TarArchiveEntry entry = tar.getNextEntry();
      counting = false;
      return entry;
    }

    @Override
    protected void afterRead(int count) {
      reserve(target, counting ? Math.max(0, count) : 0, 0);
    }
  }

  private ZipFile open(Target target) {
    // The JDK's reader counts the entries without an object for each, but cannot see links.
    try (var counted = new java.util.zip.ZipFile(target.archive.toFile(), ISO_8859_1)) {
      if (counted.size() > MAX_ENTRIES) {
        reserve(target, 0, counted.size());
      }
      long contents = counted.stream().mapToLong(ZipEntry::getCompressedSize).sum();
      reserve(target, Math.max(0, Files.size(target.archive) - contents), 0);
      return ZipFile.builder().setPath(target.archive).setCharset(charset).get();
    } catch (IOException e) {
      throw target.error("is not a zip that can be read: " + FileNames.reason(e));
    }
  }

  private void unzip(ZipFile file, Target target) throws IOException {
    List<ZipArchiveEntry> entries = Collections.list(file.getEntries());
    entries.removeIf(entry -> skipped.test(name(entry)));
    target.names.plan(
        entries.stream().filter(entry -> !entry.isDirectory()).map(Unpacker::name).toList());
    entries.forEach(entry -> target.place(name(entry)));
    // A sum of doubles cannot wrap around.
    reserve(
        target,
        (long)
            entries.stream()
                .mapToDouble(entry -> entry.getSize() < 0 ? Double.MAX_VALUE : entry.getSize())
                .sum(),
        entries.size());
    Map<Path, ZipArchiveEntry> links = new LinkedHashMap<>();
    for (ZipArchiveEntry entry : entries) {
      Interruption.check();
      Path path = target.place(name(entry));
      Files.createDirectories(entry.isDirectory() ? path : requireNonNull(path.getParent()));
      if (entry.isUnixSymlink()) {
        links.put(path, entry);
      } else if (!entry.isDirectory()) {
        if (Files.exists(path, LinkOption.NOFOLLOW_LINKS)) {
          throw target.error("two entries unpack to the name '" + name(entry) + "'");
        }
        extract(file, entry, target);
      }
    }
    // Links come last, when every folder is there, so that nothing is ever written through one.
    for (Map.Entry<Path, ZipArchiveEntry> link : links.entrySet()) {
      try (InputStream in = file.getInputStream(link.getValue())) {
        Path linked =
            link.getKey().resolveSibling(new String(in.readNBytes(MAX_LINK), UTF_8)).normalize();
        if (!linked.startsWith(target.root)) {
          throw target.error(
              "the link '" + link.getValue().getName() + "' leads outside the package");
        }
        // With no '..' left in any target, no chain of links can climb out.
        link(link.getKey(), linked);
      }
    }
  }

  private static void link(Path link, Path target) throws IOException {
    if (FileNames.WINDOWS && Files.isRegularFile(target)) {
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

  private static void extract(ZipFile file, ZipArchiveEntry entry, Target target)
      throws IOException {
    CRC32 checksum = new CRC32();
    try (InputStream in = new CheckedInputStream(file.getInputStream(entry), checksum);
        OutputStream out =
            Files.newOutputStream(target.place(name(entry)), StandardOpenOption.CREATE_NEW)) {
      // The sizes were checked as declared, so no entry may be larger than it says.
      IOUtils.copyLarge(in, out, 0, entry.getSize());
      if (in.read() >= 0 || checksum.getValue() != entry.getCrc()) {
        throw target.error(
            "the entry '"
                + entry.getName()
                + "' is damaged: its size or checksum is not as declared");
      }
    }
  }
}
