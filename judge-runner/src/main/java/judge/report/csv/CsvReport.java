package judge.report.csv;

import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.List;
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
        String verdict = result.complete() ? result.verdict().name() : "interrupted";
        sheet.row(row(result, "", verdict, result.score(), null, result.check().message()));
        for (CaseResult one : result.cases()) {
          sheet.row(
              row(
                  result,
                  one.name(),
                  one.verdict().name(),
                  one.score(),
                  one.usage(),
                  one.message()));
        }
      }
    }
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
}
