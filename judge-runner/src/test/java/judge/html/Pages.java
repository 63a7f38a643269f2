package judge.html;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import judge.check.Comparer;
import judge.check.Ruling;
import judge.files.AtomicFile;
import judge.files.TextFiles;
import judge.judging.CaseResult;
import judge.judging.Results;
import judge.judging.Solution;
import judge.judging.SolutionResult;
import judge.load.Problems;
import judge.problem.Case;
import judge.problem.Problem;
import judge.problem.Verdict;
import judge.process.Usage;
import judge.text.Units;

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
    return Problems.load(folder.resolve("p"), Set.of(), () -> folder.resolve("scratch"));
  }

  static CaseResult judged(Case testCase, byte[] output) throws IOException {
    Path file = testCase.input().resolveSibling("printed");
    AtomicFile.write(file, output);
    Ruling ruling =
        Comparer.compare(
            () -> TextFiles.open(testCase.answer()),
            () -> Files.newInputStream(file),
            testCase.rules().comparison());
    return new CaseResult(testCase, ruling, USAGE, output.length == 0 ? null : file, null);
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
        new Solution(label, null, List.of(), List.of(label), null),
        "C",
        problem.limits().general(),
        Ruling.of(verdict, "", List.of()),
        null,
        cases,
        List.of(),
        true,
        null);
  }

  static String html(SolutionResult... solutions) {
    return html(new Results(List.of(solutions), List.of(), false));
  }

  static String html(Results results) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try {
      new HtmlReport("run", (result, failed) -> "judge run --case " + failed.name())
          .write(results, out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return out.toString(UTF_8);
  }
}
