package judge.command.grade;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import judge.model.grade.Gradebook;
import judge.model.grade.Mark;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;

/**
 * The roster with the marks filled in. It keeps what the roster holds, and what an earlier run or
 * the teacher has put into the file since.
 */
public final class GradebookFile {
  private static final double SAME_MARK = 0.0051;

  private final Roster roster;
  private final int column;
  private final boolean replaces;
  private final boolean rosterIsNewer;

  /** The sheet that is written, and its rows and the earlier file's by id. */
  private final RosterSheet base;

  private final Map<String, Roster.Row> baseRows;
  private final Map<String, Roster.Row> earlierRows;

  /** The earlier file's column for each of the roster's; -1 where it has none. */
  private final List<Integer> earlierColumns;

  private final Map<RosterSheet.Cell, String> filled = new HashMap<>();
  private final List<String> notEntered = new ArrayList<>();

  /**
   * @param earlier the file as it is now; null if there is none
   */
  public GradebookFile(Roster roster, @Nullable Roster earlier, boolean replaces) {
    this.roster = roster;
    this.replaces = replaces;
    column = roster.column().orElseThrow(roster::noColumn);
    Roster old = Objects.requireNonNullElse(earlier, roster);
    boolean sameColumns =
        roster.headings.stream()
            .map(Roster::ascii)
            .toList()
            .equals(old.headings.stream().map(Roster::ascii).toList());
    earlierColumns =
        IntStream.range(0, roster.headings.size())
            .mapToObj(i -> sameColumns ? i : old.headings.indexOf(roster.headings.get(i)))
            .toList();
    earlierRows = byId(old);
    Map<String, Roster.Row> rows = byId(roster);
    rosterIsNewer =
        roster.sheet.file.toFile().lastModified() > old.sheet.file.toFile().lastModified();
    boolean whole =
        sameColumns && !rosterIsNewer && earlierRows.keySet().containsAll(rows.keySet());
    base = whole ? old.sheet : roster.sheet;
    baseRows = whole ? earlierRows : rows;
    if (!whole) {
      old.rows.forEach(row -> carry(old, row));
    }
  }

  private static Map<String, Roster.Row> byId(Roster roster) {
    Map<String, Roster.Row> rows = new HashMap<>();
    for (Roster.Row row : roster.rows) {
      if (rows.put(row.id(), row) != null) {
        throw new BadInputException(roster.sheet.file, "has two rows for " + row.id());
      }
    }
    return rows;
  }

  /** A newer roster's cell wins, except over a mark or a comment. */
  private void carry(Roster old, Roster.Row earlier) {
    Roster.Row row = baseRows.get(earlier.id());
    for (int i = 0; i < old.headings.size(); i++) {
      int to = earlierColumns.indexOf(i);
      boolean comment =
          roster.site == Roster.Site.MOODLE
              && (i == old.headings.size() - 1 || old.isHeadedAsComments(i));
      if (isBlank(earlier.text(i))) {
        continue;
      } else if (to < 0 || (row == null && (to == column || (comment && to > column + 1)))) {
        throw new BadInputException(
            old.sheet.file,
            "holds '"
                + old.headings.get(i)
                + "' for "
                + earlier.name()
                + ", for which the roster has no place; name another file, so that it is not lost");
      } else if (row != null
          && (isBlank(row.text(to)) || to == column || (comment && to > column + 1))) {
        filled.put(row.cells().get(to), earlier.cells().get(i).bytes());
        if (rosterIsNewer
            && !isBlank(row.text(to))
            && !Gradebook.Entry.isExcused(row.text(to))
            && differs(row.text(to), earlier.text(i))
            && !(replaces && to == column)) {
          notEntered.add(
              row.name()
                  + ": the gradebook keeps '"
                  + earlier.text(i)
                  + "', and the newer roster has '"
                  + row.text(to)
                  + "', which an upload would replace");
        }
      }
    }
  }

  private static boolean isBlank(String cell) {
    return cell.isEmpty() || cell.equals("-");
  }

