package judge.command.run.watch;

import java.nio.file.Path;
import java.time.LocalTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Function;
import judge.engine.compile.Builder;
import judge.model.problem.Problem;
import judge.model.problem.Solution;
import judge.model.result.Results;
import judge.report.terminal.Terminal;
import judge.report.terminal.Terminal.Style;
import judge.support.concurrency.Interruption;
import judge.support.concurrency.Tasks;
import judge.support.files.BadInputException;
import judge.support.files.Environment;
import judge.support.files.FileNames;
import judge.support.files.JudgeFaultException;
import judge.support.text.SafeText;

/** Runs a round of judging, and again after each save. A save during a round starts it afresh. */
public final class Watch {
  private static final long MILLIS_BETWEEN_LOOKS = 100;

  private final WatchedFiles watched;
  private final LastFailures failures = new LastFailures();
  private final Terminal terminal;
  private volatile boolean begun;

  public Watch(Terminal terminal, Environment environment) {
    watched = new WatchedFiles(environment);
    this.terminal = terminal;
  }

  /** Hears what a round is about to judge and builds with, and gives the order of the problems. */
  public List<Problem> begin(
      List<Problem> problems, Function<Problem, Solution> solutions, Builder builder) {
    builder.onInputs(watched::add);

    problems.forEach(problem -> watched.add(problem, solutions.apply(problem)));
    begun = true;
    return failures.first(problems);
  }

  public Problem failuresFirst(Problem problem) {
    return failures.first(problem);
  }

  /** Hears a round's results, and says whether it ran to its end. */
  public boolean finished(Results results) {
    results.solutions().forEach(failures::record);
    return results.solutions().stream().noneMatch(result -> result.outcome().isInterrupted());
  }

  /**
   * Ends only by a signal, or by an error before any round has begun. Later errors are shown and
   * waited out, since the next save may mend them.
   */
  public int forever(Runnable round) {
    while (true) {
      Path changed;
      watched.startRun();
      try (Tasks thread = new Tasks(1)) {
        changed = awaitChange(thread.submit(Executors.callable(round)));
      }
      // An editor may save in several steps, and a checkout changes many files.
      do {
        Interruption.pause(MILLIS_BETWEEN_LOOKS);
      } while (watched.poll().isPresent());
      terminal.line("");
      terminal.clearScreen();
      terminal.line(
          Style.FAINT.of(
              "── "
                  + LocalTime.now().format(DateTimeFormatter.ofPattern("HH:mm:ss", Locale.ROOT))
                  + " "
                  + SafeText.line(FileNames.shown(changed))
                  + " changed"));
    }
  }

  private Path awaitChange(Future<?> round) {
    boolean running = true;
    while (true) {
      if (running && round.isDone()) {
        running = false;
        conclude(round);
      }
      long before = System.nanoTime();
      Optional<Path> changed = watched.poll();
      if (changed.isPresent()) {
        return changed.get();
      }
      // Looking at a very large folder takes a tenth of one core at most.
      Interruption.pause(Math.max(MILLIS_BETWEEN_LOOKS, (System.nanoTime() - before) / 100_000));
    }
  }

  private void conclude(Future<?> round) {
    try {
      Tasks.await(round);
    } catch (BadInputException | JudgeFaultException e) {
      if (!begun) {
        throw e;
      }
      terminal.note("judge: " + e.getMessage());
    }
    Interruption.check();
    terminal.note("watching for changes; Ctrl-C ends it");
  }
}
