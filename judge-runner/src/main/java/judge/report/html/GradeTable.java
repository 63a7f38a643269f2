package judge.report.html;

import java.util.ArrayList;
import java.util.List;
import judge.model.grade.Gradebook;
import judge.model.grade.Mark;
import judge.support.text.Units;

/**
 * The table of students by problems, with a card for each submission that has something to explain.
 */
record GradeTable(List<Heading> problems, List<Row> rows, List<String> notes, List<Card> cards) {
  record Heading(String name, String about) {}

  record Row(
      String name, List<Cell> cells, int solved, String total, boolean failed, boolean later) {}

  /**
   * @param link the id of its card; empty if it has none
   */
  record Cell(Badge badge, String link, String passed, String score) {}

  static GradeTable of(Gradebook book) {
    List<Row> rows = new ArrayList<>();
    List<String> notes = new ArrayList<>();
    List<Card> cards = new ArrayList<>();
    for (Gradebook.Student student : book.students()) {
      List<Cell> cells = new ArrayList<>();
      for (Mark mark : student.marks()) {
        Gradebook.Column problem = book.problems().get(cells.size());
        Badge badge = Badge.of(problem, mark);
        String link =
            problem.solvedBy(mark) || mark.message().isEmpty() ? "" : "mark-" + cards.size();
        if (!link.isEmpty()) {
          cards.add(Card.ofMark(link, badge, student.name() + ", " + problem.name(), mark));
        }
        cells.add(
            new Cell(
                badge,
                link,
                mark.ran() ? mark.passed() + " of " + problem.cases() : "",
                problem.scored() && mark.ran() ? TextLines.score(mark.score(), null) : ""));
      }
      int solved = book.solved(student);
      rows.add(
          new Row(
              TextLines.line(student.name()),
              cells,
              solved,
              Units.decimal(book.total(student), 4),
              solved < cells.size(),
              rows.size() >= Grid.PAGE));
      student.notes().forEach(note -> notes.add(TextLines.block(student.name() + ": " + note)));
    }
    book.notes().forEach(note -> notes.add(TextLines.block(note)));
    return new GradeTable(
        book.problems().stream().map(GradeTable::heading).toList(), rows, notes, cards);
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
}
