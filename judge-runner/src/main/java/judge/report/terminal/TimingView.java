package judge.report.terminal;

import judge.model.problem.Verdict;
import judge.model.result.Finding;
import judge.model.result.Outcome;
import judge.model.result.SolutionResult;
import judge.model.timing.Growth;
import judge.model.timing.Ratio;
import judge.model.timing.SolutionTiming;
import judge.model.timing.SpeedComparison;
import judge.model.timing.Timings;
import judge.model.timing.Workload;
import judge.report.Report;
import judge.report.terminal.Terminal.Style;
import judge.support.text.SafeText;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;

/** Shows timings in the terminal: each solution's cases and fit, then the comparisons. */
public final class TimingView {
  private final Terminal terminal;
  private final Report.Rerun rerun;

  public TimingView(Terminal terminal, Report.Rerun rerun) {
    this.terminal = terminal;
    this.rerun = rerun;
  }

  public void show(Timings timings) {
    for (int i = 0; i < timings.solutions().size(); i++) {
      if (i > 0) {
        terminal.line("");
      }
      solution(timings.solutions().get(i), timings.workload());
    }
    timings.solutions().forEach(timed -> comparison(timed, timed.comparison(), ""));
    timings.solutions().forEach(timed -> comparison(timed, timed.baseline(), "the baseline "));
    for (Finding finding : timings.findings()) {
      terminal.line(
          switch (finding.status()) {
            case PASSED -> Style.GOOD.of("ok");
            case SKIPPED -> Style.WARNING.of("skip");
            default -> Style.BAD.of("FAIL");
          },
          Style.PLAIN.of(" " + SafeText.line(finding.subject() + ": " + finding.message())));
    }
    timings.warnings().forEach(warning -> terminal.note("judge: warning: " + warning));
    if (timings.interrupted()) {
      terminal.line(
          Style.WARNING.of("interrupted"), Style.PLAIN.of(": the figures are of the runs so far"));
    }
  }

  private void solution(SolutionTiming timed, Workload workload) {
    SolutionResult result = timed.result();
    String language = result.language().isEmpty() ? "" : result.language() + ", ";
    String limits =
        Units.time(result.limits().time()) + ", " + Units.size(result.limits().memory());
    terminal.line(
        Style.BOLD.of(SafeText.line(result.problem().name())),
        Style.PLAIN.of(": " + SafeText.line(result.solution().label())),
        Style.FAINT.of(" (" + language + limits + ")"));
    if (!timed.cases().isEmpty()) {
      CaseTable.of(timed, workload.generated()).print(terminal);
      if (workload.generated()) {
        terminal.line("  " + Growth.of(workload, timed).summary());
      }
    }
    if (!result.outcome().isInterrupted() && !result.outcome().isFull()) {
      failure(result);
    }
    if (result.score() != null && !result.outcome().has(Outcome.Cause.LOST_POINTS)) {
      terminal.line("  score " + Units.decimal(result.score(), 4));
    }
    terminal.line(
        timed
            .fit()
            .filter(any -> result.outcome().kind() != Outcome.Kind.PARTIAL)
            .map(TimingView::mark)
            .orElseGet(() -> mark(timed)),
        Style.PLAIN.of(" " + SafeText.line(result.problem().name() + ": " + timed.summary())));
    if (timed.overLimit().filter(one -> one.verdict() == Verdict.TLE).isPresent()) {
      terminal.line(
          Style.FAINT.of(
              "  to see by how much, raise the limit, as with --time "
                  + Units.time(result.limits().time().multipliedBy(10)).replace(" ", "")));
    }
  }

  private void failure(SolutionResult result) {
    RunView.explain(terminal, result.check());
    result
        .decidingCase()
        .ifPresent(
            first -> {
              terminal.line(
                  RunView.column(first.outcome(), first.verdict()),
                  Style.PLAIN.of(SafeText.line(first.name())));
              RunView.explain(terminal, first, rerun.of(result, first));
            });
  }

  private void comparison(SolutionTiming timed, @Nullable SpeedComparison comparison, String kind) {
    if (comparison == null) {
      return;
    }
    terminal.line("");
    terminal.line(
        Style.BOLD.of(SafeText.line(timed.result().solution().label())),
        Style.PLAIN.of(" against " + kind + SafeText.line(comparison.against())));
    comparison
        .claims()
        .forEach(
            (scope, ratio) ->
                terminal.line(
                    Style.PLAIN.of("  " + SafeText.line(scope) + ": "),
                    style(ratio.difference()).of(ratio.difference().toString()),
                    Style.PLAIN.of(", " + ratio)));
  }

  private static Style style(Ratio.Difference difference) {
    return switch (difference) {
      case FASTER -> Style.GOOD;
      case SLOWER -> Style.BAD;
      case UNCLEAR -> Style.BOLD;
    };
  }

  private static Terminal.Span mark(SolutionTiming.Fit fit) {
    return switch (fit) {
      case SAFE -> Style.GOOD.of(fit.toString());
      case CLOSE -> Style.WARNING.of(fit.toString());
      case OVER -> Style.BAD.of(fit.toString());
    };
  }

  private static Terminal.Span mark(SolutionTiming timed) {
    SolutionResult result = timed.result();
    if (!result.outcome().isFull() && !result.outcome().isInterrupted()) {
      return RunView.mark(result);
    }
    boolean all = result.outcome().isFull() && timed.cases().size() == result.cases().size();
    return Style.WARNING.of(all ? "timed" : "unfinished");
  }
}
