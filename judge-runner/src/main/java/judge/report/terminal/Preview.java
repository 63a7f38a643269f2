package judge.report.terminal;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import judge.report.terminal.Terminal.Style;
import judge.support.files.FileNames;
import judge.support.files.JudgeFaultException;
import judge.support.text.SafeText;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;

/**
 * The start of an input, an output or an answer, as much of it as suits a terminal.
 *
 * @param lines the lines that are shown, made safe and clipped
 * @param whole whether they are all of the text
 * @param size the size of the whole text in bytes
 */
public record Preview(List<String> lines, boolean whole, long size) {
  /** How much of a text is shown. */
  public enum Length {
    /** What can be taken in at a glance. */
    SHORT(16, 200),
    /** What three texts can each have of a small pane. */
    TINY(4, 76),
    /** For a user who asked to see the text. */
    LONG(200, 1000);

    private final int lines;
    private final int width;

    Length(int lines, int width) {
      this.lines = lines;
      this.width = width;
    }
  }

  /** Reads only the start of the file. A null file is an empty text. */
  public static Preview of(@Nullable Path file, Length length) {
    if (file == null) {
      return of(new byte[0], length);
    }
    try (InputStream in = Files.newInputStream(file)) {
      return of(in.readNBytes(length.lines * length.width), Files.size(file), length);
    } catch (IOException e) {
      throw new JudgeFaultException("cannot read " + FileNames.shown(file), e);
    }
  }

  public static Preview of(byte[] text, Length length) {
    return of(
        Arrays.copyOf(text, Math.min(text.length, length.lines * length.width)),
        text.length,
        length);
  }

  private static Preview of(byte[] start, long size, Length length) {
    // Programs get a case without its byte-order mark and CRLF, so it is shown that way.
    String text = SafeText.decode(start).replaceFirst("^\ufeff", "").replace("\r\n", "\n");
    List<String> all = SafeText.text(text).lines().toList();
    List<String> shown =
        all.stream().limit(length.lines).map(line -> SafeText.clip(line, length.width)).toList();
    return new Preview(shown, start.length == size && shown.equals(all), size);
  }

  /** Prints a title, then the lines below it. The remark, such as a file's name, may be empty. */
  public void show(Terminal terminal, String indent, String title, String remark) {
    String after = size == 0 ? "nothing" : remark;
    terminal.line(Style.FAINT.of(indent + title + ":" + (after.isEmpty() ? "" : " " + after)));
    lines.forEach(line -> terminal.line(line.isEmpty() ? "" : indent + "  " + line));
    if (!whole) {
      terminal.line(Style.FAINT.of(indent + "  … " + Units.size(size) + " in all"));
    }
  }
}
