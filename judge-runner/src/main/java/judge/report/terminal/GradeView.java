package judge.report.terminal;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import judge.model.grade.Gradebook;
import judge.model.grade.Mark;
import judge.report.terminal.Terminal.Span;
import judge.report.terminal.Terminal.Style;
import judge.support.text.SafeText;
import judge.support.text.Units;

/** Shows a gradebook in the terminal: the table, then whatever the table cannot say. */
public final class GradeView {
  private static final int MAX_HEADING = 16;

  private final Terminal terminal;
  private final Gradebook book;

  private GradeView(Terminal terminal, Gradebook book) {
    this.terminal = terminal;
    this.book = book;
  }

  public static void show(Terminal terminal, Gradebook book) {
    GradeView view = new GradeView(terminal, book);
    view.table().print(terminal);
    view.notes();
    view.rowsToSettle();
    terminal.line(
        book.interrupted()
            ? Style.WARNING.of("interrupted")
            : book.exitStatus() == 0 ? Style.GOOD.of("ok") : Style.BAD.of("FAIL"),
        Style.PLAIN.of(": " + book.summary() + " (" + book.tally() + ")"));
  }

  private Table table() {
    List<Table.Column> columns = new ArrayList<>(List.of(Table.Column.left("student")));
    book.problems()
        .forEach(
            problem ->
                columns.add(
                    Table.Column.left(
                        SafeText.clip(SafeText.line(problem.heading()), MAX_HEADING))));
    columns.addAll(
        List.of(
            Table.Column.right("solved"), Table.Column.right("total"), Table.Column.right("mark")));
    Table table = new Table(columns);
    boolean scaled = book.isScaled();
    // On pass-fail problems alone, the total would repeat the number solved.
    boolean scored =
        book.students().stream().anyMatch(student -> book.total(student) != book.solved(student));
    for (Gradebook.Student student : book.students()) {
      List<Span> row =
          new ArrayList<>(
              List.of(
                  Style.PLAIN.of(
                      SafeText.line(student.name()) + (student.late() ? " (late)" : ""))));
      for (int i = 0; i < book.problems().size(); i++) {
        row.add(cell(book.problems().get(i), student.marks().get(i)));
      }
      row.add(Style.PLAIN.of("" + book.solved(student)));
      row.add(
          Style.PLAIN.of(
              scored && book.knownTotal(student) != null
                  ? Units.decimal(book.total(student), 4)
                  : ""));
      row.add(
          Style.PLAIN.of(
              !scaled
                  ? ""
                  : student.entry() != null && student.entry().excused()
                      ? "excused"
                      : book.finalMark(student)));
      table.addStyled(row);
    }
    return table;
  }

  private static Span cell(Gradebook.Column problem, Mark mark) {
    String text =
        mark.word()
            + (mark.ran() ? " " + mark.passed() + "/" + problem.cases() : "")
            + (mark.ran() && mark.score() != null && (problem.scored() || mark.score() % 1 != 0)
                ? " (" + Units.decimal(mark.score(), 4) + ")"
                : "");
    if (mark.share() != null) {
      return Style.PLAIN.of(text + " " + Units.decimal(100 * mark.share(), 2) + "%");
    } else if (mark.verdict() == null) {
      return (mark.status() == Mark.Status.MISSING ? Style.FAINT : Style.WARNING).of(text);
    }
    return Style.of(mark.kind(), requireNonNull(mark.verdict())).of(text);
  }

  /** What still needs the teacher comes first, then what explains a mark, then the rest. */
  private void notes() {
    Set<String> faults = new HashSet<>();
    List<String> others = new ArrayList<>();
    for (Gradebook.Student student : book.students()) {
      for (int i = 0; i < book.problems().size(); i++) {
        Mark mark = student.marks().get(i);
        String where = student.name() + ", " + book.problems().get(i).name();
        // One broken tool or missing answer is said once, and not for each student.
        if (!mark.settled() && !mark.message().isEmpty() && faults.add(i + mark.message())) {
          note(
              where
                  + ": "
                  + mark.word()
                  + (mark.failedCase().isEmpty() ? "" : " on " + mark.failedCase())
                  + ": "
                  + mark.message());
          mark.details().forEach(detail -> terminal.line(detail.text().indent(6).stripTrailing()));
        } else if (mark.settled() && !mark.ran() && !mark.message().isEmpty()) {
          others.add(
              where
                  + ": "
                  + mark.word()
                  + (mark.file().isEmpty() ? "" : " in " + mark.file())
                  + ": "
                  + mark.headline());
        }
      }
    }
    book.notEntered().forEach(this::note);
    others.forEach(this::note);
    book.students()
        .forEach(student -> student.notes().forEach(text -> note(student.name() + ": " + text)));
    book.notes().forEach(this::note);
    book.problems()
        .forEach(
            problem -> problem.limitation().ifPresent(text -> note(problem.name() + ": " + text)));
  }

  private void rowsToSettle() {
    List<String> rows = new ArrayList<>();
    for (Gradebook.Student student : book.students()) {
      for (int i = 0; i < book.problems().size(); i++) {
        Mark mark = student.marks().get(i);
        Gradebook.Column problem = book.problems().get(i);
        boolean noMaximum =
            !book.notEntered().isEmpty()
                && mark.settled()
                && !student.absent()
                && book.withoutShare(student).contains(problem);
        if (mark.needsDecision() || noMaximum) {
          rows.add(cell(student.name()) + "," + cell(problem.name()) + ",,,");
        }
      }
    }
    if (!rows.isEmpty()) {
      terminal.line(
          "Save these rows, fill in the file to mark or a share from 0 to 1, and name them with --settle:");
      terminal.line("student,problem,file,share,note");
      rows.forEach(terminal::line);
    }
  }

  /** As CSV, and so that no spreadsheet takes it for a formula. */
  private static String cell(String name) {
    String text = SafeText.line(name).replaceFirst("^[=+@-]", "'$0");
    return text.matches(".*[,;\"].*") ? '"' + text.replace("\"", "\"\"") + '"' : text;
  }

  private void note(String text) {
    terminal.line(Style.FAINT.of("note: "), Style.PLAIN.of(SafeText.line(text)));
  }
}
