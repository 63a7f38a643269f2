package judge.command.time;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import judge.engine.judging.Session;
import judge.engine.judging.ToolFailureException;
import judge.engine.search.GeneratorArguments;
import judge.engine.search.GeneratorInputs;
import judge.engine.search.InputSource;
import judge.engine.search.SpecInputs;
import judge.engine.spec.InputSpec;
import judge.engine.spec.Plan;
import judge.engine.tools.Reference;
import judge.engine.tools.Validators;
import judge.model.problem.Case;
import judge.model.problem.CaseRules;
import judge.model.problem.Problem;
import judge.model.problem.TestItem;
import judge.model.problem.ToolCall;
import judge.model.timing.Workload;
import judge.report.terminal.Terminal;
import judge.support.files.AtomicFile;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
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
    InputSource source = source(session, problem, terminal);
    if (sizes.size() > 1 && !source.takesSize()) {
      throw new BadInputException(
          "the generator '"
              + (generator == null ? problem.tools().generatorCall() : generator)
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
    Validators validators = new Validators(session, problem, terminal::note);
    CaseRules rules = problem.caseRules();
    List<TestItem> cases = new ArrayList<>();
    Map<String, Integer> sizeOf = new LinkedHashMap<>();
    for (int size : sizes) {
      terminal.progress("generating size " + size);
      String origin = "seed " + seed + " and size " + size;
      Path input = save(session, origin, () -> source.generate(new GeneratorArguments(seed, size)));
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
      cases.add(new Case("size-" + size, input, answer, "Generated with " + origin + ".", rules));
      sizeOf.put("size-" + size, size);
    }
    Problem scaled = problem.withOnlyCases(cases);
    return new Workload(
        answered || problem.tools().interactor() != null
            ? scaled
            : scaled.withTools(scaled.tools().withoutCheckers()),
        sizeOf);
  }

  private InputSource source(Session session, Problem problem, Terminal terminal) {
    ToolCall call = generator == null ? problem.tools().generatorCall() : generator;
    if (call != null) {
      return new GeneratorInputs(session, problem, List.of(call));
    } else if (problem.spec() == null) {
      throw new BadInputException(
          problem.location(),
          "names no generator, which --scale needs; give one with --generator SOURCE, or give --spec");
    }
    InputSpec spec = InputSpec.toGenerate(problem);
    spec.defaults()
        .forEach(bound -> terminal.note("judge: assumed, as the spec does not say: " + bound));
    return new SpecInputs(spec, arguments -> Plan.largest(spec.parts(), arguments.size()));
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
