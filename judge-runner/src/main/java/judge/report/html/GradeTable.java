package judge.report.html;

import java.util.ArrayList;
import java.util.List;
import judge.model.grade.Gradebook;
import judge.model.grade.Mark;
import judge.support.text.Units;

/**
 * The table of students by problems, with a card for each submission that has something to explain.
 */
record GradeTable(
    List<Heading> problems,
    List<Row> rows,
    List<String> notes,
    List<Card> cards,
    List<Card> inputs,
    boolean scaled) {
  record Heading(String name, String about) {}

  record Row(
      String name,
      List<Cell> cells,
      int solved,
      String total,
      String mark,
      boolean failed,
      boolean later) {}

  /**
   * @param link the id of its card; empty if it has none
   */
  record Cell(Badge badge, String link, String passed, String score) {}

  static GradeTable of(Gradebook book) {
    List<Row> rows = new ArrayList<>();
    List<String> notes = new ArrayList<>();
    MarkCards cards = new MarkCards();
    for (Gradebook.Student student : book.students()) {
      List<Cell> cells = new ArrayList<>();
      for (Mark mark : student.marks()) {
        Gradebook.Column problem = book.problems().get(cells.size());
        Badge badge = Badge.of(mark);
        String link =
            mark.solved() || (mark.message().isEmpty() && mark.lost().isEmpty())
                ? ""
                : cards.add(student.name(), problem, mark);
        cells.add(
            new Cell(
                badge,
                link,
                mark.ran()
                    ? mark.passed() + " of " + problem.cases()
                    : mark.share() == null ? "" : Units.decimal(100 * mark.share(), 2) + "%",
                mark.ran() && (problem.scored() || (mark.score() != null && mark.score() % 1 != 0))
                    ? TextLines.score(mark.score(), null)
                    : ""));
      }
      int solved = book.solved(student);
      rows.add(
          new Row(
              TextLines.line(student.name()) + (student.late() ? " (late)" : ""),
              cells,
              solved,
              TextLines.score(book.knownTotal(student), null),
              book.finalMark(student),
              solved < cells.size(),
              rows.size() >= Grid.PAGE));
      student.notes().forEach(note -> notes.add(TextLines.block(student.name() + ": " + note)));
    }
    book.notes().forEach(note -> notes.add(TextLines.block(note)));
    return new GradeTable(
        book.problems().stream().map(GradeTable::heading).toList(),
        rows,
        notes,
        cards.cards,
        cards.inputs(),
        book.isScaled());
  }

  private static Heading heading(Gradebook.Column problem) {
    return new Heading(
        TextLines.line(problem.heading()),
        problem.scored() && problem.maxScore() != null
            ? Units.decimal(problem.maxScore(), 4) + " points"
            : Units.count(problem.cases(), "case"));
  }

  boolean anyNotes() {
    return !notes.isEmpty();
  }

  boolean anyCards() {
    return !cards.isEmpty();
  }

  boolean anyInputs() {
    return !inputs.isEmpty();
  }
}
