package judge.support.files;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.concurrent.TimeUnit;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;

/** Tells one state of a file from another. */
public final class FileStates {
  // A program can put the time of modification back, but not that of the last change.
  private static final String CHANGED = FileNames.WINDOWS ? "lastModifiedTime" : "unix:ctime";

  private FileStates() {}

  /** Changes when the file is written, replaced or removed. It costs no reading of the content. */
  public static String stamp(Path file) {
    try {
      return ((FileTime) Files.getAttribute(file, CHANGED)).to(TimeUnit.NANOSECONDS)
          + " "
          + sizeAndDate(file.toFile());
    } catch (IOException e) {
      return "";
    }
  }

  /** A cheaper {@link #stamp} that survives a new link to the file, or a restored backup of it. */
  public static String sizeAndDate(File file) {
    return file.length() + " " + file.lastModified();
  }

  /** Tells one content from another at the speed of reading, which SHA-256 is far from. */
  public static String checksum(Path file) {
    try (CheckedInputStream inner =
            new CheckedInputStream(Files.newInputStream(file), new CRC32());
        CheckedInputStream outer = new CheckedInputStream(inner, new CRC32C())) {
      long size = outer.transferTo(OutputStream.nullOutputStream());
      return size + " " + inner.getChecksum().getValue() + " " + outer.getChecksum().getValue();
    } catch (IOException e) {
      throw new BadInputException(file, FileNames.reason(e));
    }
  }

  /** In hexadecimal. */
  public static String sha256(Path file) {
    try (DigestInputStream in = new DigestInputStream(Files.newInputStream(file), newSha256())) {
      in.transferTo(OutputStream.nullOutputStream());
      return HexFormat.of().formatHex(in.getMessageDigest().digest());
    } catch (IOException e) {
      throw new BadInputException(file, FileNames.reason(e));
    }
  }

  public static MessageDigest newSha256() {
    try {
      return MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }
}
