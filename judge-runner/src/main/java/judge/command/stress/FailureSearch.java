package judge.command.stress;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Predicate;
import judge.command.common.ExitStatus;
import judge.command.common.ReferenceChoice;
import judge.engine.cache.Memo;
import judge.engine.judging.ToolFailureException;
import judge.engine.search.CachedCase;
import judge.engine.search.Candidate;
import judge.engine.search.CaseGenerators;
import judge.engine.search.DebugCheck;
import judge.engine.search.GeneratorInputs;
import judge.engine.search.InputSource;
import judge.engine.search.Lane;
import judge.engine.search.Lanes;
import judge.engine.search.RunCheck;
import judge.engine.search.Search;
import judge.engine.search.SearchBuilds;
import judge.engine.search.SpecInputs;
import judge.engine.search.Tally;
import judge.engine.search.Target;
import judge.engine.search.TestedInput;
import judge.engine.spec.InputSpec;
import judge.engine.spec.infer.LikelyGuarantees;
import judge.format.folder.OwnFiles;
import judge.model.problem.Problem;
import judge.model.problem.ToolCall;
import judge.support.concurrency.CancelledException;
import judge.support.files.BadInputException;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;

/**
 * What {@code judge stress} and {@code judge hack} do: search for an input that one solution fails.
 */
public final class FailureSearch {
  private static final int MAX_SAMPLES = 5;
  private static final Duration MAX_HACK_SHRINKING = Duration.ofSeconds(10);
  private static final Duration MIN_HACK_SHRINKING = Duration.ofMillis(700);

  /**
   * @param found null unless the solution failed on an input
   */
  public record Result(int exitStatus, @Nullable Found found) {}

  private final SearchSetup setup;
  private final SearchSettings settings;
  private final Predicate<TestedInput> wanted;
  private final Problem problem;
  private final StressView view;
  private final boolean fromSpec;
  private final Memo<String, InputSpec> spec = new Memo<>();
  private final Memo<String, LikelyGuarantees> guarantees = new Memo<>();
  private final AtomicBoolean stalled = new AtomicBoolean();
  private final Tally tally = new Tally();
  private long started;

  /**
   * @param wanted which failures count
   */
  public FailureSearch(SearchSetup setup, SearchSettings settings, Predicate<TestedInput> wanted) {
    this.setup = setup;
    this.settings = settings;
    this.wanted = wanted;
    problem = setup.problem();
    view = setup.view();
    ToolCall generator = problem.tools().generatorCall();
    if (generator == null && problem.spec() == null && problem.tools().caseGenerators().isEmpty()) {
      throw noInputs(
          settings.hack() ? "has no spec to make inputs from" : "names no generator and no spec");
    } else if (generator != null) {
      // It is built beside the other programs, and found in the session when it is needed.
      setup
          .session()
          .workers()
          .submit(() -> new GeneratorInputs(setup.session(), problem, List.of(generator)));
    }
    fromSpec = problem.spec() != null && (generator == null || settings.hack());
  }

  /** What makes the inputs; null if only generators do. */
  private @Nullable InputSpec spec() {
    return fromSpec ? spec.get("", () -> InputSpec.toGenerate(problem)) : null;
  }

  private BadInputException noInputs(String cause) {
    return new BadInputException(
        problem.location(),
        cause
            + "; give --spec, or save what 'judge spec' drafts as "
            + OwnFiles.specName(problem)
            + " and add the statement's bounds, or give --generator SOURCE, which prints an input for the arguments SEED SIZE");
  }

  public Result run() {
    // The compilers need not wait for it.
    setup.session().workers().submit(this::spec);
    Optional<SearchBuilds> built =
        setup.build(
            Target.of(problem, setup.solution(), setup.rules(), fromSpec),
            this::withTrustedReference);
    if (built.isEmpty()) {
      return new Result(ExitStatus.FAILED, null);
    }
    try (SearchBuilds builds = built.get()) {
      return search(builds);
    }
  }

