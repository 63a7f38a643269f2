package judge.command.stress;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import judge.engine.judging.Checkers;
import judge.engine.judging.DraftCase;
import judge.engine.judging.Output;
import judge.engine.judging.ToolFailureException;
import judge.engine.search.CachedCase;
import judge.engine.search.Candidate;
import judge.engine.search.GeneratorArguments;
import judge.engine.search.InputSource;
import judge.engine.search.Lanes;
import judge.engine.search.OutputCheck;
import judge.engine.search.SpecInputs;
import judge.engine.search.TestedInput;
import judge.engine.search.Testers;
import judge.engine.search.ValidInputs;
import judge.engine.spec.InputSpec;
import judge.engine.spec.infer.LikelyGuarantees;
import judge.engine.spec.infer.SpecInference;
import judge.engine.spec.mutate.InputValues;
import judge.engine.spec.shrink.Shrinker;
import judge.model.problem.Case;
import judge.model.problem.Problem;
import judge.model.problem.Verdict;
import judge.model.result.CheckResult;
import judge.report.terminal.Terminal;
import judge.support.concurrency.CancelledException;
import judge.support.files.AtomicFile;
import judge.support.files.FileNames;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;

/** Shrinks a failure and shows it. */
final class FailureHandler {
  private static final Duration MAX_SAMPLING = Duration.ofSeconds(5);
  private static final long MAX_SHOWN_ORIGINAL = 600;
  private static final int MAX_TRIED_CASES = 10;

  /** An input above this size is too large to read. */
  static final long LARGE_BYTES = 64 * Units.KIB;

  /**
   * How far to shrink.
   *
   * @param budget zero leaves the failure as it is
   * @param editsLarge whether an input is edited that will stay too large to read
   * @param generator what can make smaller inputs, at sizes up to {@code maxSize}, if no spec made
   *     this one
   */
  record Shrinking(
      Duration budget,
      boolean editsLarge,
      Lanes lanes,
      @Nullable InputSource generator,
      int maxSize) {}

  private final SearchSetup setup;
  private final Testers testers;
  private final Shrinking shrinking;
  private final Terminal terminal;
  private final FailureView view;
  private final @Nullable LikelyGuarantees guarantees;
  private boolean patternsMatter;

  FailureHandler(
      SearchSetup setup,
      Testers testers,
      Shrinking shrinking,
      @Nullable LikelyGuarantees guarantees) {
    this.setup = setup;
    this.testers = testers;
    this.shrinking = shrinking;
    this.guarantees = guarantees;
    terminal = setup.terminal();
    view = new FailureView(setup);
  }

  /**
   * @param origin gives the start of a saved case's note, from the input that is saved and a
   *     description of it
   * @param headline hears the same of the input that is shown, just before it is
   */
  Found handle(
      TestedInput found,
      BiFunction<TestedInput, String, String> origin,
      BiConsumer<TestedInput, String> headline) {
    FailureShrinker shrinker =
        new FailureShrinker(
            testers, found, !shrinking.editsLarge && setup.shrinkTime() == null, terminal);
    String ending;
    try {
      ending =
          shrinking.budget.isZero() || shrink(shrinker)
              ? ""
              : "out of time; --shrink-for gives it more";
    } catch (FailureShrinker.StalledException e) {
      ending = "it was gaining little; --shrink-for goes on";
    } catch (CancelledException e) {
      ending = "interrupted";
    }
    // A signal may have interrupted this thread, which would close the files that it now writes.
    Thread.interrupted();
    TestedInput best = shrinker.best();
    headline.accept(best, describe(best));
    view.shrunk(found, shrinker, ending);
    boolean edited = best != found && best.candidate() == null;
    boolean unvalidated = edited && !testers.ordinary().hasValidator();
    // Shrinking by an inferred spec can leave the legal inputs, so only the input before it is
    // known to be one.
    TestedInput legal = unvalidated ? found : best;
    boolean ownAnswer = OutputCheck.isOwnAnswer(setup.problem(), setup.solution());
    DraftCase draft =
        ownAnswer
            ? legal.draft().withAnswer(checkerNeedsNoAnswer(legal) ? new byte[0] : null)
            : legal.draft();
    Path shown =
        CachedCase.of(setup.session(), best.input(), unvalidated ? null : draft.answer()).input();
    CheckResult why = testers.ordinary().explain(best, shown);
    // A smaller input was held to a longer limit than the problem's.
    view.show(
        best,
        best.verdict() == Verdict.TLE ? why.withMessage(found.result().message()) : why,
        unvalidated);
    if (unvalidated) {
      view.beforeShrinking(found.input().length <= MAX_SHOWN_ORIGINAL ? found : null, shown);
    } else if (testers.ordinary().spec() != null && (edited || shrinking.generator == null)) {
      view.legalAsFarAsTheSpecGoes(
          testers.ordinary().hasValidatorProgram(),
          guarantees == null ? List.of() : guarantees.where(best.input(), /* met= */ false));
    }
    Path source = setup.solution().source();
    return new Found(
        setup,
        draft,
        origin.apply(legal, describe(legal))
            + (edited && !unvalidated ? ", then shrunk. " : ". ")
            + (source == null ? setup.solution().label() : FileNames.base(source))
            + " got "
            + best.result().check().word()
            + ".");
  }

