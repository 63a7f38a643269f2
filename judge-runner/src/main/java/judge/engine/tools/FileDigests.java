package judge.engine.tools;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;
import judge.engine.judging.ToolFailureException;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import org.jspecify.annotations.Nullable;

/** Digests of a case's files. */
final class FileDigests {
  private FileDigests() {}

  /** Tells one content from another at the speed of reading, which SHA-256 is far from. */
  static String checksum(Path file) {
    try (CheckedInputStream inner =
            new CheckedInputStream(Files.newInputStream(file), new CRC32());
        CheckedInputStream outer = new CheckedInputStream(inner, new CRC32C())) {
      long size = outer.transferTo(OutputStream.nullOutputStream());
      return size + " " + inner.getChecksum().getValue() + " " + outer.getChecksum().getValue();
    } catch (IOException e) {
      throw new BadInputException(file, FileNames.reason(e));
    }
  }

  /**
   * @param what names the file in the error, as in "the input"
   * @throws ToolFailureException if a SHA-256 is expected and the file has another
   */
  static void requireSha256(Path file, @Nullable String expected, String what) {
    if (expected == null) {
      return;
    }
    try (DigestInputStream in =
        new DigestInputStream(Files.newInputStream(file), MessageDigest.getInstance("SHA-256"))) {
      in.transferTo(OutputStream.nullOutputStream());
      String found = HexFormat.of().formatHex(in.getMessageDigest().digest());
      if (!found.equalsIgnoreCase(expected)) {
        throw new ToolFailureException(
            what
                + " is not the one that the problem lists: its SHA-256 is "
                + found
                + ", not "
                + expected,
            "");
      }
    } catch (IOException e) {
      throw new BadInputException(file, FileNames.reason(e));
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }
}
