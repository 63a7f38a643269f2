package judge.command.grade;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import judge.support.files.BadInputException;
import org.jspecify.annotations.Nullable;

/**
 * A course site's list of students: Moodle's grading worksheet, Canvas's gradebook or GitHub
 * Classroom's roster.
 */
public final class Roster {
  static final Pattern NUMBER = Pattern.compile("-?\\d+([.,]\\d+)?");
  private static final String GITHUB_NAME = "github_username";

  /** Whose list it is. */
  enum Site {
    MOODLE,
    CANVAS,
    CLASSROOM
  }

  /**
   * @param id the student's number at the site, or name at GitHub
   */
  record Row(String name, String id, List<RosterSheet.Cell> cells) {
    String text(int column) {
      return RosterSheet.text(cells, column);
    }
  }

  final RosterSheet sheet;
  final Site site;
  final List<String> headings;
  final List<Row> rows = new ArrayList<>();

  /** Canvas's row of what each assignment is worth. */
  private final List<RosterSheet.Cell> possible;

  private final @Nullable String wanted;

  /**
   * @param wanted the heading of the column for the marks, if the teacher has named it
   */
  public Roster(Path file, Charset charset, @Nullable String wanted) {
    this.wanted = wanted;
    RosterSheet read = new RosterSheet(file, charset);
    site =
        read.column(GITHUB_NAME) >= 0
            ? Site.CLASSROOM
            : read.column("ID") >= 1 ? Site.CANVAS : Site.MOODLE;
    sheet =
        site == Site.CLASSROOM && read.column(ownHeading()) < 0 ? read.plus(ownHeading()) : read;
    headings = sheet.headings();
    int id = site == Site.MOODLE ? 0 : sheet.column(site == Site.CANVAS ? "ID" : GITHUB_NAME);
    List<List<RosterSheet.Cell>> body = sheet.rows.stream().skip(1).toList();
    possible =
        body.stream()
            .filter(
                row ->
                    RosterSheet.text(row, id).isEmpty()
                        && row.stream().anyMatch(cell -> NUMBER.matcher(cell.text()).matches()))
            .findFirst()
            .orElse(List.of());
    for (List<RosterSheet.Cell> cells : body) {
      String key = RosterSheet.text(cells, id);
      if (site == Site.CANVAS && key.isEmpty()) {
        continue;
      } else if (cells.size() != headings.size()) {
        throw new BadInputException(
            file,
            "the row of '"
                + cells.get(0).text()
                + "' has "
                + cells.size()
                + " cells, and the heading has "
                + headings.size());
      } else if (site == Site.CANVAS) {
        rows.add(
            new Row(
                cells.subList(0, id).stream()
                    .map(RosterSheet.Cell::text)
                    .collect(Collectors.joining(", ")),
                key,
                cells));
      } else if (site == Site.CLASSROOM) {
        String name = cells.get(Math.max(0, sheet.column("identifier"))).text();
        rows.add(new Row(name, key.isEmpty() ? "unlinked " + name : key, cells));
      } else if (key.matches("\\D+\\d+")) {
        boolean blind =
            headings.size() < 2
                || headings.get(1).matches("(?i)status|statut|stato|estado|group|grade");
        rows.add(new Row(cells.get(blind ? 0 : 1).text(), key.replaceAll("\\D", ""), cells));
      }
    }
    if (rows.isEmpty()) {
      throw new BadInputException(
          file,
          "lists no students; give Moodle's grading worksheet, which starts with 'Identifier', Canvas's gradebook, which has 'ID', or GitHub Classroom's roster, which has '"
              + GITHUB_NAME
              + "'");
    }
  }

  /** Classroom's roster has no column for marks, so one is added. */
  private String ownHeading() {
    return Objects.requireNonNullElse(wanted, "grade");
  }

  /** The column for the marks, if it is plain which that is. */
  OptionalInt column() {
    List<Integer> found =
        site == Site.CLASSROOM
            ? List.of(sheet.column(ownHeading()))
            : graded().stream()
                .filter(
                    i ->
                        wanted == null
                            || headings.get(i).equalsIgnoreCase(wanted)
                            || headings
                                .get(i)
                                .replaceFirst(" \\(\\d+\\)$", "")
                                .equalsIgnoreCase(wanted))
                .toList();
    return found.size() == 1 ? OptionalInt.of(found.get(0)) : OptionalInt.empty();
  }

  BadInputException noColumn() {
    return new BadInputException(
        sheet.file,
        graded().isEmpty()
            ? "has no column for grades with a number as their maximum"
            : "name the column for the marks with --column: "
                + graded().stream().map(headings::get).collect(Collectors.joining(", ")));
  }

  private List<Integer> graded() {
    return IntStream.range(1, headings.size())
        .filter(i -> takesGrades(i) && (site != Site.MOODLE || !takesGrades(i + 1)))
        .boxed()
        .toList();
  }

  /**
   * Moodle's headings are in the site's language, but its grade always comes just before the
   * maximum.
   */
  private boolean takesGrades(int i) {
    if (site == Site.CANVAS) {
      return headings.get(i).matches(".* \\(\\d+\\)")
          && NUMBER.matcher(RosterSheet.text(possible, i)).matches();
    }
    String most = rows.get(0).text(i + 1);
    return NUMBER.matcher(most).matches()
        && (sheet.column("Grade") >= 0
            ? i == sheet.column("Grade")
            : rows.stream()
                .allMatch(
                    row -> row.text(i).matches("-?|" + NUMBER) && row.text(i + 1).equals(most)));
  }

  /**
   * Moodle says after the maximum whether a grade can be changed, and passes over the row if not.
   */
  boolean isLocked(Row row, int column) {
    return site == Site.MOODLE
        && row.text(column + 2).matches("(?i)no|non|nein|nee|nie|não")
        && !isHeadedAsComments(column + 2);
  }

  boolean isHeadedAsComments(int column) {
    return headings.get(column).matches("(?i).*[ck]omment.*");
  }

  /** The assignment's maximum, as it is written. */
  String maximum(int column) {
    return switch (site) {
      case MOODLE -> rows.get(0).text(column + 1);
      case CANVAS -> RosterSheet.text(possible, column);
      case CLASSROOM -> "100";
    };
  }

  /**
   * Whether a file that starts so is a gradebook with the same columns. A spreadsheet may have
   * saved it in another character set.
   */
  public boolean recognises(String start) {
    String plain = ascii(start);
    return sheet.rows.get(0).stream()
            .limit(site == Site.CLASSROOM ? 2 : 4)
            .allMatch(cell -> plain.contains(ascii(cell.text())))
        && (start.contains(headings.get(0)) || !ascii(headings.get(0)).isEmpty());
  }

  /** What is left of a text in whichever character set it was read. */
  static String ascii(String text) {
    return text.replaceAll("[^A-Za-z\\d]", "").toLowerCase(Locale.ROOT);
  }
}