  /**
   * Hack needs no reference, so it leaves out a starter that was never touched, and does not refuse
   * it.
   */
  private Problem withTrustedReference(Problem given) {
    Optional<RuntimeException> doubt = ReferenceChoice.whyUntrusted(setup.session(), given);
    if (doubt.isPresent() && (!settings.hack() || given.tools().reference() != null)) {
      throw doubt.get();
    }
    doubt.ifPresent(
        why -> setup.terminal().note("judge: going on with no reference: " + why.getMessage()));
    return doubt.isEmpty() ? given : given.withTools(given.tools().withSolution(null));
  }

  private Result search(SearchBuilds builds) {
    InputSpec spec = spec();
    view.started(
        (settings.hack() ? "hack, " : "")
            + (settings.subtask() == null ? "" : "subtask " + settings.subtask() + ", ")
            + "seed "
            + settings.seed(),
        builds.ready().ordinary().buildNotes());
    Lanes lanes =
        new Lanes(
            new RunCheck.Context(builds, tally, settings.subtask() != null, this::referenceFailed),
            settings.seed(),
            settings.maxSize());
    InputSource generator = generator(builds);
    List<Lane> all = new ArrayList<>();
    InputSource largest = generator;
    if (spec != null) {
      view.sayAssumptions(spec);
      SpecInputs inputs = settings.hack() ? lanes.attacks(spec) : SpecInputs.random(spec);
      all.addAll(
          settings.hack()
              ? lanes.hack(inputs, settings.time())
              : List.of(lanes.seeded(inputs, Lane.Share.ALL)));
      largest = inputs;
    }
    if (generator != null) {
      all.add(lanes.seeded(generator, all.isEmpty() ? Lane.Share.ALL : Lanes.GENERATOR_SHARE));
    }
    setup.withProblem(builds.problem()).view().sayWhatIsChecked(settings.hack());
    started = System.nanoTime();
    Search search = search(all, builds);
    SearchSummary summary =
        new SearchSummary(
            setup, settings, search, builds, tally, requireNonNull(largest), lanes.slowReference());
    Optional<Search.Find> found;
    try {
      found = search.find(() -> setup.terminal().progress(summary.effort()));
    } catch (CancelledException e) {
      summary.interrupted();
      throw e;
    }
    if (found.isEmpty()) {
      return new Result(summary.foundNothing(), null);
    } else if (!settings.hack()) {
      summary.found(found.get().failure());
    }
    return new Result(
        ExitStatus.FAILED,
        show(
            settings.hack() ? mostLikeStoredCases(found.get(), lanes, builds) : found.get(),
            lanes,
            builds));
  }

  private Search search(List<Lane> lanes, SearchBuilds builds) {
    return new Search(
        lanes,
        new Search.Budget(settings.count(), timeLeft(), settings.hack()),
        wanted,
        setup.session().jobs(),
        builds::pending);
  }

  private Duration timeLeft() {
    return settings.time().minusNanos(System.nanoTime() - started);
  }

  private @Nullable InputSource generator(SearchBuilds builds) {
    ToolCall named = problem.tools().generatorCall();
    List<ToolCall> calls = named == null ? List.of() : List.of(named);
    if (named == null && !fromSpec) {
      setup.terminal().progress("trying the generators of the problem's cases");
      calls = CaseGenerators.choose(setup.session(), problem, builds.complete().ordinary());
      view.choseGenerators(calls);
      if (calls.isEmpty()) {
        throw noInputs("has no generator that prints valid inputs for new seeds");
      }
    }
    return calls.isEmpty() ? null : new GeneratorInputs(setup.session(), problem, calls);
  }

  /** Null where a validator or a generator knows better. */
  private @Nullable LikelyGuarantees guarantees() {
    InputSpec made = spec();
    return made == null || !problem.tools().validators().isEmpty()
        ? null
        : guarantees.get("", () -> new LikelyGuarantees(problem, made));
  }

  private List<String> unlikeStoredCases(byte[] input) {
    LikelyGuarantees likely = guarantees();
    return likely == null ? List.of() : likely.where(input, /* met= */ false);
  }

