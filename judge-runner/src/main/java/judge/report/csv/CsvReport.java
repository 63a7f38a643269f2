package judge.report.csv;

import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import judge.model.grade.Gradebook;
import judge.model.grade.Mark;
import judge.model.result.CaseResult;
import judge.model.result.SolutionResult;
import judge.model.result.Usage;
import judge.report.Report;
import judge.report.ReportFormat;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;

/** Writes results as CSV; docs/reports.md describes the columns. */
public final class CsvReport implements ReportFormat {
  /** A row for each solution as a whole, with no case name, and then one for each of its cases. */
  @Override
  public void write(Report report, OutputStream out) throws IOException {
    try (Sheet sheet = new Sheet(out)) {
      sheet.row(
          List.of(
              "problem",
              "solution",
              "case",
              "verdict",
              "score",
              "cpu ms",
              "wall ms",
              "memory KiB",
              "message"));
      for (SolutionResult result : report.results().solutions()) {
        String message =
            result.check().message().isEmpty() && !result.outcome().isFull()
                ? result.outcome().summary()
                : result.check().message();
        sheet.row(row(result, "", result.outcome().word(), result.score(), null, message));
        for (CaseResult one : result.cases()) {
          sheet.row(
              row(result, one.name(), one.check().word(), one.score(), one.usage(), one.message()));
        }
      }
    }
  }

  /**
   * A row for each student. Cases passed are a plain number: a spreadsheet reads 7/10 as a date.
   */
  @Override
  public void write(Gradebook book, OutputStream out) throws IOException {
    try (Sheet sheet = new Sheet(out)) {
      List<String> headings = new ArrayList<>(List.of("student"));
      for (Gradebook.Column problem : book.problems()) {
        Stream.of(" verdict", " passed", " cases", " score")
            .forEach(part -> headings.add(problem.name() + part));
      }
      headings.addAll(List.of("solved", "total", "notes"));
      boolean scaled = book.isScaled();
      headings.addAll(scaled ? List.of("share") : List.of());
      sheet.row(headings);
      for (Gradebook.Student student : book.students()) {
        List<Object> row = row(book, student);
        row.addAll(scaled ? List.of(Sheet.number(book.share(student))) : List.of());
        sheet.row(row);
      }
    }
  }

  private static List<Object> row(Gradebook book, Gradebook.Student student) {
    List<Object> row = new ArrayList<>(List.of(student.name()));
    List<String> notes = new ArrayList<>(student.late() ? List.of("LATE") : List.of());
    for (int i = 0; i < book.problems().size(); i++) {
      Gradebook.Column problem = book.problems().get(i);
      Mark mark = student.marks().get(i);
      row.addAll(List.of(mark.word(), mark.passed(), problem.cases(), Sheet.number(mark.score())));
      if (!mark.message().isEmpty() && !(mark.ran() && mark.settled())) {
        notes.add(problem.name() + ": " + mark.headline());
      }
    }
    notes.addAll(student.notes());
    row.addAll(
        List.of(
            book.solved(student),
            Sheet.number(book.knownTotal(student)),
            String.join(" | ", notes)));
    return row;
  }

  private static List<Object> row(
      SolutionResult result,
      String caseName,
      String verdict,
      @Nullable Double score,
      @Nullable Usage usage,
      String message) {
    return List.of(
        result.problem().name(),
        result.solution().label(),
        caseName,
        verdict,
        Sheet.number(score),
        millis(usage == null ? null : usage.cpu()),
        millis(usage == null ? null : usage.wall()),
        Sheet.number(usage == null || usage.memory() == null ? null : usage.memory() / Units.KIB),
        message);
  }

  private static Object millis(@Nullable Duration time) {
    return Sheet.number(time == null ? null : Math.round(time.toNanos() / 1e6));
  }

  @Override
  public boolean recognises(String start) {
    return start
        .replace("\"", "")
        .matches("(?s)\\W*(problem,solution,case,verdict,|student,[^\r\n]* verdict,).*");
  }
}
