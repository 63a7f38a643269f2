package judge.cli.option;

import java.nio.file.Path;
import java.time.Duration;
import java.util.function.Function;
import judge.command.add.CaseWriter;
import judge.command.common.ProblemLoader;
import judge.command.common.ReferenceChoice;
import judge.command.common.SolutionChoice;
import judge.command.stress.SearchSetup;
import judge.engine.judging.Session;
import judge.model.problem.CaseRules;
import judge.model.problem.Problem;
import judge.model.problem.Solution;
import judge.model.problem.ToolCall;
import judge.model.problem.Tools;
import judge.report.terminal.Terminal;
import judge.support.files.BadInputException;
import judge.support.files.Environment;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** What stress, shrink and hack share: the problem, its programs, and what becomes of a failure. */
public final class StressOptions {
  @Parameters(
      paramLabel = "PROBLEM",
      arity = "0..1",
      description = "A folder, a package's zip, or a name under ./cases. Default: this folder.")
  private @Nullable String name;

  @Mixin private SolutionOptions solutions = new SolutionOptions();

  @Option(names = "--save", paramLabel = "NAME", description = "Add the failure as a case.")
  private @Nullable String save;

  @Option(
      names = "--shrink-for",
      paramLabel = "1m",
      description =
          "How long shrinking may take (default: 1m, and 10s for hack). Ctrl-C ends it sooner, and keeps the best so far.")
  private @Nullable Duration budget;

  @Option(
      names = "--generator",
      paramLabel = "TOOL",
      description =
          "The source of a program that prints an input, then any arguments, with {seed} and {size} (1 to 100) among them. With none, it is given SEED SIZE.")
  private @Nullable String generator;

  @Option(
      names = "--isolated",
      description = "Start a new process for every run. Slower, but no program stays loaded.")
  private boolean isolated;

  @Mixin private ToolOptions tools = new ToolOptions();
  @Mixin private JudgingOptions judging = new JudgingOptions();

  /** What a command does once all is set up. It gives the exit status. */
  public interface Work {
    /**
     * @param loaded the problem before a reference took the place of its solution
     * @param writers gives what adds a case under a name
     */
    int run(SearchSetup setup, Problem loaded, Function<String, CaseWriter> writers);
  }

  public @Nullable String save() {
    return save;
  }

  boolean hasGenerator() {
    return generator != null;
  }

  SolutionChoice solutions(Environment environment) {
    return solutions.choice(environment);
  }

  /**
   * Sets everything up, refusing what it can before any program runs, and then does the work.
   *
   * @param listed whether the solutions are the problem's listed ones, and not one that is chosen
   */
  public int execute(Terminal terminal, Environment environment, boolean listed, Work work) {
    try (Session session = judging.open(terminal, environment)) {
      ProblemLoader loader =
          judging
              .loader(session, terminal)
              .withTools(problem -> withTypedTools(problem, environment))
              .forSource(solutions(environment).source());
      Problem loaded = loader.loadForSearch(name);
      if (listed && (solutions(environment).given() || loaded.allSolutions().isEmpty())) {
        throw new BadInputException(
            loaded.location(),
            solutions(environment).given()
                ? "--all takes the problem's own solutions, so name no source"
                : "lists no solution, which --all needs; see 'solutions' in cases.yaml");
      }
      Problem judged = save == null ? loaded : loader.whereJudged(name, loaded);
      Function<String, CaseWriter> writers = caseName -> new CaseWriter(session, judged, caseName);
      CaseWriter writer = save == null ? null : writers.apply(save);
      Solution solution =
          listed
              ? Solution.of(loaded, loaded.allSolutions().get(0))
              : solutions(environment).of(loaded);
      Problem problem = loader.settle(withReference(loaded, solution, environment));
      CaseRules rules = writer == null ? problem.caseRules() : writer.rules(problem);
      return work.run(
          new SearchSetup(
              session,
              problem,
              solution,
              rules,
              isolated,
              budget,
              judging.rerun(environment),
              terminal),
          loaded,
          writers);
    }
  }

  private Problem withTypedTools(Problem loaded, Environment environment) {
    Problem problem = tools.withValidator(loaded, environment);
    ToolCall call =
        JudgingOptions.parse(
            "--generator", generator, text -> ToolCall.parse(text, environment.folder()));
    Path reference = tools.reference();
    Tools chosen = reference == null ? problem.tools() : problem.tools().withReference(reference);
    return problem.withTools(call == null ? chosen : chosen.withGeneratorCall(call));
  }

  private static Problem withReference(
      Problem problem, Solution solution, Environment environment) {
    return ReferenceChoice.named(null, problem, solution.source(), environment)
        .map(file -> problem.withTools(problem.tools().withSolution(file).withReference(file)))
        .orElse(problem);
  }

  boolean hasSpec() {
    return judging.hasSpec();
  }
}
