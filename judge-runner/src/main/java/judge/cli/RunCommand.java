package judge.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import judge.command.run.Shard;
import judge.command.run.watch.Watch;
import judge.engine.judging.JudgingMode;
import judge.engine.judging.Session;
import judge.engine.judging.SolutionJudge;
import judge.model.problem.CaseGroup;
import judge.model.problem.Problem;
import judge.model.problem.Solution;
import judge.model.result.Results;
import judge.model.result.SolutionResult;
import judge.report.terminal.RunView;
import judge.report.terminal.Terminal;
import judge.support.concurrency.Interruption;
import judge.support.files.BadInputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code judge run}. */
@Command(
    description = "Judge a solution on a problem's cases.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  judge run",
      "  judge run villa -s mine.cpp --case 'sample*'",
      "  judge run villa -s mine.cpp --watch",
      "  judge run ./tests -c 'python3 a.py' --time 1s --tolerance 1e-6",
      "  judge run hello.zip -s Hello.java --sandbox --json result.json"
    })
final class RunCommand implements Action {
  @Mixin private SolutionOptions solutions = new SolutionOptions();
  @Mixin private Selection selection = new Selection();
  @Mixin private JudgingOptions judging = new JudgingOptions();
  @Mixin private ReportOptions reports = new ReportOptions();

  @Option(
      names = "--watch",
      description = "Run again whenever a source or a case is saved, last failures first.")
  private boolean watching;

  private @Nullable Watch watch;

  @Override
  public int execute(Terminal terminal) {
    reports.check();
    if (!watching) {
      return run(terminal);
    }
    watch = new Watch(terminal);
    return watch.forever(() -> run(terminal));
  }

  private int run(Terminal terminal) {
    try (Session session = judging.open(terminal)) {
      Results results = judge(session, selection.load(session, judging), terminal);
      // A round that a save cut short leaves the last report as it is.
      if (watch == null || watch.finished(results)) {
        reports.write("run", results, judging.rerun());
      }
      return results.exitStatus();
    }
  }

  private Results judge(Session session, List<Problem> problems, Terminal terminal) {
    if (solutions.given() && selection.names.isEmpty() && problems.size() > 1) {
      throw new BadInputException(
          "say which problem the solution is for: "
              + problems.stream().map(Problem::name).collect(Collectors.joining(", ")));
    }
    problems.forEach(solutions::of);
    Shard shard = selection.shard();
    JudgingMode options = selection.options(selection.failFast);
    List<SolutionResult> results = new ArrayList<>();
    for (Problem whole :
        watch == null ? problems : watch.begin(problems, solutions::of, session.languages())) {
      // A score belongs to all of a problem's cases, so a scoring problem is one piece of work.
      boolean taken = whole.scoring() && shard.takesNext();
      CaseGroup mine =
          selection
              .filter
              .apply(whole)
              .root()
              .map(testCase -> (whole.scoring() ? taken : shard.takesNext()) ? testCase : null);
      if (mine.parts().isEmpty()) {
        continue;
      }
      Problem problem = JudgingOptions.settle(session, whole, terminal).withRoot(mine);
      problem = watch == null ? problem : watch.failuresFirst(problem);
      Solution solution = solutions.of(problem);
      RunView view = new RunView(terminal, problem, solution, judging.rerun());
      SolutionResult result = SolutionJudge.judge(session, problem, solution, options, view);
      view.finished(result);
      results.add(result);
      if (!result.complete() || (selection.failFast && !result.passed())) {
        break;
      }
    }
    if (results.isEmpty()) {
      terminal.note("judge: no case falls to this shard");
    }
    return new Results(results, List.of(), Interruption.requested());
  }
}
