package judge.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import judge.files.BadInput;
import judge.judging.Finding;
import judge.judging.Results;
import judge.judging.Session;
import judge.judging.Solution;
import judge.judging.SolutionResult;
import judge.judging.TimeLimit;
import judge.problem.Problem;
import judge.process.Interrupted;
import judge.process.Interruption;
import judge.report.Terminal;
import judge.report.VerifyView;
import judge.verify.Shard;
import judge.verify.Verification;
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
                      && problem.rules() == null)) {
        throw new BadInput(
            problems.get(0).location(),
            "has nothing to verify: it lists no solution and no validator");
      }
      try {
        for (Problem whole : problems) {
          terminal.progress("reading " + whole.name());
          TimeLimit.Settled settled;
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
                    ? new TimeLimit.Settled(whole, "", Map.of())
                    : TimeLimit.settle(session, whole);
          } catch (BadInput e) {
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
      } catch (Interrupted e) {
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
