package judge.command.stress;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import judge.engine.compile.CompileErrorException;
import judge.engine.judging.ToolFailureException;
import judge.engine.search.OutputCheck;
import judge.engine.search.TestedInput;
import judge.engine.spec.InputSpec;
import judge.model.problem.Case;
import judge.model.problem.Problem;
import judge.model.problem.Solution;
import judge.model.problem.ToolCall;
import judge.model.problem.Verdict;
import judge.model.result.CheckResult;
import judge.model.result.Detail;
import judge.report.terminal.Preview;
import judge.report.terminal.RunView;
import judge.report.terminal.Terminal;
import judge.report.terminal.Terminal.Style;
import judge.support.files.FileNames;
import judge.support.text.SafeText;
import judge.support.text.Units;

/** What a search says on its way. */
final class StressView {

  private final Terminal terminal;
  private final Problem problem;
  private final Solution solution;

  StressView(Terminal terminal, Problem problem, Solution solution) {
    this.terminal = terminal;
    this.problem = problem;
    this.solution = solution;
  }

  void started(String from, List<Detail> buildNotes) {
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

  /** Names what the spec leaves open. */
  void sayAssumptions(InputSpec spec) {
    spec.assumptions().forEach(assumption -> terminal.line(Style.FAINT.of(assumption)));
  }

  /**
   * @param brief whether to name the reference, and leave the rest to the summary
   */
  void sayWhatIsChecked(boolean brief) {
    if (OutputCheck.of(problem, solution) == OutputCheck.REFERENCE) {
      terminal.line(
          Style.FAINT.of("reference: "),
          Style.PLAIN.of(
              SafeText.line(FileNames.shown(requireNonNull(problem.tools().solution())))));
    }
    if (brief) {
      return;
    }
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

  /** The headline of hack, which describes the input that is shown. */
  void broke(TestedInput failure, String words, boolean debug, Duration after) {
    verdict(
        failure,
        (debug ? " in a debug build" : "")
            + " on "
            + (words.isEmpty() ? failure.size() : words + " (" + failure.size() + ")")
            + ", after "
            + Units.time(after));
  }

  /**
   * @param unmet what every stored case has, but this input has not
   */
  void referenceFailed(ToolFailureException failure, byte[] input, Path kept, List<String> unmet) {
    Preview start = Preview.of(input, Preview.Length.SHORT);
    terminal.note(
        "judge: "
            + failure.getMessage()
            + "\nthe likeliest cause is a guarantee of the statement that the spec lacks"
            + (failure.isOverLimit() || input.length > FailureHandler.LARGE_BYTES
                ? ", or that the input is too much for it"
                : "")
            + ", so such inputs are not compared. This one is in "
            + kept
            + ":\n  "
            + String.join("\n  ", start.lines())
            + (start.whole() ? "" : "\n  …")
            + (unmet.isEmpty() ? "" : "\n" + unlikeStoredCases(unmet)));
  }

  static String unlikeStoredCases(List<String> unmet) {
    return "every stored case has '"
        + SafeText.line(String.join("; ", unmet))
        + "', but this input does not; if the statement promises that, add it to the spec";
  }

  void verdict(TestedInput tested, String rest) {
    terminal.line(RunView.mark(tested.result()), Style.PLAIN.of(rest));
  }
}
