package judge.command.stress;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import judge.command.add.CaseWriter;
import judge.engine.judging.DraftCase;
import judge.engine.judging.Session;
import judge.engine.judging.ToolFailureException;
import judge.engine.search.CachedCase;
import judge.engine.search.GeneratorArguments;
import judge.engine.search.OutputCheck;
import judge.engine.search.RandomTester;
import judge.engine.search.SpecInputs;
import judge.engine.search.Target;
import judge.engine.search.TestedInput;
import judge.engine.search.Testers;
import judge.engine.search.ValidInputs;
import judge.engine.spec.InputSpec;
import judge.engine.spec.infer.SpecInference;
import judge.engine.spec.shrink.Shrinker;
import judge.engine.tools.Reference;
import judge.model.problem.Problem;
import judge.model.problem.Verdict;
import judge.report.terminal.Terminal;
import judge.support.concurrency.CancelledException;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.files.JudgeFaultException;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;

/** Shrinks a failure, shows it, and saves it or keeps it in the cache. */
public final class FailureHandler {
  private static final Duration MAX_SAMPLING = Duration.ofSeconds(5);
  private static final long MAX_SHOWN_ORIGINAL = 600;

  /** An input above this size is too large to read. */
  public static final long LARGE_BYTES = 64 * Units.KIB;

  private final Testers testers;
  private final Session session;
  private final Target target;
  private final Problem problem;
  private final Stress.FailureOptions options;
  private final @Nullable RandomTester random;
  private final Terminal terminal;
  private final FailureView view;

  /**
   * @param problem its solution is the reference, also where the testers do without one
   * @param random null if there is no generator, or no use for one
   */
  public FailureHandler(
      Testers testers,
      Problem problem,
      Stress.FailureOptions options,
      @Nullable RandomTester random,
      Terminal terminal) {
    this.testers = testers;
    this.session = testers.session();
    this.target = testers.target();
    this.problem = problem;
    this.options = options;
    this.random = random;
    this.terminal = terminal;
    this.view = new FailureView(terminal, target, options.rerun());
  }

  /**
   * @param origin where the failure came from, for the note of a saved case
   * @param maxSize the largest size that the generator may be asked for
   */
  public void handle(TestedInput found, String origin, int maxSize) {
    TestedInput best = options.budget().isZero() ? found : shrink(found, maxSize);
    // A signal may have interrupted this thread, which would close the files that it now writes.
    Thread.interrupted();
    boolean edited = best != found && best.arguments() == null;
    boolean unvalidated = edited && !testers.ordinary().hasValidator();
    // Shrinking by an inferred spec can leave the legal inputs, so only the input before it is
    // known to be one.
    TestedInput legal = unvalidated ? found : best;
    boolean ownAnswer =
        OutputCheck.isOwnReference(problem, target.solution())
            && OutputCheck.of(problem, target.solution()) == OutputCheck.CHECKER;
    DraftCase draft = ownAnswer ? legal.draft().withAnswer(null) : legal.draft();
    CachedCase kept = CachedCase.of(session, draft.input(), draft.answer());
    Path shown = unvalidated ? CachedCase.of(session, best.input(), null).input() : kept.input();
    view.show(best, testers.ordinary().explain(best, shown), unvalidated);
    if (unvalidated) {
      view.beforeShrinking(found.input().length <= MAX_SHOWN_ORIGINAL ? found : null, shown);
    }
    CaseWriter writer = options.writer();
    if (writer == null) {
      view.kept(kept);
      return;
    }
    GeneratorArguments arguments = legal.arguments();
    String note =
        (arguments == null || random == null || best == found
                ? origin
                : "Found with " + random.source().describe(arguments))
            + (edited && !unvalidated ? ", then shrunk. " : ". ")
            + solutionName()
            + " got "
            + best.result().check().word()
            + ".";
    try {
      view.saved(writer.problem(), writer.fill(answered(draft), note, terminal));
    } catch (BadInputException | JudgeFaultException e) {
      view.kept(kept);
      throw e;
    }
  }

  /** A search skips the reference where that is slow, but a saved case is worth the wait. */
  private DraftCase answered(DraftCase draft) {
    if (draft.answer() != null
        || OutputCheck.of(problem, target.solution()) != OutputCheck.REFERENCE) {
      return draft;
    }
    terminal.progress("running the reference");
    try {
      return new Reference(session, problem, requireNonNull(problem.tools().solution()))
          .answer(draft);
    } catch (ToolFailureException e) {
      terminal.note("judge: the case gets no answer: " + e.getMessage());
    } catch (CancelledException e) {
      // The input is still to be saved, which an interrupted thread cannot do.
      Thread.interrupted();
    }
    return draft;
  }

  private String solutionName() {
    Path source = target.solution().source();
    return source == null ? target.solution().label() : FileNames.base(source);
  }

  private TestedInput shrink(TestedInput found, int maxSize) {
    FailureShrinker shrinker = new FailureShrinker(testers, found, terminal);
    String ending;
    try {
      ending = run(shrinker, maxSize) ? "" : "out of time; --shrink-for gives it more";
    } catch (CancelledException e) {
      ending = "interrupted";
    }
    view.shrunk(found, shrinker, ending);
    return shrinker.best();
  }

  /** Returns false if time ran out. */
  private boolean run(FailureShrinker shrinker, int maxSize) {
    TestedInput found = shrinker.best();
    GeneratorArguments arguments =
        Objects.requireNonNullElse(found.arguments(), new GeneratorArguments(0, maxSize));
    String reason = "inputs of more than " + Units.size(Shrinker.MAX_BYTES) + " are not edited";
    if (found.input().length <= Shrinker.MAX_BYTES) {
      if (testers.ordinary().hasValidator()) {
        if (random != null
            && random.source() instanceof SpecInputs
            && found.input().length > LARGE_BYTES
            && found.verdict() != Verdict.TLE) {
          // A spec with an exact sum allows hardly any cut of a large input, but makes small ones
          // at once.
          shrinker.regenerate(random, arguments, options.budget().dividedBy(4));
        }
        return shrinker.edit(testers.ordinary().spec(), options.budget());
      }
      List<byte[]> samples = samples(found.input(), arguments.seed(), maxSize);
      String from =
          Units.count(samples.size(), random == null ? "stored input" : "generated input");
      Optional<InputSpec> inferred = SpecInference.constraints(samples);
      if (inferred.isPresent()) {
        terminal.line("no validator: keeping to the shape of " + from);
        return shrinker.edit(inferred.get(), options.budget());
      }
      reason =
          "there is no validator, and no shape could be learned from "
              + from
              + " (see --spec and --validator)";
    }
    if (random == null || !random.source().takesSize()) {
      terminal.line("nothing smaller can be tried: " + reason);
      return true;
    }
    terminal.line("trying only smaller generator sizes: " + reason);
    return shrinker.regenerate(random, arguments, options.budget());
  }

  private List<byte[]> samples(byte[] failing, long seed, int maxSize) {
    terminal.progress("learning the shape of a valid input");
    ValidInputs samples = new ValidInputs(failing);
    if (random == null) {
      samples.addStored(target.problem());
    } else {
      Duration time = Collections.min(List.of(MAX_SAMPLING, options.budget().dividedBy(4)));
      samples.addGenerated(session, random.fastestSource(), seed, maxSize, time);
    }
    return samples.all();
  }
}
