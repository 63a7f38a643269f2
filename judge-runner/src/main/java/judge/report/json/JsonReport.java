package judge.report.json;

import java.io.IOException;
import java.io.OutputStream;
import judge.report.Report;
import judge.report.ReportFormat;

/** Writes results as JSON; docs/reports.md describes the fields. */
public final class JsonReport implements ReportFormat {
  @Override
  public void write(Report report, OutputStream out) throws IOException {
    if (report.timings() == null) {
      ResultsJson.write(report.results(), out);
    } else {
      TimingJson.write(report.timings(), out);
    }
  }
}
