package judge.command.time;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import judge.engine.judging.Session;
import judge.engine.judging.ToolFailureException;
import judge.engine.tools.Generator;
import judge.engine.tools.Reference;
import judge.engine.tools.Validators;
import judge.model.problem.Case;
import judge.model.problem.CaseGroup;
import judge.model.problem.CaseRules;
import judge.model.problem.Grading;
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
    ToolCall call =
        chosen(problem, generator, problem.tools().generatorCall(), "generator", "--generator");
    if (sizes.size() > 1 && call.withSeedAndSize(seed, 1).equals(call.withSeedAndSize(seed, 2))) {
      throw new BadInputException(
          "the generator '"
              + call
              + "' has no {size} among its arguments, so its inputs would not grow");
    }
    terminal.progress("building the generator");
    Reference answers =
        problem.tools().interactor() != null
            ? null
            : new Reference(
                session,
                problem,
                chosen(problem, reference, problem.tools().solution(), "solution", "--reference"));
    Generator maker = new Generator(session, problem, call.source());
    Validators validators = new Validators(session, problem, terminal::note);
    CaseRules rules = problem.caseRules();
    List<TestItem> cases = new ArrayList<>();
    Map<String, Integer> sizeOf = new LinkedHashMap<>();
    for (int size : sizes) {
      terminal.progress("generating size " + size);
      String origin = "seed " + seed + " and size " + size;
      Path input =
          save(session, origin, () -> maker.input(call.withSeedAndSize(seed, size).arguments()));
      Optional<String> rejection = validators.whyInvalid(input, rules);
      if (rejection.isPresent()) {
        throw new ToolFailureException(
            maker.tool() + " made an invalid input for " + origin, rejection.get());
      }
      Path answer =
          answers == null ? null : save(session, origin, () -> answers.answer(input, rules));
      String name = "size-" + size;
      cases.add(new Case(name, input, answer, "Generated with " + origin + ".", rules));
      sizeOf.put(name, size);
    }
    return new Workload(problem.withRoot(new CaseGroup("", cases, Grading.PLAIN)), sizeOf);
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

  private static <T> T chosen(
      Problem problem, @Nullable T given, @Nullable T own, String role, String option) {
    T tool = given == null ? own : given;
    if (tool == null) {
      throw new BadInputException(
          problem.location(),
          "names no " + role + ", which --scale needs; give one with " + option + " SOURCE");
    }
    return tool;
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
