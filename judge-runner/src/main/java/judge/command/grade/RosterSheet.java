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
import java.util.stream.IntStream;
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

  /**
   * @param bytes its text as it is stored, a character for each byte
   */
  record Cell(String text, String bytes, int start, int end) {}

  final Path file;
  final List<List<Cell>> rows = new ArrayList<>();
  final char separator;

  private final Charset charset;
  // A character for each byte.
  private final String bytes;

  RosterSheet(Path file, Charset charset) {
    this(file, charset, read(file));
  }

  private RosterSheet(Path file, Charset named, String bytes) {
    this.file = file;
    this.bytes = bytes;
    int start = bytes.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK.length() : 0;
    charset = start > 0 ? UTF_8 : named;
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
              new String(text.getBytes(ISO_8859_1), charset).strip(),
              text,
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

  private static String read(Path file) {
    TextFiles.inspect(file);
    try (InputStream in = Files.newInputStream(file)) {
      byte[] bytes = in.readNBytes((int) MAX_BYTES + 1);
      if (bytes.length > MAX_BYTES) {
        throw new BadInputException(file, "is larger than the limit of " + Units.size(MAX_BYTES));
      }
      return new String(bytes, ISO_8859_1);
    } catch (IOException e) {
      throw new BadInputException(file, FileNames.reason(e));
    }
  }

  List<String> headings() {
    return rows.stream().limit(1).flatMap(List::stream).map(Cell::text).toList();
  }

  /** The column with this heading in any letter case; -1 if there is none. */
  int column(String heading) {
    List<String> all = headings();
    return IntStream.range(0, all.size())
        .filter(i -> all.get(i).equalsIgnoreCase(heading))
        .findFirst()
        .orElse(-1);
  }

  static String text(List<Cell> row, int column) {
    return column < 0 || column >= row.size() ? "" : row.get(column).text();
  }

  /** The same sheet with an empty column at its end. */
  RosterSheet plus(String heading) {
    StringBuilder all = new StringBuilder();
    int at = 0;
    for (List<Cell> row : rows) {
      int end = row.get(row.size() - 1).end;
      all.append(bytes, at, end)
          .append(separator)
          .append(at > 0 ? "" : quoted(new String(heading.getBytes(charset), ISO_8859_1)));
      at = end;
    }
    return new RosterSheet(file, charset, all.append(bytes, at, bytes.length()).toString());
  }

  /**
   * @param filled a character for each byte
   */
  byte[] with(Map<Cell, String> filled) {
    StringBuilder all = new StringBuilder();
    int at = 0;
    for (Cell cell : filled.keySet().stream().sorted(Comparator.comparing(Cell::start)).toList()) {
      all.append(bytes, at, cell.start).append(quoted(requireNonNull(filled.get(cell))));
      at = cell.end;
    }
    return all.append(bytes, at, bytes.length()).toString().getBytes(ISO_8859_1);
  }

  private String quoted(String text) {
    return text.chars().anyMatch(c -> c == separator || c == '"' || c < ' ')
        ? '"' + text.replace("\"", "\"\"") + '"'
        : text;
  }
}
