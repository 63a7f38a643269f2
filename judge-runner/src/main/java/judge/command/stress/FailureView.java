package judge.command.stress;

import java.nio.file.Path;
import java.util.List;
import judge.engine.search.CachedCase;
import judge.engine.search.LastFind;
import judge.engine.search.OutputCheck;
import judge.engine.search.TestedInput;
import judge.format.folder.OwnFiles;
import judge.model.problem.Case;
import judge.model.problem.CaseStore;
import judge.model.problem.Problem;
import judge.model.problem.Solution;
import judge.model.result.CaseResult;
import judge.model.result.CheckResult;
import judge.report.RerunCommand;
import judge.report.terminal.Preview;
import judge.report.terminal.RunView;
import judge.report.terminal.Terminal;
import judge.report.terminal.Terminal.Style;
import judge.support.files.Environment;
import judge.support.files.FileNames;
import judge.support.files.Scratch;
import judge.support.text.ShellWords;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;

/** What stress and shrink say about a failure. */
final class FailureView {

  private final Terminal terminal;
  private final Problem problem;
  private final Solution solution;
  private final RerunCommand rerun;

  FailureView(SearchSetup setup) {
    terminal = setup.terminal();
    problem = setup.problem();
    solution = setup.solution();
    rerun = setup.rerun();
  }

  void shrunk(TestedInput from, FailureShrinker shrinker, String ending) {
    TestedInput to = shrinker.best();
    if (shrinker.tried() == 0 && ending.isEmpty()) {
      return;
    }
    terminal.line(
        (to == from
                ? "found nothing smaller"
                : from.size().equals(to.size()) || to.input().length > from.input().length
                    ? "simplified"
                    : "shrunk from " + from.size() + " to " + to.size())
            + " in "
            + Units.time(shrinker.elapsed())
            + ", "
            + Units.count(shrinker.tried(), "candidate")
            + (ending.isEmpty() ? "" : " (" + ending + ")"));
    shrinker
        .fault()
        .ifPresent(fault -> terminal.note("judge: warning: a candidate was skipped: " + fault));
  }

  void show(TestedInput failure, CheckResult why, boolean unvalidated) {
    terminal.line("");
    Preview.Length length =
        failure.input().length > FailureHandler.LARGE_BYTES
            ? Preview.Length.SHORT
            : Preview.Length.LONG;
    block(unvalidated ? "input (not validated)" : "input", Preview.of(failure.input(), length));
    byte[] answer = failure.draft().answer();
    if (answer != null
        && !OutputCheck.isOwnAnswer(problem, solution)
        && (answer.length > 0 || problem.tools().solution() != null)) {
      block("expected", Preview.of(answer, length));
    }
    if (problem.tools().interactor() == null) {
      block("output", Preview.of(failure.result().output(), length));
    }
    CaseResult result = failure.result();
    terminal.line(RunView.mark(result), Style.PLAIN.of(" " + result.check().meaning()));
    RunView.explain(terminal, why);
    terminal.line("");
  }

  private void block(String title, Preview text) {
    text.show(terminal, "", title, "");
  }

  /**
   * @param unmet what every stored case has, but this input has not
   */
  void legalAsFarAsTheSpecGoes(boolean validated, List<String> unmet) {
    terminal.line(
        Style.FAINT.of(
            "the input is legal as far as the spec "
                + (validated ? "and the validator go" : "goes; hold it against the statement")));
    if (!unmet.isEmpty()) {
      terminal.line(Style.WARNING.of(StressView.unlikeStoredCases(unmet)));
    }
  }

  /**
   * @param generated the input before it was shrunk, if it is short enough to show
   */
  void beforeShrinking(@Nullable TestedInput generated, Path shrunk) {
    if (generated != null) {
      block(
          "input before shrinking, which is known to be valid",
          Preview.of(generated.input(), Preview.Length.LONG));
      terminal.line("");
    }
    labelled("shrunk input", shrunk.toString());
  }

  void kept(CachedCase kept) {
    labelled("input kept in", kept.input().toString());
  }

  void howToSave(CachedCase kept, String note, Environment environment) {
    if (!problem.isZipped()
        && problem.caseStore() != CaseStore.READ_ONLY
        && !Scratch.holds(kept.input())) {
      Path source =
          OwnFiles.of(problem).filter(OwnFiles::hasAny).map(OwnFiles::source).orElse(null);
      Path reference =
          OutputCheck.of(problem, solution) == OutputCheck.REFERENCE
              ? problem.tools().solution()
              : null;
      new LastFind(problem.location(), source, reference, kept, note).note(environment);
      labelled(
          "to save it",
          ShellWords.join(List.of(rerun.program(), "add", "--last", "--name", "NAME")));
    }
  }

  void saved(Problem to, Case added) {
    terminal.line(
        Style.GOOD.of("saved"),
        Style.PLAIN.of(
            " "
                + FileNames.shown(added.input())
                + (to.lacksAnswer(added) ? ", with no answer" : "")));
    labelled("rerun", rerun.of(to, solution, added.name()));
  }

  private void labelled(String label, String text) {
    terminal.line(Style.FAINT.of(label + ": "), Style.PLAIN.of(text));
  }
}
