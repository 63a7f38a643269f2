package judge.command.stress;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import judge.command.add.CaseWriter;
import judge.command.common.ExitStatus;
import judge.command.common.ReferenceChoice;
import judge.command.profile.ProfileNotes;
import judge.engine.compile.CompileErrorException;
import judge.engine.judging.DraftCase;
import judge.engine.judging.Session;
import judge.engine.judging.SolutionJudge;
import judge.engine.judging.ToolFailureException;
import judge.engine.search.CaseGenerators;
import judge.engine.search.CounterexampleSearch;
import judge.engine.search.GeneratorArguments;
import judge.engine.search.GeneratorInputs;
import judge.engine.search.InputTester;
import judge.engine.search.OutputCheck;
import judge.engine.search.RandomTester;
import judge.engine.search.SlowReference;
import judge.engine.search.SpecInputs;
import judge.engine.search.Target;
import judge.engine.search.TestedInput;
import judge.engine.search.Testers;
import judge.engine.spec.InputSpec;
import judge.engine.spec.shrink.Shrinker;
import judge.model.problem.Case;
import judge.model.problem.CaseRules;
import judge.model.problem.Problem;
import judge.model.problem.Solution;
import judge.model.problem.ToolCall;
import judge.model.problem.Verdict;
import judge.report.RerunCommand;
import judge.report.terminal.Terminal;
import judge.support.concurrency.CancelledException;
import judge.support.files.BadInputException;
import judge.support.text.Spelling;
import org.jspecify.annotations.Nullable;

/** What {@code judge stress} and {@code judge shrink} do. Each gives its exit status. */
public final class Stress {
  /** The largest size that a generator has to know. */
  public static final int MAX_SIZE = 100;

  /**
   * What is to be done with a failure.
   *
   * @param budget how long to shrink it; zero leaves it as it is
   * @param writer where to save it, if anywhere
   */
  public record FailureOptions(Duration budget, @Nullable CaseWriter writer, RerunCommand rerun) {}

  /** Which inputs to generate: at most so many, for at most so long, up to a size. */
  public record Scope(long seed, long count, Duration time, int maxSize) {}

  private final Session session;
  private final Problem problem;
  private final Solution solution;
  private final Setup setup;
  private final FailureOptions onFailure;
  private final Terminal terminal;
  private final StressView view;

  public Stress(Setup setup) {
    this.setup = setup;
    session = setup.session;
    problem = setup.problem;
    solution = setup.solution;
    onFailure = setup.onFailure;
    terminal = setup.terminal;
    view = new StressView(terminal, problem, solution);
  }

  /**
   * What a search works with.
   *
   * @param isolated whether every run gets a process of its own
   */
  public record Setup(
      Session session,
      Problem problem,
      Solution solution,
      boolean isolated,
      FailureOptions onFailure,
      Terminal terminal) {
    /** The rules of the inputs that are generated. */
    public CaseRules rules() {
      return onFailure.writer == null ? problem.caseRules() : onFailure.writer.rules(problem);
    }

    /** Builds the programs and does the work, which gives the exit status. */
    public int withTesters(Target target, ToIntFunction<Testers> work) {
      ProfileNotes.show(session, problem, solution, terminal);
      terminal.progress("building " + solution.label() + " and the problem's tools");
      Testers testers;
      try {
        testers = new Testers(session, target, isolated, terminal::note);
      } catch (CompileErrorException e) {
        new StressView(terminal, problem, solution).doesNotCompile(e);
        return ExitStatus.FAILED;
      }
      try (testers) {
        return work.applyAsInt(testers);
      }
    }
  }

  /** Looks for a failure among generated inputs. */
  public int search(Scope scope) {
    ToolCall generator = problem.tools().generatorCall();
    if (generator == null && problem.spec() == null && problem.tools().caseGenerators().isEmpty()) {
      throw noGenerator("names no generator and no spec");
    } else if (generator != null) {
      // It is built beside the other programs, and found in the session when it is needed.
      session.workers().submit(() -> new GeneratorInputs(session, problem, List.of(generator)));
    }
    return setup.withTesters(
        new Target(problem, solution, setup.rules()), testers -> search(testers, scope));
  }

