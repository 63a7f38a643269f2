package judge.cli;

import java.nio.file.Path;
import java.util.Set;
import judge.cli.option.RoundSourceOption;
import judge.cli.option.SandboxOptions;
import judge.cli.option.SearchOptions;
import judge.command.common.ProblemLoader;
import judge.command.common.ProblemOverrides;
import judge.command.spec.SpecTasks;
import judge.engine.judging.Session;
import judge.engine.spec.generate.Plan;
import judge.format.LoadOption;
import judge.model.problem.Problem;
import judge.report.terminal.Terminal;
import judge.support.files.Environment;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code judge spec}. */
@Command(
    description = "Hold an input spec against a problem's cases, or draft one from them.",
    customSynopsis = "judge spec [PROBLEM] [SOURCE] [OPTIONS]",
    footerHeading = "%nExamples:%n",
    footer = {
      "  judge spec > input.spec       draft the layout, to which you add the bounds",
      "  judge spec                    check the cases against it",
      "  judge spec --print --size 5",
      "  judge spec --checker check.py"
    })
final class SpecCommand implements Action {
  @Parameters(
      paramLabel = "PROBLEM",
      arity = "0..1",
      description = "A folder, a zip, or a name under ./cases. Default: this folder.")
  private @Nullable String name;

  @Mixin private RoundSourceOption source = new RoundSourceOption();

  @Option(
      names = "--spec",
      paramLabel = "TEXT|FILE",
      description = "Default: the problem's spec, or its input.spec.")
  private @Nullable String spec;

  @Option(names = "--print", description = "Print one input that meets the spec.")
  private boolean print;

  @Option(names = "--seed", paramLabel = "N", description = "The seed for --print (default: 1).")
  private long seed = 1;

  @Option(
      names = "--size",
      paramLabel = "N",
      description = "The size for --print, from 1 to 100, which reaches the bounds (default: 10).")
  private int size = 10;

  @Option(
      names = "--checker",
      paramLabel = "FILE",
      description =
          "Give the problem a checker in Python or C++ with one function to fill in, or an interactor if it is interactive or FILE is named like interact.py.")
  private @Nullable Path checker;

  @Mixin private SandboxOptions sandbox = new SandboxOptions();

  @Override
  public int execute(Terminal terminal, Environment environment) {
    SearchOptions.requireBetween("--size", size, 1, Plan.FULL_SIZE);
    try (Session session =
        new Session(
            environment,
            Runtime.getRuntime().availableProcessors(),
            sandbox.sandboxing(terminal, environment))) {
      Problem problem =
          new ProblemLoader(
                  session,
                  own -> ProblemOverrides.withSpec(own, spec, environment),
                  Set.of(LoadOption.CHECKER_REPLACED),
                  terminal)
              .forSource(source.path())
              .loadForSearch(name);
      SpecTasks tasks = new SpecTasks(session, problem, terminal);
      return print
          ? tasks.print(seed, size)
          : checker != null ? tasks.writeChecker(checker, source.path()) : tasks.checkOrDraft();
    }
  }
}
