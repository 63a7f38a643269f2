package judge.command.hack;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Future;
import java.util.function.LongFunction;
import java.util.stream.Collectors;
import judge.command.common.ExitStatus;
import judge.command.common.ReferenceChoice;
import judge.command.stress.FailureHandler;
import judge.command.stress.Stress;
import judge.command.stress.StressView;
import judge.engine.compile.CompileErrorException;
import judge.engine.search.CounterexampleSearch;
import judge.engine.search.GeneratorArguments;
import judge.engine.search.OutputCheck;
import judge.engine.search.RandomTester;
import judge.engine.search.SpecInputs;
import judge.engine.search.Target;
import judge.engine.search.TestedInput;
import judge.engine.search.Testers;
import judge.engine.spec.InputSpec;
import judge.engine.spec.generate.Part;
import judge.engine.spec.generate.Plan;
import judge.engine.spec.generate.ValuePattern;
import judge.format.folder.OwnFiles;
import judge.model.problem.BuildOptions;
import judge.model.problem.Limits;
import judge.model.problem.Problem;
import judge.model.problem.Solution;
import judge.model.problem.Verdict;
import judge.model.result.CheckResult;
import judge.report.RerunCommand;
import judge.report.terminal.RunView;
import judge.report.terminal.Terminal;
import judge.report.terminal.Terminal.Style;
import judge.support.concurrency.Tasks;
import judge.support.files.BadInputException;
import judge.support.text.SafeText;
import judge.support.text.Units;

/**
 * What {@code judge hack} does: tries each kind of attack for a share of the time, until one breaks
 * the solution.
 */
public final class Hack {
  private static final int SMALL_SIZE = 24;
  private static final int FIRST_ATTACKS = 20;
  private static final int SMALL_INPUTS_UNCOMPARED = 200;
  private static final int SMALL_DEBUG_INPUTS = 60;
  private static final int MAX_STATE_INPUTS = 150;

  private final Stress.Setup setup;
  private final Terminal terminal;
  private final InputSpec spec;
  private final Problem problem;
  private final Duration time;
  private final long seed;
  private final Attacks attacks;
  private final StressView view;
  private final List<RandomTester> searched = new ArrayList<>();
  private final Map<String, Long> tried = new LinkedHashMap<>();
  private long started;
  private boolean broken;

  public Hack(Stress.Setup setup, Duration time, long seed) {
    if (setup.problem().spec() == null) {
      throw new BadInputException(
          setup.problem().location(),
          "has no spec to make inputs from; give --spec, or save what 'judge spec' drafts as "
              + OwnFiles.specName(setup.problem())
              + " and add the statement's bounds");
    }
    this.setup = setup;
    this.time = time;
    this.seed = seed;
    terminal = setup.terminal();
    spec = InputSpec.toGenerate(setup.problem());
    problem =
        withTrustedReference(
            setup.problem().withTools(setup.problem().tools().withGeneratorCall(null)));
    attacks = new Attacks(spec);
    view = new StressView(terminal, problem, setup.solution());
  }

  /**
   * A reference is not needed, so a starter that was never touched is left out, and not refused.
   */
  private Problem withTrustedReference(Problem given) {
    Optional<RuntimeException> doubt =
        OutputCheck.of(given, setup.solution()) == OutputCheck.REFERENCE
            ? ReferenceChoice.whyUntrusted(setup.session(), given)
            : Optional.empty();
    if (doubt.isPresent() && given.tools().reference() != null) {
      throw doubt.get();
    }
    doubt.ifPresent(why -> terminal.note("judge: going on with no reference: " + why.getMessage()));
    return doubt.isEmpty() ? given : given.withTools(given.tools().withSolution(null));
  }

  /** Returns the exit status. */
  public int run() {
    return setup.withTesters(new Target(problem, setup.solution(), setup.rules()), this::attack);
  }

