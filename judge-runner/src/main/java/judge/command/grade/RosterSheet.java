package judge.command.grade;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.files.TextFiles;
import judge.support.text.Units;

/**
 * A CSV file whose cells know their places in it, so that filling in some leaves every other byte
 * as it came.
 */
final class RosterSheet {
  private static final long MAX_BYTES = 16 * Units.MIB;
  private static final String BYTE_ORDER_MARK = "\u00ef\u00bb\u00bf";

  record Cell(String text, int start, int end) {}

  final List<List<Cell>> rows = new ArrayList<>();
  final char separator;
  // A character for each byte.
  private final String bytes;

  RosterSheet(Path file, Charset charset) {
    TextFiles.inspect(file);
    try (InputStream in = Files.newInputStream(file)) {
      bytes = new String(in.readNBytes((int) MAX_BYTES + 1), ISO_8859_1);
    } catch (IOException e) {
      throw new BadInputException(file, FileNames.reason(e));
    }
    if (bytes.length() > MAX_BYTES) {
      throw new BadInputException(file, "is larger than the limit of " + Units.size(MAX_BYTES));
    }
    int start = bytes.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK.length() : 0;
    String heading =
        bytes
            .lines()
            .filter(line -> !line.isBlank())
            .findFirst()
            .orElse("")
            .replaceAll("\"[^\"]*\"", "");
    separator =
        Collections.max(
            List.of(',', ';', '\t'),
            Comparator.comparing(mark -> heading.chars().filter(c -> c == mark).count()));
    Matcher cell =
        Pattern.compile(
                "(\"((?:[^\"]++|\"\")*+)\"|[^\r\n\""
                    + separator
                    + "][^\r\n"
                    + separator
                    + "]*+|)("
                    + separator
                    + "|\r\n?|\n|\\z)")
            .matcher(bytes);
    List<Cell> row = new ArrayList<>();
    for (int at = start; at < bytes.length() || !row.isEmpty(); at = cell.end()) {
      if (!cell.region(at, bytes.length()).lookingAt()) {
        throw new BadInputException(
            file,
            "row "
                + (rows.size() + 1)
                + " has a quotation mark that is not closed; save the file as CSV");
      }
      String text = cell.group(2) == null ? cell.group(1) : cell.group(2).replace("\"\"", "\"");
      row.add(
          new Cell(
              new String(text.getBytes(ISO_8859_1), start > 0 ? UTF_8 : charset).strip(),
              cell.start(1),
              cell.end(1)));
      if (!cell.group(3).equals("" + separator)) {
        if (row.stream().anyMatch(one -> !one.text.isEmpty())) {
          rows.add(row);
        }
        row = new ArrayList<>();
      }
    }
  }

  byte[] with(Map<Cell, String> filled) {
    StringBuilder all = new StringBuilder();
    int at = 0;
    for (Cell cell : filled.keySet().stream().sorted(Comparator.comparing(Cell::start)).toList()) {
      String text = requireNonNull(filled.get(cell));
      all.append(bytes, at, cell.start)
          .append(text.indexOf(separator) < 0 ? text : '"' + text + '"');
      at = cell.end;
    }
    return all.append(bytes, at, bytes.length()).toString().getBytes(ISO_8859_1);
  }
}
