package judge.cli;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.function.BiFunction;
import judge.model.result.CaseResult;
import judge.model.result.Results;
import judge.model.result.SolutionResult;
import judge.model.timing.Timings;
import judge.report.RerunCommand;
import judge.report.html.HtmlReport;
import judge.report.json.JsonReport;
import judge.report.json.TimingJson;
import judge.report.junit.JUnitReport;
import judge.support.files.AtomicFile;
import judge.support.files.BadInputException;
import judge.support.files.Folders;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that write results to files. The session must be open: a page quotes its files. */
final class ReportOptions {

  @Option(names = "--json", paramLabel = "FILE", description = "Write the results as JSON.")
  private @Nullable Path json;

  @Option(names = "--junit", paramLabel = "FILE", description = "Write the results as JUnit XML.")
  private @Nullable Path junit;

  @Option(
      names = "--html",
      paramLabel = "FILE",
      description = "Write the results as one page that needs no network.")
  private @Nullable Path html;

  /** Refuses a file that cannot be written before any time is spent on judging. */
  void check() {
    Set<Path> taken = new HashSet<>();
    for (Path file : Arrays.asList(json, junit, html)) {
      if (file != null) {
        AtomicFile.requireWritable(file);
        if (!taken.add(Folders.real(file))) {
          throw new BadInputException(file, "is named for two reports; give each its own file");
        }
      }
    }
  }

  /** Writes no JSON over this file. Returns whether it would have. */
  boolean spare(Path file) {
    boolean same = json != null && Folders.real(json).equals(Folders.real(file));
    json = same ? null : json;
    return same;
  }

  void write(String name, Results results, RerunCommand rerun) {
    if (json != null) {
      AtomicFile.write(json, out -> JsonReport.write(results, out));
    }
    writeJunit(results);
    if (html != null) {
      BiFunction<SolutionResult, CaseResult, String> again =
          (result, failed) -> rerun.of(result.problem(), result.solution(), failed.name());
      // Made inside the lambda: picocli loads the type of everything that a lambda here captures.
      AtomicFile.write(html, out -> new HtmlReport(name, again).write(results, out));
    }
  }

  void write(Timings timings, BiFunction<SolutionResult, CaseResult, String> rerun) {
    if (json != null) {
      AtomicFile.write(json, out -> TimingJson.write(timings, out));
    }
    writeJunit(timings.results());
    if (html != null) {
      AtomicFile.write(html, out -> new HtmlReport("time", rerun).write(timings, out));
    }
  }

  private void writeJunit(Results results) {
    if (junit != null) {
      AtomicFile.write(junit, out -> JUnitReport.write(results, out));
    }
  }
}