  private int attack(Testers testers) {
    view.started("hack, seed " + seed, testers.ordinary().buildNotes());
    view.sayAssumptions(spec);
    view.sayReference();
    boolean compares = OutputCheck.of(problem, setup.solution()) != OutputCheck.NONE;
    started = System.nanoTime();
    SpecInputs small = SpecInputs.random(spec);
    SpecInputs large =
        new SpecInputs(spec, arguments -> attacks.plan(arguments.seed() - seed, arguments.size()));
    LongFunction<GeneratorArguments> climbing =
        index ->
            testers
                .target()
                .slowReference()
                .preferCompared(
                    new GeneratorArguments(
                        seed + index, 1 + (int) Math.min(index / 8, index % SMALL_SIZE)));
    try (Tasks building = new Tasks(1);
        Testers plain =
            new Testers(
                setup.session(),
                new Target(problem, setup.solution(), setup.rules()),
                /* isolated= */ true,
                note -> {})) {
      Future<Optional<Testers>> debugBuild = building.submit(() -> debugBuild(testers));
      search(
          "small inputs",
          testers,
          small,
          climbing,
          compares ? Long.MAX_VALUE : SMALL_INPUTS_UNCOMPARED,
          compares ? 0.15 : 0.1);
      search("large inputs", plain, large, attacksFrom(0), FIRST_ATTACKS, 0.3);
      searchForCarriedState(testers);
      // Small inputs with large values show an overflow to a reference that is too slow for the
      // largest.
      search(
          "small inputs",
          testers,
          large,
          index -> new GeneratorArguments(seed + index / 3, 2 + (int) (index % 3) * 5),
          compares ? Long.MAX_VALUE : 0,
          0.08);
      Optional<Testers> debug = broken ? Optional.empty() : Tasks.await(debugBuild);
      debug.ifPresent(
          build -> search("in a debug build", build, small, climbing, SMALL_DEBUG_INPUTS, 0.05));
      debug.ifPresent(
          build -> search("in a debug build", build, large, attacksFrom(0), FIRST_ATTACKS, 0.15));
      search(
          "large inputs",
          plain,
          large,
          attacksFrom(tried.getOrDefault("large inputs", 0L)),
          Long.MAX_VALUE,
          compares || debug.isPresent() ? 0.3 : 1);
      debug.ifPresent(
          build ->
              search(
                  "in a debug build",
                  build,
                  large,
                  attacksFrom(FIRST_ATTACKS),
                  Long.MAX_VALUE,
                  compares ? 0.05 : 1));
      search(
          "small inputs",
          testers,
          small,
          index -> climbing.apply(index + tried.getOrDefault("small inputs", 0L)),
          compares ? Long.MAX_VALUE : 0,
          1);
      return broken ? ExitStatus.FAILED : foundNothing(plain, compares, large);
    }
  }

  private LongFunction<GeneratorArguments> attacksFrom(long first) {
    return index -> new GeneratorArguments(seed + first + index, Plan.FULL_SIZE);
  }

  /**
   * A build with sanitizers, where the language has them, that still reads and writes as on the
   * judge.
   */
  private Optional<Testers> debugBuild(Testers testers) {
    Solution solution = setup.solution();
    if (!testers.ordinary().hasSanitizers() || solution.options().has(BuildOptions.Mode.DEBUG)) {
      return Optional.empty();
    }
    Solution debug =
        solution.withOptions(
            solution
                .options()
                .with(BuildOptions.Mode.DEBUG)
                .with(BuildOptions.Mode.KEEP_ONLINE_JUDGE)
                .with(BuildOptions.Mode.NO_LOCAL));
    Problem unchecked =
        problem.interactiveOrMultiPass()
            ? problem
            : problem.withTools(problem.tools().withSolution(null).withoutCheckers());
    try {
      return Optional.of(
          new Testers(
              setup.session(),
              new Target(
                  unchecked.withLimits(
                      Limits.Changes.ofTime(
                          Collections.min(
                              List.of(testers.ordinary().timeLimit(), Duration.ofSeconds(1))))),
                  debug,
                  setup.rules()),
              /* isolated= */ true,
              note -> {}));
    } catch (CompileErrorException e) {
      terminal.note(
          "judge: the debug build does not compile, so undefined behaviour is not looked for");
      return Optional.empty();
    }
  }

