package judge.command.time;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import judge.command.common.CaseFilter;
import judge.command.common.ProblemLoader;
import judge.command.profile.ProfileNotes;
import judge.engine.judging.Session;
import judge.engine.tools.GeneratedCases;
import judge.model.problem.Problem;
import judge.model.problem.Solution;
import judge.model.timing.Timings;
import judge.model.timing.Workload;
import judge.report.Report;
import judge.report.RerunCommand;
import judge.report.terminal.Terminal;
import judge.report.terminal.TimingView;
import judge.support.files.BadInputException;
import org.jspecify.annotations.Nullable;

/**
 * One use of {@code judge time}: chooses the inputs, times the solutions, and compares with a
 * baseline.
 *
 * @param scale null to time the problem's own cases
 */
public record TimeRun(
    CaseFilter cases,
    @Nullable ScaledInputs scale,
    RunBudget budget,
    @Nullable Baseline baseline,
    RerunCommand rerun) {
  public TimeRun {
    if (scale != null && !cases.keepsAll()) {
      throw new BadInputException(
          "--case cannot go with --scale, which makes its own inputs; use --sizes");
    }
  }

  /** Shows the timings, and returns them for the reports. */
  public Report time(
      Session session,
      ProblemLoader loader,
      Problem problem,
      List<Solution> solutions,
      Terminal terminal) {
    Workload workload = workload(session, loader, problem, terminal);
    if (baseline != null) {
      baseline.check(workload.problem(), solutions);
    }
    solutions.forEach(solution -> ProfileNotes.show(session, problem, solution, terminal));
    Timings measured = Timer.time(session, workload, solutions, budget, terminal::progress);
    Timings timings = baseline == null ? measured : baseline.compare(measured);
    Report.Rerun again = (result, failed) -> rerun(workload, result.solution(), failed.name());
    new TimingView(terminal, again).show(timings);
    return Report.of(timings, again);
  }

  private Workload workload(
      Session session, ProblemLoader loader, Problem problem, Terminal terminal) {
    if (scale != null) {
      return scale.generate(session, loader.settle(problem), terminal);
    }
    cases.check(List.of(problem));
    // All are made first, so that no generator runs beside a solution that is being timed.
    return Workload.of(GeneratedCases.now(session, cases.apply(loader.settle(problem))));
  }

  /** An input of --scale has no files for {@code judge run} to find, so it is generated again. */
  private String rerun(Workload workload, Solution solution, String caseName) {
    if (scale == null) {
      return rerun.of(workload.problem(), solution, caseName);
    }
    List<String> flags = new ArrayList<>(rerun.flags());
    flags.addAll(scale.optionsFor(requireNonNull(workload.sizes().get(caseName))));
    return new RerunCommand(rerun.program(), flags)
        .of("time", workload.problem(), solution, List.of());
  }
}