  /**
   * Whether, given an empty answer file, it accepts the stored answers and still fails this input.
   */
  private boolean checkerNeedsNoAnswer(TestedInput failure) {
    Problem problem = setup.problem();
    List<Case> stored =
        problem.smallestCases(MAX_TRIED_CASES, LARGE_BYTES).stream()
            .filter(one -> one.answer() != null)
            .toList();
    if (stored.isEmpty() || problem.interactiveOrMultiPass()) {
      return false;
    }
    Path empty = setup.session().scratch().newPath();
    AtomicFile.write(empty, "");
    try {
      Checkers checkers = Checkers.build(setup.session(), problem);
      for (Case one : stored) {
        Output answer = Output.of(requireNonNull(one.answer()));
        if (answer.size() > 0
            && checkers.check(one.withAnswer(empty), answer).verdict() != Verdict.AC) {
          return false;
        }
      }
      return testers.ordinary().test(failure.input(), new byte[0]).verdict() == failure.verdict();
    } catch (ToolFailureException | CancelledException e) {
      return false;
    }
  }

  /** Its sizes, and any patterns without which it would not fail. Empty if no spec reads it. */
  private String describe(TestedInput failure) {
    Candidate candidate = failure.candidate();
    InputSpec spec = testers.ordinary().spec();
    if (patternsMatter && candidate != null) {
      return candidate.description();
    }
    return spec == null
        ? ""
        : InputValues.of(spec, failure.input()).map(values -> values.inWords(spec)).orElse("");
  }

  /** Returns false if time ran out. */
  private boolean shrink(FailureShrinker shrinker) {
    TestedInput found = shrinker.best();
    Candidate candidate = found.candidate();
    if (candidate != null
        && candidate.source() instanceof SpecInputs inputs
        && (found.isOverLimit() || found.input().length > MAX_SHOWN_ORIGINAL)) {
      // A spec with an exact sum allows hardly any cut of a large input, but makes small ones at
      // once.
      patternsMatter =
          shrinker.replan(inputs, shrinking.budget.dividedBy(shrinking.editsLarge ? 4 : 1));
      found = shrinker.best();
    }
    if (!shrinking.editsLarge && found.input().length > (found.isOverLimit() ? 0 : LARGE_BYTES)) {
      return true;
    }
    GeneratorArguments arguments =
        candidate == null ? new GeneratorArguments(0, shrinking.maxSize) : candidate.arguments();
    InputSource generator = shrinking.generator;
    String reason = "inputs of more than " + Units.size(Shrinker.MAX_BYTES) + " are not edited";
    if (found.input().length <= Shrinker.MAX_BYTES) {
      if (testers.ordinary().hasValidator()) {
        return shrinker.edit(specToKeep(found), shrinking.budget);
      }
      List<byte[]> samples = samples(found.input(), arguments.seed());
      String from =
          Units.count(samples.size(), generator == null ? "stored input" : "generated input");
      Optional<InputSpec> inferred = SpecInference.constraints(samples);
      if (inferred.isPresent()) {
        terminal.line("no validator: keeping to the shape of " + from);
        return shrinker.edit(inferred.get(), shrinking.budget);
      }
      reason =
          "there is no validator, and no shape could be learned from "
              + from
              + " (see --spec and --validator)";
    }
    if (generator == null || !generator.takesSize()) {
      terminal.line("nothing smaller can be tried: " + reason);
      return true;
    }
    terminal.line("trying only smaller generator sizes: " + reason);
    return shrinker.regenerate(shrinking.lanes, generator, arguments, shrinking.budget);
  }

  /** What the input has in common with every stored case may be a guarantee, so it stays. */
  private @Nullable InputSpec specToKeep(TestedInput found) {
    List<String> met =
        guarantees == null ? List.of() : guarantees.where(found.input(), /* met= */ true);
    return guarantees == null || met.isEmpty()
        ? testers.ordinary().spec()
        : InputSpec.of(guarantees.with(met));
  }

  private List<byte[]> samples(byte[] failing, long seed) {
    terminal.progress("learning the shape of a valid input");
    ValidInputs samples = new ValidInputs(failing);
    if (shrinking.generator == null) {
      samples.addStored(setup.problem());
    } else {
      Duration time = Collections.min(List.of(MAX_SAMPLING, shrinking.budget.dividedBy(4)));
      samples.addGenerated(
          setup.session(), testers.host(shrinking.generator), seed, shrinking.maxSize, time);
    }
    return samples.all();
  }
}