  /** A brute force is meant to be slow, but not on an input as short as a sample. */
  private void referenceFailed(Candidate candidate, ToolFailureException failure) {
    boolean likeASample =
        candidate.plan() != null
            && candidate.input().length
                <= problem.smallestCases(MAX_SAMPLES, Units.KIB).stream()
                        .mapToLong(one -> one.input().toFile().length())
                        .max()
                        .orElse(0)
                    * 2;
    if (failure.isOverLimit()
        && ((!likeASample && candidate.arguments().size() > 1) || stalled.getAndSet(true))) {
      return;
    }
    view.referenceFailed(
        failure,
        candidate.input(),
        CachedCase.of(setup.session(), candidate.input(), null).input(),
        unlikeStoredCases(candidate.input()));
  }

  /**
   * A find that lacks what every stored case has may be illegal, so the time that is left goes to
   * finding one that has it.
   */
  private Search.Find mostLikeStoredCases(Search.Find first, Lanes lanes, SearchBuilds builds) {
    List<String> unmet = unlikeStoredCases(first.failure().input());
    Candidate candidate = first.failure().candidate();
    if (unmet.isEmpty()
        || timeLeft().isNegative()
        || (candidate != null && candidate.plan() == null)) {
      return first;
    }
    setup
        .terminal()
        .note(
            "judge: an input fails, but may be illegal; looking for one that has '"
                + String.join("; ", unmet)
                + "', as every stored case does");
    try {
      LikelyGuarantees likely = requireNonNull(guarantees());
      SpecInputs narrower = lanes.attacks(InputSpec.of(likely.with(likely.all())));
      List<Lane> all =
          new ArrayList<>(
              candidate == null
                  ? List.of()
                  : List.of(lanes.mended(first, requireNonNull(spec()), narrower)));
      all.addAll(lanes.hack(narrower, settings.time()));
      Search search = search(all, builds);
      return search
          .find(
              () ->
                  setup
                      .terminal()
                      .progress(
                          Units.count(search.tried(), "more input")
                              + " tried; Ctrl-C shows the one that failed"))
          .orElse(first);
    } catch (BadInputException | CancelledException e) {
      // No such input can be made, or the user will not wait for one.
      return first;
    }
  }

  private Found show(Search.Find find, Lanes lanes, SearchBuilds builds) {
    Duration after = Duration.ofNanos(System.nanoTime() - started);
    builds.stopDebugBuild();
    TestedInput failure = find.failure();
    Candidate candidate = failure.candidate();
    boolean debug = find.lane().check() instanceof DebugCheck;
    Duration usual =
        !settings.hack()
            ? SearchSetup.USUAL_SHRINK_TIME
            : Collections.max(
                List.of(
                    MIN_HACK_SHRINKING, Collections.min(List.of(MAX_HACK_SHRINKING, timeLeft()))));
    // No run of a smaller input shows that state was carried over.
    Duration budget =
        candidate == null ? Duration.ZERO : Objects.requireNonNullElse(setup.shrinkTime(), usual);
    FailureHandler.Shrinking shrinking =
        new FailureHandler.Shrinking(
            budget,
            !settings.hack(),
            lanes,
            candidate == null || candidate.plan() != null ? null : candidate.source(),
            settings.maxSize());
    SearchSetup shown =
        setup
            .withProblem(builds.complete().target().problem())
            .withRerun(debug ? setup.rerun().with("--debug") : setup.rerun());
    return new FailureHandler(shown, find.lane().check().testers(), shrinking, guarantees())
        .handle(
            failure,
            (saved, words) ->
                settings.hack()
                    ? "Found by hack" + (words.isEmpty() ? "" : " with " + words)
                    : "Found by stress with "
                        + requireNonNull(
                                shrinking.generator() == null || saved.candidate() == null
                                    ? candidate
                                    : saved.candidate())
                            .origin(),
            (best, words) -> {
              if (settings.hack()) {
                view.broke(best, words, debug, after);
              }
            });
  }
}
