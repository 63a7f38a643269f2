package judge.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import judge.command.run.Shard;
import judge.command.verify.Verification;
import judge.engine.judging.Session;
import judge.engine.judging.TimeLimitDerivation;
import judge.model.problem.Problem;
import judge.model.problem.Solution;
import judge.model.result.Finding;
import judge.model.result.Results;
import judge.model.result.SolutionResult;
import judge.report.terminal.Terminal;
import judge.report.terminal.VerifyView;
import judge.support.concurrency.CancelledException;
import judge.support.concurrency.Interruption;
import judge.support.files.BadInputException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code judge verify}. */
@Command(
    description =
        "Check that a problem's inputs are valid and that each of its solutions gets the expected verdict.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  judge verify",
      "  judge verify villa --all-cases --html grid.html",
      "  judge verify contest/ --shard 2/4 --junit shard2.xml"
    })
final class VerifyCommand implements Action {
  @Mixin private Selection selection = new Selection();
  @Mixin private JudgingOptions judging = new JudgingOptions();
  @Mixin private ReportOptions reports = new ReportOptions();

  @Override
  public int execute(Terminal terminal) {
    reports.check();
    Shard shard = selection.shard();
    Collector collector =
        new Collector(
            new VerifyView(terminal, judging.rerun()), new ArrayList<>(), new ArrayList<>());
    try (Session session = judging.open(terminal)) {
      List<Problem> problems = selection.load(session, judging, terminal);
      if (problems.stream()
          .allMatch(
              problem ->
                  Verification.solutions(problem).isEmpty()
                      && problem.tools().validators().isEmpty()
                      && problem.skipped().isEmpty())) {
        throw new BadInputException(
            problems.get(0).location(),
            "has nothing to verify: it lists no solution and no validator");
      }
      try {
        for (Problem whole : problems) {
          terminal.progress("reading " + whole.name());
          TimeLimitDerivation.Settled settled;
          try {
            // With no solution that can be run, there is no limit to derive and none to apply.
            boolean idle =
                Verification.toolObstacle(session, whole).isPresent()
                    || Verification.solutions(whole).stream()
                        .allMatch(
                            listed ->
                                session.obstacle(whole, Solution.of(whole, listed)).isPresent());
            settled =
                idle
                    ? new TimeLimitDerivation.Settled(whole, "", Map.of())
                    : TimeLimitDerivation.settle(session, whole);
          } catch (BadInputException e) {
            selection.passOver(e, problems.size(), terminal);
            continue;
          }
          Problem problem = selection.filter.apply(settled.problem());
          collector.view.started(problem, Verification.solutions(problem), settled.how());
          new Verification(session, problem, selection.options(false), collector)
              .run(shard, selection.filter.keepsAll(), settled.known());
          if (selection.failFast && collector.results().exitStatus() != 0) {
            break;
          }
        }
      } catch (CancelledException e) {
        terminal.clearProgress();
      }
      collector.view.finished(collector.results());
      reports.write("verify", collector.results(), judging.rerun());
      return selection.exitStatus(collector.results());
    }
  }

  /** Shows results and keeps them for the reports. */
  private record Collector(VerifyView view, List<SolutionResult> solutions, List<Finding> findings)
      implements Verification.Listener {
    @Override
    public void found(Finding finding) {
      findings.add(finding);
      view.found(finding);
    }

    @Override
    public void judged(SolutionResult result) {
      solutions.add(result);
      view.judged(result);
    }

    Results results() {
      return new Results(solutions, findings, Interruption.requested());
    }
  }
}
