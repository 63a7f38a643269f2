package judge.report.html;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import judge.support.files.FileNames;
import judge.support.text.SafeText;
import judge.support.text.Units;

/**
 * The way to all of an output or answer: its text if that fits on the page, and otherwise a link.
 *
 * @param text empty for a file that is only linked
 */
record WholeFile(String title, String size, String text, String path, String link) {
  private static final long MAX_BYTES = 64 * Units.KIB;

  /** Keeps count of what one page has quoted. */
  static final class Budget {
    private long left = Units.MIB;
    private long leftForInputs = 2 * Units.MIB;

    boolean takeForInput(long bytes) {
      boolean fits = bytes <= leftForInputs;
      leftForInputs -= fits ? bytes : 0;
      return fits;
    }

    WholeFile quote(String title, Path file) throws IOException {
      long size = Files.size(file);
      String text = "";
      if (size <= Math.min(MAX_BYTES, left)) {
        text = SafeText.text(SafeText.decode(Files.readAllBytes(file)).replace("\r\n", "\n"));
        left -= text.length();
      }
      return new WholeFile(
          title,
          Units.size(size),
          text,
          TextLines.line(FileNames.shown(file)),
          file.toUri().toString());
    }
  }

  boolean quoted() {
    return !text.isEmpty();
  }
}
