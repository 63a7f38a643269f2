package judge.cli;

import java.nio.file.Path;
import java.util.Arrays;
import judge.files.AtomicFile;
import judge.judging.Results;
import judge.report.JUnitReport;
import judge.report.JsonReport;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that write results to files. */
final class ReportOptions {
  @Option(names = "--json", paramLabel = "FILE", description = "Write the results as JSON.")
  private @Nullable Path json;

  @Option(names = "--junit", paramLabel = "FILE", description = "Write the results as JUnit XML.")
  private @Nullable Path junit;

  /** Refuses a file that cannot be written before any time is spent on judging. */
  void check() {
    for (Path file : Arrays.asList(json, junit)) {
      if (file != null) {
        AtomicFile.requireWritable(file);
      }
    }
  }

  void write(Results results) {
    if (json != null) {
      AtomicFile.write(json, out -> JsonReport.write(results, out));
    }
    if (junit != null) {
      AtomicFile.write(junit, out -> JUnitReport.write(results, out));
    }
  }
}
