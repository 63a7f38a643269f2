package judge.command.time;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import judge.engine.build.CompileErrorException;
import judge.engine.build.Tool;
import judge.engine.judging.Session;
import judge.engine.judging.ToolFailureException;
import judge.engine.process.Run;
import judge.engine.tools.InputValidator;
import judge.model.problem.Case;
import judge.model.problem.CaseGroup;
import judge.model.problem.Grading;
import judge.model.problem.Problem;
import judge.model.problem.Solution;
import judge.model.problem.TestItem;
import judge.model.timing.Workload;
import judge.support.files.FileNames;
import judge.support.files.JudgeFaultException;
import judge.support.files.Scratch;
import org.jspecify.annotations.Nullable;

/**
 * Makes cases of growing size. Each input is validated and answered, so that its runs are checked
 * like any others.
 *
 * @param reference the source that gives the answers; null for an interactive problem
 */
public record ScaledInputs(
    Path generator, @Nullable Path reference, long seed, List<Integer> sizes) {

  /**
   * @throws ToolFailureException if the generator or the reference fails, or an input is invalid
   */
  public Workload generate(Session session, Problem problem, Consumer<String> progress) {
    progress.accept("building the generator");
    Tool maker = session.tool(problem, "generator", generator);
    Tool solver = reference == null ? null : solver(session, problem, reference);
    List<InputValidator> validators =
        problem.tools().validators().stream()
            .filter(helper -> session.obstacle(problem, helper.source()).isEmpty())
            .map(helper -> new InputValidator(session, problem, helper))
            .toList();
    List<TestItem> cases = new ArrayList<>();
    Map<String, Integer> sizeOf = new LinkedHashMap<>();
    for (int size : sizes) {
      progress.accept("generating size " + size);
      String origin = "seed " + seed + " and size " + size;
      Path input = output(session, maker, List.of("" + seed, "" + size), null, origin);
      for (InputValidator validator : validators) {
        Optional<String> objection = validator.objection(input, problem.caseRules());
        if (objection.isPresent()) {
          throw new ToolFailureException(
              maker + " made an invalid input for " + origin, objection.get());
        }
      }
      Path clean = session.cleanFiles().of(input, problem.caseRules().raw(), () -> folder(session));
      Path answer = solver == null ? null : output(session, solver, List.of(), clean, origin);
      String name = "size-" + size;
      cases.add(
          new Case(name, input, answer, "Generated with " + origin + ".", problem.caseRules()));
      sizeOf.put(name, size);
    }
    return new Workload(problem.withRoot(new CaseGroup("", cases, Grading.PLAIN)), sizeOf);
  }

  /** Built as a solution is, and run under a tool's wider limits: it may be a slow one. */
  private static Tool solver(Session session, Problem problem, Path source) {
    try {
      return new Tool(
          "reference",
          source,
          session.build(problem, Solution.of(source)),
          problem.limits().tools());
    } catch (CompileErrorException e) {
      throw new ToolFailureException(
          "the reference " + FileNames.shown(source) + " does not compile", e.text());
    }
  }

  private static Path folder(Session session) {
    return session.scratch().newFolder().path();
  }

  private static Path output(
      Session session, Tool tool, List<String> arguments, @Nullable Path input, String origin) {
    try (Scratch.Folder folder = session.scratch().newFolder();
        Run run = session.runner().run(tool.job(arguments, folder.path(), input));
        InputStream printed = run.output().open()) {
      if (!run.succeeded()) {
        throw new ToolFailureException(
            tool.breakdown(run).orElse(tool + " " + run.exit()) + ", for " + origin, run.errors());
      }
      Path file = session.scratch().newPath();
      Files.copy(printed, file);
      return file;
    } catch (IOException e) {
      throw new JudgeFaultException("cannot keep what " + tool + " printed", e);
    }
  }
}
