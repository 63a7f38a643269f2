package judge.command.time;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import judge.engine.judging.Session;
import judge.engine.judging.ToolFailureException;
import judge.engine.search.GeneratorArguments;
import judge.engine.search.GeneratorInputs;
import judge.engine.search.InputSource;
import judge.engine.search.SpecInputs;
import judge.engine.spec.InputSpec;
import judge.engine.spec.generate.Plan;
import judge.engine.tools.Reference;
import judge.engine.tools.Validators;
import judge.model.problem.Case;
import judge.model.problem.CaseRules;
import judge.model.problem.Problem;
import judge.model.problem.ToolCall;
import judge.model.timing.Workload;
import judge.report.terminal.Terminal;
import judge.support.files.AtomicFile;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.files.FileStates;
import org.jspecify.annotations.Nullable;

/**
 * Makes cases of growing size. Each input is validated and answered, so that its runs are checked
 * like any others.
 *
 * @param generator null for the problem's own
 * @param reference null for the problem's own solution
 */
public record ScaledInputs(
    @Nullable ToolCall generator, @Nullable Path reference, long seed, List<Integer> sizes) {
  public static final long DEFAULT_SEED = 1;

  /**
   * @throws ToolFailureException if the generator or the reference fails, or an input is invalid
   */
  Workload generate(Session session, Problem problem, Terminal terminal) {
    terminal.progress("building the generator");
    ToolCall call = generator == null ? problem.tools().generatorCall() : generator;
    InputSpec spec = call == null ? spec(problem, terminal) : null;
    InputSource source =
        call != null
            ? new GeneratorInputs(session, problem, List.of(call))
            : new SpecInputs(
                requireNonNull(spec), arguments -> Plan.largest(spec.parts(), arguments.size()));
    if (sizes.size() > 1 && !source.takesSize()) {
      throw new BadInputException(
          "the generator '"
              + call
              + "' has no {size} among its arguments, so its inputs would not grow");
    }
    Path answering = reference == null ? problem.tools().solution() : reference;
    if (answering == null && problem.spec() == null && problem.tools().interactor() == null) {
      throw new BadInputException(
          problem.location(),
          "names no solution, which --scale needs; give one with --reference SOURCE");
    }
    // With a spec alone there is no answer, and a solution that is still being written gives none.
    boolean answered =
        answering != null
            && problem.tools().interactor() == null
            && (reference != null || !source.tools().isEmpty() || problem.hasFinishedSolution());
    Reference answers =
        answered ? new Reference(session, problem, requireNonNull(answering)) : null;
    if (!answered && problem.tools().interactor() == null) {
      terminal.note(
          "judge: nothing answers these inputs; give --reference SOURCE to have the outputs checked");
    }
    Validators validators = new Validators(session, problem, terminal::note);
    CaseRules rules = problem.caseRules();
    List<Case> cases = new ArrayList<>();
    Map<String, Integer> sizeOf = new LinkedHashMap<>();
    List<Input> inputs = inputs(source, spec);
    for (Input wanted : inputs) {
      int size = wanted.size;
      terminal.progress("generating size " + size);
      String origin = "seed " + seed + " and size " + size;
      Path input =
          save(session, origin, () -> wanted.source.generate(new GeneratorArguments(seed, size)));
      if (wanted.source != source
          && cases.stream()
              .map(one -> FileStates.checksum(one.input()))
              .anyMatch(FileStates.checksum(input)::equals)) {
        continue;
      }
      Optional<String> rejection = validators.whyInvalid(input, rules);
      if (rejection.isPresent() && source.tools().isEmpty()) {
        terminal.note(
            "judge: size "
                + size
                + " is skipped, as the validator refuses the spec's input: "
                + rejection.get());
        continue;
      } else if (rejection.isPresent()) {
        throw new ToolFailureException(
            source.tools().get(0) + " made an invalid input for " + origin, rejection.get());
      }
      Path answer =
          answers == null ? null : save(session, origin, () -> answers.answer(input, rules));
      cases.add(new Case(wanted.name, input, answer, "Generated with " + origin + ".", rules));
      sizeOf.put(wanted.name, size);
    }
    Problem scaled = problem.withOnlyCases(List.copyOf(cases));
    return new Workload(
        answered || problem.tools().interactor() != null
            ? scaled
            : scaled.withTools(scaled.tools().withoutCheckers()),
        sizeOf,
        spec == null ? null : shortfall(spec, inputs, sizeOf));
  }

  private record Input(String name, int size, InputSource source) {}

  private List<Input> inputs(InputSource source, @Nullable InputSpec spec) {
    List<Input> inputs = new ArrayList<>();
    sizes.forEach(size -> inputs.add(new Input("size-" + size, size, source)));
    if (spec != null && sizes.contains(Plan.FULL_SIZE)) {
      // One huge test and many tiny ones are both at the bounds, and either may be the slow one.
      List<Plan> ends = Plan.ends(spec.parts());
      IntStream.range(1, ends.size())
          .forEach(
              end ->
                  inputs.add(
                      new Input(
                          "size-100-" + (end + 1),
                          Plan.FULL_SIZE,
                          new SpecInputs(spec, any -> ends.get(end)))));
    }
    return inputs;
  }

  private Workload.@Nullable Shortfall shortfall(
      InputSpec spec, List<Input> inputs, Map<String, Integer> timed) {
    Optional<String> why =
        inputs.stream().flatMap(input -> input.source.shortfall().stream()).findFirst();
    if (!sizes.contains(Plan.FULL_SIZE)) {
      return new Workload.Shortfall("only size 100 reaches them", /* unwanted= */ false);
    } else if (why.isPresent() || !timed.containsValue(Plan.FULL_SIZE)) {
      return new Workload.Shortfall(
          why.orElse("the validator refused the input of size 100"), /* unwanted= */ true);
    }
    return spec.assumesSize()
        ? new Workload.Shortfall("the spec gives no bound for a size", /* unwanted= */ false)
        : null;
  }

  private static InputSpec spec(Problem problem, Terminal terminal) {
    if (problem.spec() == null) {
      throw new BadInputException(
          problem.location(),
          "names no generator, which --scale needs; give one with --generator SOURCE, or give --spec");
    }
    InputSpec spec = InputSpec.toGenerate(problem);
    spec.assumptions().forEach(assumption -> terminal.note("judge: " + assumption));
    return spec;
  }

  /** The options of {@code judge time} that generate one of the inputs again. */
  List<String> optionsFor(int size) {
    List<String> words = new ArrayList<>(List.of("--scale", "--sizes", "" + size));
    if (seed != DEFAULT_SEED) {
      words.add("--seed=" + seed);
    }
    if (generator != null) {
      words.add("--generator=" + generator);
    }
    if (reference != null) {
      words.add("--reference=" + FileNames.shown(reference));
    }
    return words;
  }

  private static Path save(Session session, String origin, Supplier<byte[]> printed) {
    Path file = session.scratch().newPath();
    try {
      AtomicFile.write(file, printed.get());
    } catch (ToolFailureException e) {
      throw e.during("for " + origin);
    }
    return file;
  }
}
