package judge.cli;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import judge.cli.option.JudgingOptions;
import judge.cli.option.ReportOptions;
import judge.cli.option.Selection;
import judge.cli.option.SolutionOptions;
import judge.command.common.OverwriteGuard;
import judge.command.common.ProblemLoader;
import judge.command.run.CustomInput;
import judge.command.run.RunProblems;
import judge.command.run.RunRequest;
import judge.engine.judging.JudgingMode;
import judge.engine.judging.Session;
import judge.report.terminal.Terminal;
import judge.support.files.BadInputException;
import judge.support.files.Environment;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code judge run}. */
@Command(
    description = "Judge a solution on a problem's cases.",
    customSynopsis = "judge run [PROBLEM...] [SOURCE] [OPTIONS]",
    footerHeading = "%nExamples:%n",
    footer = {
      "  judge a.cpp                     short for: judge run -s a.cpp",
      "  judge run                       this folder's solution, or every problem's",
      "  judge run b --watch             the one folder whose name starts with b",
      "  judge a.cpp --debug --case 'sample*'",
      "  judge a.cpp --input -           type an input, and see the output",
      "  judge run ./tests -c 'python3 a.py' --time 1s --tolerance 1e-6",
      "  judge run hello.zip Hello.java --sandbox --json result.json"
    })
public final class RunCommand implements Action {
  @Mixin private SolutionOptions solutions = new SolutionOptions();

  @Option(
      names = {"-v", "--verbose"},
      description = "Show the input, output, answer and standard error of every case.")
  private boolean verbose;

  @Option(
      names = "--input",
      paramLabel = "FILE",
      description =
          "Run on this input, or - for standard input, and show the output without judging it.")
  private @Nullable String input;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "Write the whole output of --input to this file.")
  private @Nullable Path output;

  @Option(
      names = "--watch",
      description = "Run again whenever a source or a case is saved, last failures first.")
  private boolean watch;

  @Option(
      names = "--remember",
      description =
          "Store this command's comparison, limits and tools with the problem, for later runs.")
  private boolean remember;

  @Mixin private Selection selection = new Selection();
  @Mixin private JudgingOptions judging = new JudgingOptions();
  @Mixin private ReportOptions reports = new ReportOptions();

  @Override
  public int execute(Terminal terminal, Environment environment) {
    OverwriteGuard guard = reports.check(environment, terminal);
    RunRequest request = request(environment);
    if (output != null) {
      guard.claimOutput("-o", output);
      guard.protect(List.of(environment.path(requireNonNull(input))));
    }
    if (remember) {
      remember(request, terminal, environment);
    }
    RunProblems run =
        new RunProblems(
            request,
            terminal,
            () -> judging.open(terminal, environment),
            session -> judging.loader(session, terminal).guardedBy(guard),
            results -> {
              reports.write("run", results, request.rerun());
              if (output != null) {
                CustomInput.saveOutput(results, output, guard);
              }
            });
    return watch ? run.watch() : run.once();
  }

  private void remember(RunRequest request, Terminal terminal, Environment environment) {
    if (selection.names.size() > 1) {
      throw new BadInputException("--remember stores the settings of one problem; name only one");
    }
    Path source = request.solution().source();
    try (Session session = judging.open(terminal, environment)) {
      ProblemLoader loader = judging.loader(session, terminal).forSource(source);
      Path location = loader.locateForSaving(selection.names.stream().findFirst().orElse(null));
      judging.remember(environment).in(location, source, session, terminal);
    }
  }

  private RunRequest request(Environment environment) {
    if (input != null && !(selection.cases().keepsAll() && selection.shard().isWhole())) {
      throw new BadInputException(
          "--input takes the place of the cases, so it cannot go with --case or --shard");
    }
    if (output != null && (input == null || watch)) {
      throw new BadInputException("-o writes the output of one run on --input FILE");
    }
    JudgingMode mode =
        reports.adapt(selection.options(selection.failFast)).with(JudgingMode.Option.FIND_SUB_TEST);
    return new RunRequest(
        selection.names,
        solutions.choice(environment),
        selection.cases(),
        selection.shard(),
        verbose || input != null || solutions.debug()
            ? mode.with(JudgingMode.Option.VERBOSE)
            : mode,
        input == null ? null : new CustomInput(input),
        judging.rerun(environment),
        verbose);
  }
}
