package judge.stress;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Future;
import java.util.function.ToIntFunction;
import judge.author.Draft;
import judge.author.Slot;
import judge.build.BuildFailure;
import judge.build.Tool;
import judge.files.BadInput;
import judge.files.JudgeFault;
import judge.files.Names;
import judge.judging.CaseResult;
import judge.judging.Session;
import judge.judging.Solution;
import judge.judging.ToolFailure;
import judge.problem.Case;
import judge.problem.CaseRules;
import judge.problem.Problem;
import judge.problem.Verdict;
import judge.process.Interrupted;
import judge.process.Tasks;
import judge.report.Rerun;
import judge.report.Terminal;
import judge.shrink.Shrinker;
import org.jspecify.annotations.Nullable;

/** What {@code judge stress} and {@code judge shrink} do. Each gives its exit status. */
public final class Stress {
  /** The largest size that a generator has to know. */
  public static final int LARGEST_SIZE = 100;

  /**
   * What is to be done with a failure.
   *
   * @param budget how long to shrink it; zero leaves it as it is
   * @param slot where to save it, if anywhere
   */
  public record Wishes(Duration budget, @Nullable Slot slot, Rerun rerun) {}

  /** Which inputs to generate: at most so many, for at most so long, up to a size. */
  public record Scope(long seed, long count, Duration time, int largest) {}

  private final Session session;
  private final Problem problem;
  private final Solution solution;
  private final Wishes wishes;
  private final Terminal terminal;
  private final StressView view;

  public Stress(
      Session session, Problem problem, Solution solution, Wishes wishes, Terminal terminal) {
    this.session = session;
    this.problem = problem;
    this.solution = solution;
    this.wishes = wishes;
    this.terminal = terminal;
    this.view = new StressView(terminal, problem, solution);
  }

  /** Looks for a failure among generated inputs. */
  public int hunt(Scope scope) {
    Path source = problem.tools().generator();
    if (source == null) {
      throw new BadInput(
          problem.location(),
          "names no generator; give --generator SOURCE, which prints an input for the arguments SEED SIZE");
    }
    Future<Tool> generator =
        session.workers().submit(() -> session.tool(problem, "generator", source));
    return withTrial(trial -> hunt(trial, Tasks.await(generator), scope));
  }

  private int hunt(Trial trial, Tool generator, Scope scope) {
    view.started("seed " + scope.seed());
    CaseRules rules = wishes.slot() == null ? problem.caseRules() : wishes.slot().rules(problem);
    Hunt hunt =
        new Hunt(
            trial,
            new Supply(trial, generator, rules),
            new Hunt.Plan(
                place -> Draw.at(place, scope.seed(), scope.largest()),
                scope.count(),
                scope.time()));
    Optional<Failure> found;
    try {
      found = hunt.find(any -> true, () -> view.hunting(hunt));
    } catch (Interrupted e) {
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
    Draft draft =
        new Draft(
            Draft.read(testCase.input(), raw),
            testCase.answer() == null ? null : Draft.read(testCase.answer(), raw),
            testCase.rules());
    return withTrial(
        trial -> {
          view.started("case " + testCase.name());
          Optional<String> objection = trial.validators().objection(draft);
          if (objection.isPresent()) {
            throw new BadInput(testCase.input(), "the validator refuses it: " + objection.get());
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
  private void requireAgreement(Trial trial, Case testCase, Draft draft, CaseResult result) {
    try {
      if (result.verdict().inPackages() == Verdict.WA
          && trial.answerer() != null
          && trial.run(trial.answered(draft)).verdict() == Verdict.AC) {
        throw new BadInput(
            requireNonNull(testCase.answer()),
            "the reference agrees with the solution, and not with this answer; correct the answer, or give another --reference");
      }
    } catch (ToolFailure e) {
      terminal.note("judge: going on to smaller inputs, although " + e.getMessage());
    }
  }

  private int withTrial(ToIntFunction<Trial> work) {
    terminal.progress("building " + solution.label() + " and the problem's tools");
    Trial trial;
    try {
      trial = Trial.build(session, problem, solution, terminal);
    } catch (BuildFailure e) {
      view.doesNotCompile(e);
      return 1;
    }
    return work.applyAsInt(trial);
  }

  private int finish(Trial trial, Failure found, String origin) {
    Failure best = wishes.budget().isZero() ? found : reduce(trial, found);
    // A signal may have interrupted this thread, which would close the files that it now writes.
    Thread.interrupted();
    view.show(best);
    Kept kept = Kept.of(session, best.draft());
    if (wishes.slot() == null) {
      view.kept(kept, wishes.rerun());
      return 1;
    }
    String name = solution.source() == null ? solution.label() : Names.base(solution.source());
    String note =
        (best.draw() == null ? origin : "Found by stress with " + best.draw())
            + (best.draw() == null && best != found ? ", then shrunk. " : ". ")
            + (name + " got " + best.verdict() + ".");
    try {
      view.saved(wishes.slot().fill(best.draft(), note, terminal), wishes.rerun());
    } catch (BadInput | JudgeFault e) {
      view.kept(kept, wishes.rerun());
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
    } catch (Interrupted e) {
      ending = "interrupted";
    }
    view.shrunk(found, reduction, Duration.ofNanos(System.nanoTime() - start), ending);
    return reduction.best();
  }

  private boolean reduce(Trial trial, Reduction reduction) {
    Failure found = reduction.best();
    if (!trial.validators().isEmpty() && found.length() <= Shrinker.MOST_BYTES) {
      return reduction.edit(wishes.budget());
    }
    Path source = problem.tools().generator();
    view.cannotEdit(trial.validators().isEmpty(), source != null);
    Draw draw = Objects.requireNonNullElse(found.draw(), new Draw(0, LARGEST_SIZE));
    return source == null
        || reduction.regenerate(
            session.tool(problem, "generator", source),
            draw.seed() + 1,
            draw.size(),
            wishes.budget());
  }
}