  private Duration left(double share) {
    return Duration.ofNanos(
        Math.min((long) (time.toNanos() * share), time.toNanos() - (System.nanoTime() - started)));
  }

  private void search(
      String kind,
      Testers testers,
      SpecInputs inputs,
      LongFunction<GeneratorArguments> arguments,
      long count,
      double share) {
    if (broken || count == 0 || (left(share).isNegative() && tried.containsKey(kind))) {
      return;
    }
    boolean debug = testers.target().solution() != setup.solution();
    RandomTester tester = new RandomTester(testers, inputs);
    searched.addAll(debug ? List.of() : List.of(tester));
    // A debug build is slower and needs more stack, so only its findings count. A TLE must repeat.
    CounterexampleSearch search =
        new CounterexampleSearch(
            testers,
            tester,
            new CounterexampleSearch.Scope(arguments, count, left(share)),
            found ->
                debug
                    ? found.verdict() == Verdict.RTE
                        && !found.result().explanation().contains("stack-overflow")
                    : found.verdict() != Verdict.TLE
                        || testers.ordinary().testUnanswered(found.input()).failed());
    Optional<TestedInput> found =
        search.find(
            progress ->
                terminal.progress(kind + ": " + (tried.getOrDefault(kind, 0L) + progress.tried())));
    tried.merge(kind, search.progress().tried(), Long::sum);
    found.ifPresent(failure -> report(testers, tester, inputs, failure));
  }

  private void report(Testers testers, RandomTester tester, SpecInputs inputs, TestedInput found) {
    TestedInput failure = found;
    boolean overLimit = found.verdict() == Verdict.TLE || found.verdict() == Verdict.MLE;
    GeneratorArguments arguments = requireNonNull(found.arguments());
    for (int size = 1;
        !overLimit
            && size < arguments.size()
            && failure == found
            && found.input().length > FailureHandler.LARGE_BYTES;
        size += 1 + size / 2) {
      failure =
          tester
              .failureOn(new GeneratorArguments(arguments.seed(), size))
              .filter(smaller -> smaller.failsAs(found))
              .orElse(found);
    }
    String words = inputs.inWords(requireNonNull(failure.arguments()));
    broke(
        failure,
        (testers.target().solution() == setup.solution() ? "" : " in a debug build")
            + " on "
            + words);
    Stress.FailureOptions options = setup.onFailure();
    // What fails only when it is large cannot be made small enough to read.
    boolean shrinks = !overLimit && failure.input().length <= FailureHandler.LARGE_BYTES;
    RerunCommand rerun =
        testers.target().solution() == setup.solution()
            ? options.rerun()
            : options.rerun().with("--debug");
    new FailureHandler(
            testers,
            problem,
            new Stress.FailureOptions(
                shrinks ? options.budget() : Duration.ZERO, options.writer(), rerun),
            tester,
            terminal)
        .handle(failure, "Found by hack with " + words, Plan.FULL_SIZE);
  }

  private void broke(TestedInput failure, String how) {
    broken = true;
    terminal.line(
        RunView.mark(failure.result()),
        Style.PLAIN.of(
            how
                + " ("
                + failure.size()
                + "), after "
                + Units.time(Duration.ofNanos(System.nanoTime() - started))));
  }