  private int search(Testers testers, Scope scope) {
    view.started("seed " + scope.seed(), testers.ordinary().buildNotes());
    RandomTester random =
        randomTester(testers)
            .orElseThrow(
                () -> noGenerator("has no generator that prints valid inputs for new seeds"));
    if (OutputCheck.of(problem, solution) == OutputCheck.REFERENCE) {
      ReferenceChoice.whyUntrusted(session, problem)
          .ifPresent(
              why -> {
                throw why;
              });
    }
    view.sayWhatIsChecked();
    CounterexampleSearch search =
        new CounterexampleSearch(
            testers,
            random,
            new CounterexampleSearch.Scope(
                index ->
                    testers
                        .target()
                        .slowReference()
                        .preferCompared(
                            GeneratorArguments.at(index, scope.seed(), scope.maxSize())),
                scope.count(),
                scope.time()),
            any -> true);
    Optional<TestedInput> found;
    try {
      found = search.find(view::searching);
    } catch (CancelledException e) {
      view.foundNothing(search.progress(), random, testers);
      throw e;
    }
    if (found.isEmpty()) {
      if (random.tally().largestSize() == 0) {
        throw new BadInputException(
            "nothing was tested: the validator refuses every input that the spec gave; add its constraints to the spec, or give a --generator");
      } else if (search.progress().tried() > 1 && search.progress().distinct() == 1) {
        throw new BadInputException(
            "nothing was tested: every input was the same, in "
                + search.progress().tried()
                + " tries; the generator must take its seed from its arguments, and not as with srand(time(0))");
      }
      view.foundNothing(search.progress(), random, testers);
      return random.source().shortfall().isPresent() ? ExitStatus.BAD_INPUT : ExitStatus.OK;
    }
    TestedInput failure = found.get();
    GeneratorArguments arguments = requireNonNull(failure.arguments());
    view.found(failure, random.source().describe(arguments), search.progress());
    if (!Arrays.equals(random.source().generate(arguments), failure.input())) {
      view.seedDoesNotRepeat();
    }
    String origin = "Found by stress with " + random.source().describe(arguments);
    new FailureHandler(testers, problem, onFailure, random, terminal)
        .handle(failure, origin, scope.maxSize());
    return ExitStatus.FAILED;
  }

  private BadInputException noGenerator(String cause) {
    return new BadInputException(
        problem.location(),
        cause
            + "; give --spec, or --generator SOURCE, which prints an input for the arguments SEED SIZE");
  }

  private Optional<RandomTester> randomTester(Testers testers) {
    ToolCall named = problem.tools().generatorCall();
    List<ToolCall> calls = named == null ? List.of() : List.of(named);
    if (named == null && problem.spec() != null) {
      InputSpec spec = InputSpec.toGenerate(problem);
      view.sayAssumptions(spec);
      return Optional.of(new RandomTester(testers, SpecInputs.random(spec)));
    } else if (named == null) {
      terminal.progress("trying the generators of the problem's cases");
      calls = CaseGenerators.choose(session, problem, testers.ordinary());
      view.choseGenerators(calls);
    }
    return calls.isEmpty()
        ? Optional.empty()
        : Optional.of(new RandomTester(testers, new GeneratorInputs(session, problem, calls)));
  }

  /** Starts from the problem's case of this name. */
  public int shrink(String name) {
    Case testCase = problem.caseMaker().make(find(name));
    return setup.withTesters(
        new Target(problem, solution, testCase.rules(), null, new SlowReference()),
        testers -> shrink(testers, testCase));
  }

  private Case find(String typed) {
    SolutionJudge.requireCases(problem);
    List<String> names = problem.cases().stream().map(Case::name).toList();
    String name = names.contains(typed) ? typed : problem.caseStore().localName(typed);
    if (!names.contains(name)) {
      throw new BadInputException(
          problem.location(),
          "has no case '" + name + "'; the nearest is '" + Spelling.nearest(name, names) + "'");
    }
    return problem.cases().get(names.indexOf(name));
  }

  private int shrink(Testers testers, Case testCase) {
    view.started("case " + testCase.name(), testers.ordinary().buildNotes());
    InputTester tester = testers.ordinary();
    boolean raw = testCase.rules().raw();
    byte[] input = DraftCase.read(testCase.input(), raw);
    Optional<String> rejection = tester.whyInvalid(input);
    if (rejection.isPresent()) {
      throw new BadInputException(testCase.input(), "the validator refuses it: " + rejection.get());
    }
    Path answer = testCase.answer();
    TestedInput tested =
        answer == null ? tester.test(input) : tester.test(input, DraftCase.read(answer, raw));
    view.judged(testCase, tested);
    if (!tested.failed()) {
      return tested.result().outcome().exitStatus();
    } else if (answer != null && tested.verdict().coarse() == Verdict.WA) {
      requireFailureWithoutAnswer(tester, input, answer);
    }
    boolean needsGenerator =
        problem.tools().generatorCall() != null
            && (!tester.hasValidator() || input.length > Shrinker.MAX_BYTES);
    RandomTester random = needsGenerator ? randomTester(testers).orElse(null) : null;
    new FailureHandler(testers, problem, onFailure, random, terminal)
        .handle(tested, "From the case " + testCase.name(), MAX_SIZE);
    return ExitStatus.FAILED;
  }

  /** Candidates have no stored answer, so this case has to fail without its own too. */
  private void requireFailureWithoutAnswer(InputTester tester, byte[] input, Path answer) {
    try {
      if (tester.test(input).failed()) {
        return;
      } else if (problem.tools().solution() == null
          || OutputCheck.isOwnReference(problem, solution)) {
        throw new BadInputException(
            problem.location(),
            "names no other solution to take answers from; give one, such as a brute force, with --reference");
      }
      throw new BadInputException(
          answer,
          "the reference agrees with the solution, and not with this answer; correct the answer, or give another --reference");
    } catch (ToolFailureException e) {
      terminal.note("judge: going on to smaller inputs, although " + e.getMessage());
    }
  }
}
