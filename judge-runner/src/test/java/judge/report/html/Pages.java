package judge.report.html;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import judge.engine.check.Comparer;
import judge.format.ProblemFiles;
import judge.model.problem.BuildOptions;
import judge.model.problem.Case;
import judge.model.problem.Problem;
import judge.model.problem.Solution;
import judge.model.problem.Verdict;
import judge.model.result.CaseResult;
import judge.model.result.CheckResult;
import judge.model.result.GroupResult;
import judge.model.result.Outcome;
import judge.model.result.Results;
import judge.model.result.SolutionResult;
import judge.model.result.Usage;
import judge.report.Report;
import judge.support.files.AtomicFile;
import judge.support.files.TextFiles;
import judge.support.text.Units;

/** Results for the page's tests, made from files and the real comparer, with no program run. */
final class Pages {
  static final Usage USAGE =
      new Usage(Duration.ofMillis(500), Duration.ofMillis(600), 64 * Units.MIB);

  private Pages() {}

  /** A problem with one case, named 1. */
  static Problem problem(Path folder, String index, String input, String answer) {
    AtomicFile.write(folder.resolve("p/cases.yaml"), index);
    AtomicFile.write(folder.resolve("p/1.in"), input);
    AtomicFile.write(folder.resolve("p/1.ans"), answer);
    return new ProblemFiles(folder).load("p");
  }

  static CaseResult judged(Case testCase, byte[] output) throws IOException {
    Path file = testCase.input().resolveSibling("printed");
    AtomicFile.write(file, output);
    CheckResult check =
        Comparer.compare(
            () -> TextFiles.open(testCase.answer()),
            () -> Files.newInputStream(file),
            testCase.rules().comparison());
    return new CaseResult(testCase, check, USAGE, output.length == 0 ? null : file, null);
  }

  static SolutionResult result(Problem problem, String label, List<CaseResult> cases) {
    Verdict verdict =
        cases.stream()
            .map(CaseResult::verdict)
            .filter(v -> v != Verdict.AC)
            .findFirst()
            .orElse(Verdict.AC);
    return new SolutionResult(
        problem,
        new Solution(label, null, List.of(label), BuildOptions.DEFAULT, /* named= */ true),
        "C",
        problem.limits().general(),
        CheckResult.of(verdict, "", List.of()),
        null,
        cases,
        List.of(),
        Outcome.of(problem, GroupResult.of("", verdict), cases),
        null);
  }

  static String html(SolutionResult... solutions) {
    return html(new Results(List.of(solutions), List.of(), false));
  }

  static String html(Results results) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try {
      new HtmlReport()
          .write(
              new Report(
                  "run", results, null, (result, failed) -> "judge run --case " + failed.name()),
              out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return out.toString(UTF_8);
  }
}
