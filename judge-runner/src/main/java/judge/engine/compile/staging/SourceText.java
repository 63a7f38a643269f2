package judge.engine.compile.staging;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.files.TextFiles;
import judge.support.text.Units;

/** Reads a source in the character set that the user named. None is ever guessed. */
public final class SourceText {
  /** The most source that one program may have. */
  public static final long MAX_BYTES = 32 * Units.MIB;

  private SourceText() {}

  /**
   * @throws BadInputException naming the line and --encoding, if the file is in another character
   *     set
   */
  public static String read(Path file, Charset encoding) {
    ByteBuffer bytes =
        ByteBuffer.wrap(encoding.equals(UTF_8) ? TextFiles.bytes(file, MAX_BYTES) : rawBytes(file));
    try {
      return encoding.newDecoder().decode(bytes).toString().replaceFirst("^\\uFEFF", "");
    } catch (CharacterCodingException e) {
      String before = new String(bytes.array(), 0, bytes.position(), encoding);
      throw new BadInputException(file, lineAt(before, before.length()), notIn(encoding));
    }
  }

  public static String notIn(Charset encoding) {
    return "is not "
        + encoding.name()
        + " text; name its character set with --encoding, as in --encoding "
        + (encoding.equals(UTF_8) ? "GBK" : "UTF-8");
  }

  /** The number of the line on which an offset lies. */
  public static int lineAt(String text, int offset) {
    return 1 + (int) text.chars().limit(Math.max(0, offset)).filter(c -> c == '\n').count();
  }

  /** The file as it is, but no more than one byte past the limit for a program. */
  public static byte[] rawBytes(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      return in.readNBytes((int) MAX_BYTES + 1);
    } catch (IOException e) {
      throw new BadInputException(file, FileNames.reason(e));
    }
  }
}