  /** Where several outputs are right, or an interactor listens, two that differ prove nothing. */
  private void searchForCarriedState(Testers testers) {
    long deadline = System.nanoTime() + left(0.1).toNanos();
    boolean possible =
        spec.hasTests()
            && !problem.comparesNothing()
            && problem.tools().judges().isEmpty()
            && !problem.caseRules().comparison().tolerant();
    List<Part> parts = spec.parts();
    for (int index = 0;
        possible
            && !broken
            && index < MAX_STATE_INPUTS
            && (index < 2 || System.nanoTime() < deadline);
        index++) {
      Plan plan = Plan.random(parts, 3 + index % 12, seed + index);
      Plan several =
          parts.stream()
              .filter(Part::countsTests)
              .findFirst()
              .map(tests -> plan.with(tests, ValuePattern.GREATEST))
              .orElse(plan);
      tried.merge("with each sub-test alone", 1L, Long::sum);
      new CarriedState(spec, testers)
          .in(spec.generate(several, seed + index).input())
          .ifPresent(
              found -> {
                TestedInput ran = testers.ordinary().testUnanswered(found.input());
                String message =
                    "test "
                        + found.test()
                        + " prints '"
                        + SafeText.clip(String.join(" ", found.together()), 80)
                        + "' here, but '"
                        + SafeText.clip(String.join(" ", found.alone()), 80)
                        + "' when it is run alone: state is carried over from an earlier test";
                TestedInput failure =
                    new TestedInput(
                        ran.draft(),
                        ran.result().withCheck(CheckResult.of(Verdict.WA, message, List.of())),
                        null);
                broke(failure, " on a sub-test whose answer changes when it is run alone");
                new FailureHandler(
                        testers,
                        problem,
                        new Stress.FailureOptions(
                            Duration.ZERO, setup.onFailure().writer(), setup.onFailure().rerun()),
                        null,
                        terminal)
                    .handle(failure, "Found by hack: " + message, Plan.FULL_SIZE);
              });
    }
  }

  private int foundNothing(Testers large, boolean compares, SpecInputs largest) {
    RandomTester slowest =
        searched.stream()
            .filter(tester -> tester.tally().slowest() != null)
            .max(Comparator.comparing(tester -> requireNonNull(tester.tally().slowest()).time()))
            .orElseThrow(
                () ->
                    new BadInputException(
                        "nothing was tested: the validator refuses every input that the spec gave; add its constraints to the spec"));
    TestedInput worst = requireNonNull(slowest.tally().slowest());
    long skipped = searched.stream().mapToLong(tester -> tester.tally().skipped()).sum();
    Optional<String> shortfall =
        largest
            .shortfall()
            .or(
                () ->
                    Optional.of("the validator refused every input of full size")
                        .filter(
                            any ->
                                skipped > 0
                                    && searched.stream()
                                        .allMatch(
                                            tester ->
                                                tester.tally().largestSize() < Plan.FULL_SIZE)));
    terminal.line(
        shortfall.map(StressView::shortOfTheBounds).orElse(Style.BOLD.of("not broken")),
        Style.PLAIN.of(
            " in "
                + Units.time(Duration.ofNanos(System.nanoTime() - started))
                + ": tried "
                + tried.entrySet().stream()
                    .map(kind -> kind.getValue() + " " + kind.getKey())
                    .collect(Collectors.joining(", "))
                + (skipped == 0
                    ? ""
                    : "; the validator refused " + skipped + " of them, which were skipped")));
    terminal.line(
        "the worst time was "
            + Units.time(worst.time())
            + " of "
            + Units.time(large.ordinary().timeLimit())
            + ", on "
            + ((SpecInputs) slowest.source()).inWords(requireNonNull(worst.arguments())));
    large
        .target()
        .slowReference()
        .remark()
        .ifPresent(
            any ->
                terminal.line(
                    "the reference is too slow for the large inputs, so those were checked only for crashes and limits"));
    terminal.line(
        Style.FAINT.of(
            compares
                ? "this does not show that the solution is right"
                : "no answer was checked; --reference finds wrong ones"));
    return shortfall.isPresent() ? ExitStatus.BAD_INPUT : ExitStatus.OK;
  }
}