  /**
   * Fills in each final mark. The book that is returned says what stands in each cell, and which
   * marks are missing from the file.
   */
  Gradebook enter(Gradebook book, RosterMatch match) {
    Map<String, List<Roster.Row>> rowsOf =
        roster.rows.stream()
            .collect(Collectors.groupingBy(row -> requireNonNull(match.students.get(row))));
    List<Gradebook.Student> students = new ArrayList<>();
    for (Gradebook.Student student : book.students()) {
      List<Roster.Row> rows = rowsOf.getOrDefault(student.name(), List.of());
      Double share = book.share(student);
      List<String> kept =
          rows.stream()
              .map(row -> enter(row, share, why -> notEntered.add(student.name() + ": " + why)))
              .toList();
      if (rows.isEmpty() && !student.unfinished()) {
        notEntered.add(
            student.name() + ": is not on the roster, so the gradebook has no place for this mark");
      } else if (share == null
          && !student.absent()
          && student.marks().stream().allMatch(Mark::settled)
          && kept.stream().noneMatch(Gradebook.Entry::isExcused)) {
        notEntered.add(
            student.name()
                + ": has no mark, since "
                + FileNames.some(
                    book.withoutShare(student).stream().map(Gradebook.Column::name).toList())
                + " has no known maximum"
                + (book.withoutShare(student).stream().anyMatch(problem -> problem.unchosen() > 0)
                    ? " unless --case takes each subtask whole or not at all"
                    : ""));
      }
      students.add(
          student.withEntry(
              new Gradebook.Entry(
                  number(roster.maximum(column)),
                  Set.copyOf(kept).size() == 1 ? kept.get(0) : "")));
    }
    for (Roster.Row row : roster.rows) {
      if (Gradebook.Entry.isExcused(row.text(column))) {
        put(row, row.cells().get(column).bytes());
      }
    }
    return book.withStudents(students).withNotEntered(notEntered);
  }

  /** Returns what stays in the cell in place of the mark. */
  private String enter(Roster.Row row, @Nullable Double share, Consumer<String> refused) {
    String atSite = row.text(column);
    String earlier =
        Optional.ofNullable(earlierRows.get(row.id()))
            .map(one -> one.text(earlierColumns.get(column)))
            .orElse("");
    String there = isBlank(earlier) || Gradebook.Entry.isExcused(atSite) ? atSite : earlier;
    if (Gradebook.Entry.isExcused(there) || share == null) {
      return isBlank(there) ? "" : there;
    }
    if (roster.isLocked(row, column)) {
      refused.accept("the site does not let the grade of " + row.name() + " be changed");
      return isBlank(there) ? "" : there;
    }
    String most = roster.maximum(column);
    String mark = Units.decimal(share * number(most), 2);
    if (differs(there, mark) && !replaces) {
      put(row, there);
      refused.accept(
          "the gradebook keeps "
              + there
              + " for "
              + row.name()
              + ", and the work earns "
              + mark
              + "; --replace-marks changes it");
      return there;
    }
    boolean comma = most.contains(",") || (base.separator == ';' && !most.contains("."));
    put(
        row,
        !isBlank(there) && !differs(there, mark) ? there : comma ? mark.replace('.', ',') : mark);
    return "";
  }

  private void put(Roster.Row row, String text) {
    RosterSheet.Cell cell = requireNonNull(baseRows.get(row.id())).cells().get(column);
    if (cell.text().equals(text)) {
      filled.remove(cell);
    } else {
      filled.put(cell, new String(text.getBytes(UTF_8), ISO_8859_1));
    }
  }

  private static boolean differs(String cell, String mark) {
    return !isBlank(cell)
        && !cell.equals(mark)
        && !(Roster.NUMBER.matcher(cell).matches()
            && Roster.NUMBER.matcher(mark).matches()
            && Math.abs(number(cell) - number(mark)) < SAME_MARK);
  }

  static double number(String cell) {
    return Double.parseDouble(cell.replace(',', '.'));
  }

  public byte[] bytes() {
    return base.with(filled);
  }
}
