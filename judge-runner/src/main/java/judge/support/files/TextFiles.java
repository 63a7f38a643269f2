package judge.support.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import judge.support.text.Units;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/** Reads text as people save it: a UTF-8 byte-order mark is skipped, and UTF-16 is refused. */
public final class TextFiles {
  private TextFiles() {}

  /** The file's bytes after its byte-order mark. */
  public static InputStream open(Path file) throws IOException {
    return afterMark(Files.newInputStream(file), file);
  }

  /** The same, for a file that is already open. */
  public static InputStream afterMark(InputStream bytes, Path file) throws IOException {
    PushbackInputStream whole = new PushbackInputStream(bytes);
    int first = whole.read();
    if (first >= 0) {
      whole.unread(first);
    }
    if (!mayStartMark((byte) first)) {
      return whole;
    }
    BOMInputStream in =
        BOMInputStream.builder()
            .setInputStream(whole)
            .setByteOrderMarks(
                ByteOrderMark.UTF_8,
                ByteOrderMark.UTF_16LE,
                ByteOrderMark.UTF_16BE,
                ByteOrderMark.UTF_32LE,
                ByteOrderMark.UTF_32BE)
            .get();
    ByteOrderMark mark = in.getBOM();
    if (mark != null && !mark.equals(ByteOrderMark.UTF_8)) {
      in.close();
      throw new BadInputException(
          file,
          "is saved as " + mark.getCharsetName() + ", as PowerShell's > writes; save it as UTF-8");
    }
    return in;
  }

  /**
   * Whether a file with this first byte may start with a byte-order mark. Most need no closer look.
   */
  public static boolean mayStartMark(byte first) {
    return first <= 0;
  }

  /** Refuses a file that cannot be read as text. */
  public static void inspect(Path file) {
    try {
      open(file).close();
    } catch (IOException e) {
      throw new BadInputException(file, FileNames.reason(e));
    }
  }

  /**
   * The file's bytes after its byte-order mark, refused if there are more than {@code maxBytes}.
   */
  public static byte[] bytes(Path file, long maxBytes) {
    try (InputStream in = open(file)) {
      byte[] bytes = in.readNBytes(Math.toIntExact(maxBytes + 1));
      if (bytes.length > maxBytes) {
        throw new BadInputException(file, "is larger than the limit of " + Units.size(maxBytes));
      }
      return bytes;
    } catch (IOException e) {
      throw new BadInputException(file, FileNames.reason(e));
    }
  }

  public static String read(Path file, long maxBytes) {
    return new String(bytes(file, maxBytes), UTF_8);
  }

  /** The start of a file, with one char for each byte; empty if it cannot be read. */
  public static String start(Path file, int bytes) {
    try (InputStream in = Files.newInputStream(file)) {
      return new String(in.readNBytes(bytes), ISO_8859_1);
    } catch (IOException e) {
      return "";
    }
  }

  /** A file that ships in the jar. */
  public static String resource(String name) {
    try (InputStream in = requireNonNull(TextFiles.class.getResourceAsStream(name), name)) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new JudgeFaultException("cannot read " + name + " from the jar", e);
    }
  }
}
