package judge.report.json;

import java.io.IOException;
import java.io.OutputStream;
import judge.model.grade.Gradebook;
import judge.report.Report;
import judge.report.ReportFormat;

/** Writes results as JSON; docs/reports.md describes the fields. */
public final class JsonReport implements ReportFormat {
  @Override
  public void write(Report report, OutputStream out) throws IOException {
    if (report.timings() == null) {
      ResultsJson.write(report, out);
    } else {
      TimingJson.write(report, report.timings(), out);
    }
  }

  @Override
  public void write(Gradebook gradebook, OutputStream out) throws IOException {
    GradebookJson.write(gradebook, out);
  }

  @Override
  public boolean recognises(String start) {
    return start.matches(
        "(?s)\\W*\"version\"\\s*:\\s*\\d+\\s*,\\s*\"(interrupted|results)\"\\s*:.*");
  }
}
