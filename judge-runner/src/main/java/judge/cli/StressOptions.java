package judge.cli;

import java.nio.file.Path;
import java.time.Duration;
import java.util.function.ToIntBiFunction;
import judge.command.add.CaseWriter;
import judge.command.stress.Stress;
import judge.engine.judging.Session;
import judge.format.Formats;
import judge.format.ProblemLocator;
import judge.model.problem.Problem;
import judge.model.problem.Solution;
import judge.report.terminal.Terminal;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** What stress and shrink share: the problem, its programs, and what becomes of a failure. */
final class StressOptions {
  @Parameters(
      paramLabel = "PROBLEM",
      arity = "0..1",
      description = "A folder, a package's zip, or a name under ./cases. Default: this folder.")
  private String name = ".";

  @Mixin private SolutionOptions solutions = new SolutionOptions();

  @Option(names = "--save", paramLabel = "NAME", description = "Add the failure as a case.")
  private @Nullable String save;

  @Option(
      names = "--shrink-for",
      paramLabel = "1m",
      description =
          "How long shrinking may take. Ctrl-C ends it sooner, and keeps the best so far.")
  private Duration budget = Duration.ofMinutes(1);

  @Option(
      names = "--generator",
      paramLabel = "SOURCE",
      description = "A program that prints an input for the arguments SEED SIZE (1 to 100).")
  private @Nullable Path generator;

  @Mixin private ToolOptions tools = new ToolOptions();
  @Mixin private JudgingOptions judging = new JudgingOptions();

  /** Sets everything up, refusing what it can before any program runs, and then does the work. */
  int execute(Terminal terminal, boolean shrink, ToIntBiFunction<Stress, Problem> work) {
    try (Session session = judging.open(terminal)) {
      Problem loaded = judging.apply(Formats.load(session, ProblemLocator.locateOne(name)));
      CaseWriter slot = save == null ? null : new CaseWriter(session, loaded, save);
      Solution solution = solutions.of(loaded);
      Problem problem = JudgingOptions.settle(session, tools.apply(loaded, generator), terminal);
      Stress.FailureOptions onFailure =
          new Stress.FailureOptions(shrink ? budget : Duration.ZERO, slot, judging.rerun());
      return work.applyAsInt(new Stress(session, problem, solution, onFailure, terminal), problem);
    }
  }
}
