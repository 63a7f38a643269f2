package judge.timing;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import judge.build.Language;
import judge.judging.CaseJudge;
import judge.judging.CaseResult;
import judge.judging.Judging;
import judge.judging.Session;
import judge.judging.Solution;
import judge.judging.SolutionResult;
import judge.problem.Case;
import judge.process.Interrupted;
import judge.process.Interruption;
import org.jspecify.annotations.Nullable;

/** Times solutions on a workload. The session must have one job, so that programs run alone. */
public final class Timer {
  private final Session session;
  private final Workload workload;
  private final Consumer<String> progress;
  private final List<Entrant> entrants = new ArrayList<>();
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
      Effort effort,
      Consumer<String> progress) {
    return new Timer(session, workload, progress).time(solutions, effort);
  }

  private Timings time(List<Solution> solutions, Effort effort) {
    Rounds rounds = null;
    try {
      solutions.forEach(this::enter);
      rounds =
          new Rounds(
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
    } catch (Interrupted e) {
      progress.accept("interrupted");
    }
    Map<Lane, Contrast> contrasts = rounds == null ? Map.of() : rounds.contrasts();
    List<Timed> timed =
        entrants.stream().map(entrant -> timed(entrant, contrasts.get(entrant.lane))).toList();
    return new Timings(workload, timed, List.of(), Interruption.requested());
  }

  private void enter(Solution solution) {
    progress.accept("building " + solution.label());
    SolutionResult warmUp =
        Entrant.warmUp(
            session,
            workload.problem(),
            solution,
            new Judging.Listener() {
              @Override
              public void judged(CaseResult result) {
                progress.accept("warming up: " + result.name() + ", " + solution.label());
              }
            });
    Entrant entrant = new Entrant(session, warmUp, workload.generated());
    entrants.add(entrant);
    Interruption.check();
    if (entrant.judge != null) {
      Language language = entrant.judge.program().language();
      startUps.computeIfAbsent(
          language.id(), id -> new StartUp(session, workload.problem(), language));
    }
  }

  private Timed timed(Entrant entrant, @Nullable Contrast contrast) {
    Map<String, Series> series = entrant.lane.series();
    SolutionResult result = entrant.result(series);
    CaseJudge judge = series.isEmpty() ? null : entrant.judge;
    StartUp startUp = judge == null ? null : startUps.get(judge.program().language().id());
    return new Timed(
        result,
        series,
        startUp == null ? null : startUp.series(),
        judge == null ? result.limits().memory() : judge.program().budget(judge.limits()).memory(),
        contrast,
        null);
  }
}
