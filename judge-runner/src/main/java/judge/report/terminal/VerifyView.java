package judge.report.terminal;

import static java.util.Objects.requireNonNull;

import java.util.List;
import judge.model.problem.JurySolution;
import judge.model.problem.Limits;
import judge.model.problem.Problem;
import judge.model.problem.Solution;
import judge.model.result.Finding;
import judge.model.result.Outcome;
import judge.model.result.Results;
import judge.model.result.SolutionResult;
import judge.report.RerunCommand;
import judge.report.terminal.Terminal.Style;
import judge.support.text.SafeText;
import judge.support.text.Units;

/** Shows each solution against its expected verdict in the terminal. */
public final class VerifyView {
  private final Terminal terminal;
  private final RerunCommand rerun;
  private int labelWidth;
  private int expectedWidth;

  public VerifyView(Terminal terminal, RerunCommand rerun) {
    this.terminal = terminal;
    this.rerun = rerun;
  }

  /** The working behind a derived time limit is shown unless it is empty. */
  public void started(Problem problem, String timeLimit) {
    List<JurySolution> solutions = problem.allSolutions();
    labelWidth =
        solutions.stream()
            .mapToInt(listed -> Math.min(64, Solution.of(problem, listed).label().length()))
            .max()
            .orElse(0);
    expectedWidth =
        solutions.stream().mapToInt(listed -> listed.expected().length()).max().orElse(0);
    Limits limits = problem.limits().general();
    terminal.line(
        Style.BOLD.of(SafeText.line(problem.name())),
        Style.FAINT.of(
            " ("
                + Units.count(problem.cases().size(), "case")
                + ", "
                + Units.time(limits.time())
                + ", "
                + Units.size(limits.memory())
                + ")"));
    if (!timeLimit.isEmpty()) {
      terminal.line(Style.FAINT.of("  " + timeLimit));
    }
    terminal.progress("verifying " + problem.name());
  }

  public void found(Finding finding) {
    Terminal.Span mark =
        switch (finding.status()) {
          case PASSED -> Style.GOOD.of("  ok   ");
          case FAILED -> Style.BAD.of("  FAIL ");
          case SKIPPED -> Style.WARNING.of("  skip ");
          case WARNING -> Style.WARNING.of("  warn ");
          case FAULT -> Style.FAULT.of("  JE   ");
        };
    terminal.line(
        mark,
        Style.PLAIN.of(
            SafeText.line(finding.subject())
                + ": "
                + finding.message().replace("\n", "\n       ")));
    terminal.progress("verifying " + finding.problem());
  }

  public void judged(SolutionResult result) {
    SolutionResult.Expectation expectation = requireNonNull(result.expectation());
    String time =
        result
            .slowest()
            .map(slowest -> "  " + Units.time(requireNonNull(slowest.usage()).time()))
            .orElse("");
    String where =
        result.decidingCase().map(first -> "  on " + SafeText.line(first.name())).orElse("");
    String score = result.score() == null ? "" : "  " + RunView.score(result.score(), null);
    terminal.line(
        !expectation.checked()
            ? Style.WARNING.of("  ?    ")
            : result.standing() == Outcome.Kind.FAULT
                ? Style.FAULT.of("  JE   ")
                : expectation.met() ? Style.GOOD.of("  ok   ") : Style.BAD.of("  FAIL "),
        Style.PLAIN.of(
            RunView.pad(SafeText.line(result.solution().label()), labelWidth)
                + "  expected "
                + RunView.pad(expectation.expected(), expectedWidth)
                + "  got "),
        RunView.mark(result).style().of(RunView.pad(RunView.mark(result).text(), 3)),
        Style.PLAIN.of(score),
        Style.FAINT.of(time + where + (expectation.checked() ? "" : "  (not checked)")));
    if (!expectation.met() || result.outcome().kind() == Outcome.Kind.FAULT) {
      expectation
          .mismatches()
          .forEach(mismatch -> terminal.line("       " + SafeText.line(mismatch)));
      RunView.explain(terminal, result.check());
      result
          .decidingCase()
          .ifPresent(
              first ->
                  RunView.explain(
                      terminal,
                      first,
                      rerun.of(result.problem(), result.solution(), first.name())));
    }
    terminal.progress("verifying " + result.problem().name());
  }

  /** Sums up, and says what was not checked. */
  public void finished(Results results, int warnings) {
    long asExpected =
        results.solutions().stream()
            .filter(result -> result.standing() != Outcome.Kind.FAULT)
            .map(result -> requireNonNull(result.expectation()))
            .filter(expectation -> expectation.met() && expectation.checked())
            .count();
    long skipped = count(results, Finding.Status.SKIPPED);
    long failed = count(results, Finding.Status.FAILED) + count(results, Finding.Status.FAULT);
    results
        .unchecked()
        .forEach(
            phrase ->
                terminal.line(
                    Style.WARNING.of("not checked"), Style.PLAIN.of(": " + SafeText.line(phrase))));
    terminal.line(
        headline(results),
        Style.PLAIN.of(
            ": "
                + asExpected
                + " of "
                + Units.count(results.solutions().size(), "solution")
                + " as expected"
                + (failed == 0 ? "" : ", " + Units.count(failed, "other check") + " failed")
                + (skipped == 0 ? "" : ", " + skipped + " skipped")
                + (warnings == 0 ? "" : ", " + Units.count(warnings, "warning"))));
  }

  private static Terminal.Span headline(Results results) {
    if (results.interrupted()) {
      return Style.WARNING.of("interrupted");
    }
    boolean mismatch =
        results.has(Finding.Status.FAILED)
            || results.solutions().stream()
                .anyMatch(one -> !requireNonNull(one.expectation()).met());
    return switch (results.outcome()) {
      case FULL ->
          results.unchecked().isEmpty() ? Style.GOOD.of("ok") : Style.WARNING.of("ok in part");
      case INCOMPLETE -> mismatch ? Style.BAD.of("FAIL") : Style.WARNING.of("not verified");
      case PARTIAL, FAILED, FAULT -> Style.BAD.of("FAIL");
    };
  }

  private static long count(Results results, Finding.Status status) {
    return results.findings().stream().filter(finding -> finding.status() == status).count();
  }
}
