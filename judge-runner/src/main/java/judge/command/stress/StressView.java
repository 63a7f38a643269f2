package judge.command.stress;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import judge.engine.compile.CompileErrorException;
import judge.engine.search.CounterexampleSearch;
import judge.engine.search.OutputCheck;
import judge.engine.search.RandomTester;
import judge.engine.search.TestedInput;
import judge.engine.search.Testers;
import judge.engine.spec.InputSpec;
import judge.model.problem.Case;
import judge.model.problem.Problem;
import judge.model.problem.Solution;
import judge.model.problem.ToolCall;
import judge.model.problem.Verdict;
import judge.model.result.CheckResult;
import judge.model.result.Detail;
import judge.report.terminal.RunView;
import judge.report.terminal.Terminal;
import judge.report.terminal.Terminal.Style;
import judge.support.files.FileNames;
import judge.support.text.SafeText;
import judge.support.text.Units;

/** What stress and shrink say until they have a failure. */
public final class StressView {
  // Fewer distinct inputs than one in this many are worth a warning.
  private static final int MAX_REPETITION = 10;
  private static final int MIN_TRIED_FOR_WARNING = 5;

  private final Terminal terminal;
  private final Problem problem;
  private final Solution solution;

  public StressView(Terminal terminal, Problem problem, Solution solution) {
    this.terminal = terminal;
    this.problem = problem;
    this.solution = solution;
  }

  public void started(String from, List<Detail> buildNotes) {
    terminal.line(
        Style.BOLD.of(SafeText.line(problem.name())),
        Style.PLAIN.of(": " + SafeText.line(solution.label())),
        Style.FAINT.of(" (" + SafeText.line(from) + ")"));
    RunView.explain(terminal, CheckResult.of(Verdict.AC, "", buildNotes));
  }

  void choseGenerators(List<ToolCall> calls) {
    calls.forEach(
        call ->
            terminal.line(
                Style.FAINT.of("generator: "), Style.PLAIN.of(SafeText.line(call.toString()))));
  }

  /** The headline of a search that found nothing, but did not get to the bounds. */
  public static Terminal.Span shortOfTheBounds(String shortfall) {
    return Style.WARNING.of(
        "short of the bounds (" + SafeText.line(shortfall) + "); nothing found");
  }

  /** Names what the spec leaves open. */
  public void sayAssumptions(InputSpec spec) {
    spec.assumptions().forEach(assumption -> terminal.line(Style.FAINT.of(assumption)));
  }

  public void sayReference() {
    if (OutputCheck.of(problem, solution) == OutputCheck.REFERENCE) {
      terminal.line(
          Style.FAINT.of("reference: "),
          Style.PLAIN.of(
              SafeText.line(FileNames.shown(requireNonNull(problem.tools().solution())))));
    }
  }

  void sayWhatIsChecked() {
    sayReference();
    boolean own = OutputCheck.isOwnReference(problem, solution);
    OutputCheck check = OutputCheck.of(problem, solution);
    if (own && !problem.interactiveOrMultiPass()) {
      terminal.note(
          "judge: warning: the solution is its own reference, so "
              + (check == OutputCheck.NONE
                  ? "no wrong answer can show"
                  : "only the checker can find a wrong answer")
              + "; give another with -s or --reference");
    } else if (check == OutputCheck.NONE) {
      terminal.note(
          "judge: looking only for crashes and exceeded limits; to find wrong answers, give --reference or --checker");
    }
  }

  void doesNotCompile(CompileErrorException failure) {
    terminal.line(
        Style.of(Verdict.CE).of("CE"), Style.PLAIN.of(" " + SafeText.line(solution.label())));
    RunView.explain(
        terminal,
        CheckResult.of(Verdict.CE, failure.headline(), Detail.clipped("compiler", failure.text())));
  }

  void searching(CounterexampleSearch.Progress progress) {
    terminal.progress(effort(progress));
  }

  void foundNothing(CounterexampleSearch.Progress progress, RandomTester random, Testers testers) {
    RandomTester.Tally tally = random.tally();
    Optional<Terminal.Span> shortfall =
        random.source().shortfall().map(StressView::shortOfTheBounds);
    String effort =
        effort(progress)
            + ", up to size "
            + tally.largestSize()
            + (tally.skipped() == 0
                ? ""
                : ", " + tally.skipped() + " skipped as the validator refuses them");
    if (OutputCheck.of(problem, solution) == OutputCheck.NONE) {
      terminal.line(
          shortfall.orElse(Style.BOLD.of("no crash")),
          Style.PLAIN.of(": " + effort + "; no output was checked"));
    } else {
      boolean alone =
          !problem.interactiveOrMultiPass()
              && OutputCheck.of(problem, solution) == OutputCheck.CHECKER;
      terminal.line(
          shortfall.orElse(Style.GOOD.of("no failure")),
          Style.PLAIN.of(": " + effort + (alone ? "; judged by the checker alone" : "")));
    }
    testers.target().slowReference().remark().ifPresent(terminal::line);
    if (testers.hosts().isHosting()) {
      terminal.line(
          Style.FAINT.of(
              "programs stayed loaded between runs; --isolated starts a new process for each"));
    }
    if (progress.tried() >= MIN_TRIED_FOR_WARNING
        && progress.distinct() * MAX_REPETITION < progress.tried()) {
      terminal.note(
          "judge: warning: most inputs were repeats; either the generator has few to give, or it does not take its seed from its arguments, as with srand(time(0))");
    }
  }

  private static String effort(CounterexampleSearch.Progress progress) {
    return Units.count(progress.tried(), "input")
        + " tried in "
        + Units.time(progress.elapsed())
        + ", "
        + Units.decimal(progress.tried() * 1e9 / progress.elapsed().toNanos(), 1)
        + " a second, "
        + (progress.exact() ? "" : "about ")
        + progress.distinct()
        + " distinct";
  }

  void found(TestedInput failure, String arguments, CounterexampleSearch.Progress progress) {
    verdict(failure, " on " + arguments + " (" + failure.size() + "): " + effort(progress));
  }

  void seedDoesNotRepeat() {
    terminal.note(
        "judge: warning: the generator prints another input when it is run again, so this seed does not repeat the failure");
  }

  void judged(Case testCase, TestedInput tested) {
    verdict(
        tested,
        " on "
            + SafeText.line(testCase.name())
            + " ("
            + tested.size()
            + ")"
            + (tested.failed() ? "" : ", so there is nothing to shrink"));
  }

  private void verdict(TestedInput tested, String rest) {
    terminal.line(RunView.mark(tested.result()), Style.PLAIN.of(rest));
  }
}
