package judge.command.stress;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Future;
import java.util.function.ToIntFunction;
import judge.command.add.CaseWriter;
import judge.command.stress.shrink.Shrinker;
import judge.engine.build.CompileErrorException;
import judge.engine.build.Tool;
import judge.engine.judging.Session;
import judge.engine.judging.ToolFailureException;
import judge.engine.tools.DraftCase;
import judge.model.problem.Case;
import judge.model.problem.CaseRules;
import judge.model.problem.Problem;
import judge.model.problem.Solution;
import judge.model.problem.Verdict;
import judge.model.result.CaseResult;
import judge.report.RerunCommand;
import judge.report.terminal.Terminal;
import judge.support.concurrency.CancelledException;
import judge.support.concurrency.Tasks;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.files.JudgeFaultException;
import org.jspecify.annotations.Nullable;

/** What {@code judge stress} and {@code judge shrink} do. Each gives its exit status. */
public final class Stress {
  /** The largest size that a generator has to know. */
  public static final int MAX_SIZE = 100;

  /**
   * What is to be done with a failure.
   *
   * @param budget how long to shrink it; zero leaves it as it is
   * @param slot where to save it, if anywhere
   */
  public record FailureOptions(Duration budget, @Nullable CaseWriter slot, RerunCommand rerun) {}

  /** Which inputs to generate: at most so many, for at most so long, up to a size. */
  public record Scope(long seed, long count, Duration time, int largest) {}

  private final Session session;
  private final Problem problem;
  private final Solution solution;
  private final FailureOptions onFailure;
  private final Terminal terminal;
  private final StressView view;

  public Stress(
      Session session,
      Problem problem,
      Solution solution,
      FailureOptions onFailure,
      Terminal terminal) {
    this.session = session;
    this.problem = problem;
    this.solution = solution;
    this.onFailure = onFailure;
    this.terminal = terminal;
    this.view = new StressView(terminal, problem, solution);
  }

  /** Looks for a failure among generated inputs. */
  public int hunt(Scope scope) {
    Path source = problem.tools().generator();
    if (source == null) {
      throw new BadInputException(
          problem.location(),
          "names no generator; give --generator SOURCE, which prints an input for the arguments SEED SIZE");
    }
    Future<Tool> generator =
        session.workers().submit(() -> session.tool(problem, "generator", source));
    return withTrial(trial -> hunt(trial, Tasks.await(generator), scope));
  }

  private int hunt(Trial trial, Tool generator, Scope scope) {
    view.started("seed " + scope.seed());
    CaseRules rules =
        onFailure.slot() == null ? problem.caseRules() : onFailure.slot().rules(problem);
    CounterexampleSearch hunt =
        new CounterexampleSearch(
            trial,
            new Supply(trial, generator, rules),
            new CounterexampleSearch.Plan(
                place -> GeneratorArguments.at(place, scope.seed(), scope.largest()),
                scope.count(),
                scope.time()));
    Optional<Failure> found;
    try {
      found = hunt.find(any -> true, () -> view.hunting(hunt));
    } catch (CancelledException e) {
      view.foundNothing(hunt);
      throw e;
    }
    if (found.isEmpty()) {
      view.foundNothing(hunt);
      return 0;
    }
    view.found(found.get(), hunt);
    return finish(trial, found.get(), "Found by stress with " + found.get().draw());
  }

  /** Starts from one of the problem's cases. */
  public int shrink(Case testCase) {
    boolean raw = testCase.rules().raw();
    DraftCase draft =
        new DraftCase(
            DraftCase.read(testCase.input(), raw),
            testCase.answer() == null ? null : DraftCase.read(testCase.answer(), raw),
            testCase.rules());
    return withTrial(
        trial -> {
          view.started("case " + testCase.name());
          Optional<String> objection = trial.validators().objection(draft);
          if (objection.isPresent()) {
            throw new BadInputException(
                testCase.input(), "the validator refuses it: " + objection.get());
          }
          CaseResult result = trial.run(draft);
          view.judged(testCase, new Failure(draft, result, null));
          if (result.verdict() == Verdict.AC) {
            return 0;
          }
          trial.blameTools(draft, result);
          requireAgreement(trial, testCase, draft, result);
          return finish(
              trial, new Failure(draft, result, null), "From the case " + testCase.name());
        });
  }

  /** Candidates are judged by the reference, so by its answer this case has to fail too. */
  private void requireAgreement(Trial trial, Case testCase, DraftCase draft, CaseResult result) {
    try {
      if (result.verdict().coarse() == Verdict.WA
          && trial.answerer() != null
          && trial.run(trial.answered(draft)).verdict() == Verdict.AC) {
        throw new BadInputException(
            requireNonNull(testCase.answer()),
            "the reference agrees with the solution, and not with this answer; correct the answer, or give another --reference");
      }
    } catch (ToolFailureException e) {
      terminal.note("judge: going on to smaller inputs, although " + e.getMessage());
    }
  }

  private int withTrial(ToIntFunction<Trial> work) {
    terminal.progress("building " + solution.label() + " and the problem's tools");
    Trial trial;
    try {
      trial = Trial.build(session, problem, solution, terminal);
    } catch (CompileErrorException e) {
      view.doesNotCompile(e);
      return 1;
    }
    return work.applyAsInt(trial);
  }

  private int finish(Trial trial, Failure found, String origin) {
    Failure best = onFailure.budget().isZero() ? found : reduce(trial, found);
    // A signal may have interrupted this thread, which would close the files that it now writes.
    Thread.interrupted();
    view.show(best);
    CachedCase kept = CachedCase.of(session, best.draft());
    if (onFailure.slot() == null) {
      view.kept(kept, onFailure.rerun());
      return 1;
    }
    String name = solution.source() == null ? solution.label() : FileNames.base(solution.source());
    String note =
        (best.draw() == null ? origin : "Found by stress with " + best.draw())
            + (best.draw() == null && best != found ? ", then shrunk. " : ". ")
            + (name + " got " + best.verdict() + ".");
    try {
      view.saved(onFailure.slot().fill(best.draft(), note, terminal), onFailure.rerun());
    } catch (BadInputException | JudgeFaultException e) {
      view.kept(kept, onFailure.rerun());
      throw e;
    }
    return 1;
  }

  private Failure reduce(Trial trial, Failure found) {
    long start = System.nanoTime();
    Reduction reduction = new Reduction(trial, found, terminal);
    String ending;
    try {
      ending = reduce(trial, reduction) ? "" : "out of time; --shrink-for gives it more";
    } catch (CancelledException e) {
      ending = "interrupted";
    }
    view.shrunk(found, reduction, Duration.ofNanos(System.nanoTime() - start), ending);
    return reduction.best();
  }

  private boolean reduce(Trial trial, Reduction reduction) {
    Failure found = reduction.best();
    if (!trial.validators().isEmpty() && found.length() <= Shrinker.MAX_BYTES) {
      return reduction.edit(onFailure.budget());
    }
    Path source = problem.tools().generator();
    view.cannotEdit(trial.validators().isEmpty(), source != null);
    GeneratorArguments draw =
        Objects.requireNonNullElse(found.draw(), new GeneratorArguments(0, MAX_SIZE));
    return source == null
        || reduction.regenerate(
            session.tool(problem, "generator", source),
            draw.seed() + 1,
            draw.size(),
            onFailure.budget());
  }
}
