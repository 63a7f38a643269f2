package judge.command.time;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import judge.engine.compile.language.Language;
import judge.engine.judging.CaseJudge;
import judge.engine.judging.Session;
import judge.engine.judging.SolutionJudge;
import judge.model.problem.Case;
import judge.model.problem.Solution;
import judge.model.result.CaseResult;
import judge.model.result.SolutionResult;
import judge.model.timing.RunSeries;
import judge.model.timing.SolutionTiming;
import judge.model.timing.SpeedComparison;
import judge.model.timing.Timings;
import judge.model.timing.Workload;
import judge.support.concurrency.CancelledException;
import judge.support.concurrency.Interruption;
import org.jspecify.annotations.Nullable;

/** Times solutions on a workload. The session must have one job, so that programs run alone. */
public final class Timer {
  private final Session session;
  private final Workload workload;
  private final Consumer<String> progress;
  private final List<TimedSolution> timedSolutions = new ArrayList<>();
  private final Map<String, StartUp> startUps = new LinkedHashMap<>();

  private Timer(Session session, Workload workload, Consumer<String> progress) {
    this.session = session;
    this.workload = workload;
    this.progress = progress;
  }

  /** After a signal, the timings hold the runs that finished. */
  public static Timings time(
      Session session,
      Workload workload,
      List<Solution> solutions,
      RunBudget budget,
      Consumer<String> progress) {
    return new Timer(session, workload, progress).time(solutions, budget);
  }

  private Timings time(List<Solution> solutions, RunBudget budget) {
    RoundScheduler rounds = null;
    try {
      solutions.forEach(this::warmUp);
      rounds =
          new RoundScheduler(
              timedSolutions.stream()
                  .map(solution -> solution.log)
                  .filter(log -> !log.cases().isEmpty())
                  .toList(),
              workload.problem().cases().stream().map(Case::name).toList(),
              budget,
              new Random());
      rounds.run(
          (round, done, cases) -> {
            progress.accept("round " + round + ": case " + (done + 1) + " of " + cases);
            if (done == 0) {
              startUps.values().forEach(StartUp::runOnce);
            }
          });
    } catch (CancelledException e) {
      progress.accept("interrupted");
    }
    Map<RunLog, SpeedComparison> comparisons = rounds == null ? Map.of() : rounds.comparisons();
    List<SolutionTiming> timed =
        timedSolutions.stream()
            .map(solution -> timed(solution, comparisons.get(solution.log)))
            .toList();
    return new Timings(workload, timed, List.of(), Interruption.requested());
  }

  private void warmUp(Solution solution) {
    progress.accept("building " + solution.label());
    SolutionResult warmUp =
        TimedSolution.warmUp(
            session,
            workload.problem(),
            solution,
            new SolutionJudge.Listener() {
              @Override
              public void judged(CaseResult result) {
                progress.accept("warming up: " + result.name() + ", " + solution.label());
              }
            });
    TimedSolution timed = new TimedSolution(session, warmUp, workload.generated());
    timedSolutions.add(timed);
    Interruption.check();
    if (timed.judge != null) {
      Language language = timed.judge.program().language();
      startUps.computeIfAbsent(
          language.id(), id -> new StartUp(session, workload.problem(), language));
    }
  }

  private SolutionTiming timed(TimedSolution solution, @Nullable SpeedComparison comparison) {
    Map<String, RunSeries> series = solution.log.series();
    SolutionResult result = solution.result(series);
    CaseJudge judge = series.isEmpty() ? null : solution.judge;
    StartUp startUp = judge == null ? null : startUps.get(judge.program().language().id());
    return new SolutionTiming(
        result,
        series,
        startUp == null ? null : startUp.series(),
        judge == null ? result.limits().memory() : judge.program().budget(judge.limits()).memory(),
        comparison,
        null,
        workload.shortfall() == null ? null : workload.shortfall().why());
  }
}
