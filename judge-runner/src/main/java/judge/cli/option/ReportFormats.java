package judge.cli.option;

import java.util.Locale;
import java.util.function.Supplier;
import judge.report.ReportFormat;
import judge.report.csv.CsvReport;
import judge.report.html.HtmlReport;
import judge.report.json.JsonReport;
import judge.report.junit.JUnitReport;

/**
 * The list of report formats. Each is an option of its own name, and is loaded only if asked for.
 */
enum ReportFormats {
  JSON("Write the results as JSON.", () -> new JsonReport()),
  JUNIT("Write the results as JUnit XML.", () -> new JUnitReport()),
  HTML("Write the results as one page that needs no network.", () -> new HtmlReport()),
  CSV("Write the results as a table for a spreadsheet.", () -> new CsvReport());

  final String description;
  final Supplier<ReportFormat> format;

  // The suppliers are lambdas because a constructor reference would load its class at once.
  ReportFormats(String description, Supplier<ReportFormat> format) {
    this.description = description;
    this.format = format;
  }

  String option() {
    return "--" + name().toLowerCase(Locale.ROOT);
  }
}
