package judge.command.time;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import judge.engine.build.Language;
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
  private final List<TimedSolution> entrants = new ArrayList<>();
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
      RunBudget effort,
      Consumer<String> progress) {
    return new Timer(session, workload, progress).time(solutions, effort);
  }

  private Timings time(List<Solution> solutions, RunBudget effort) {
    RoundScheduler rounds = null;
    try {
      solutions.forEach(this::enter);
      rounds =
          new RoundScheduler(
              entrants.stream().map(entrant -> entrant.lane).filter(l -> l.cases() > 0).toList(),
              workload.problem().cases().stream().map(Case::name).toList(),
              effort,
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
    Map<RunLog, SpeedComparison> contrasts = rounds == null ? Map.of() : rounds.contrasts();
    List<SolutionTiming> timed =
        entrants.stream().map(entrant -> timed(entrant, contrasts.get(entrant.lane))).toList();
    return new Timings(workload, timed, List.of(), Interruption.requested());
  }

  private void enter(Solution solution) {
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
    TimedSolution entrant = new TimedSolution(session, warmUp, workload.generated());
    entrants.add(entrant);
    Interruption.check();
    if (entrant.judge != null) {
      Language language = entrant.judge.program().language();
      startUps.computeIfAbsent(
          language.id(), id -> new StartUp(session, workload.problem(), language));
    }
  }

  private SolutionTiming timed(TimedSolution entrant, @Nullable SpeedComparison contrast) {
    Map<String, RunSeries> series = entrant.lane.series();
    SolutionResult result = entrant.result(series);
    CaseJudge judge = series.isEmpty() ? null : entrant.judge;
    StartUp startUp = judge == null ? null : startUps.get(judge.program().language().id());
    return new SolutionTiming(
        result,
        series,
        startUp == null ? null : startUp.series(),
        judge == null ? result.limits().memory() : judge.program().budget(judge.limits()).memory(),
        contrast,
        null);
  }
}
