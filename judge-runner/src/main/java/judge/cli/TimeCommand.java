package judge.cli;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import judge.cli.option.BuildFlags;
import judge.cli.option.CaseFilterOptions;
import judge.cli.option.JudgingOptions;
import judge.cli.option.ReportOptions;
import judge.cli.option.ScaleOptions;
import judge.cli.option.TimeSolutionOptions;
import judge.command.common.ExitStatus;
import judge.command.common.OverwriteGuard;
import judge.command.common.ProblemLoader;
import judge.command.common.SolutionChoice;
import judge.command.time.Baseline;
import judge.command.time.RunBudget;
import judge.command.time.TimeRun;
import judge.engine.judging.Session;
import judge.model.problem.Problem;
import judge.report.Report;
import judge.report.terminal.Terminal;
import judge.support.files.BadInputException;
import judge.support.files.Environment;
import judge.support.files.FileNames;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.IModelTransformer;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code judge time}. */
@Command(
    description = "Time solutions over repeated runs: will one fit the limit, and which is faster?",
    modelTransformer = TimeCommand.WithoutDistortingOptions.class,
    footerHeading = "%nExamples:%n",
    footer = {
      "  judge time mine.cpp",
      "  judge time villa -s mine.cpp",
      "  judge time villa -s old.cpp -s new.cpp --case largest --html times.html",
      "  judge time villa --baseline main.json --max-slowdown 1.5",
      "  judge time keytask -s mine.py --scale"
    })
final class TimeCommand implements Action {
  private static final int MAX_RUNS = 1000;

  @Parameters(
      arity = "0..1",
      paramLabel = "PROBLEM",
      description = "A folder, a zip, or a name under ./cases. Default: this folder.")
  private @Nullable String name;

  @Mixin private TimeSolutionOptions solutions = new TimeSolutionOptions();
  @Mixin private CaseFilterOptions cases = new CaseFilterOptions();
  @Mixin private BuildFlags building = new BuildFlags();

  @Option(
      names = "--runs",
      paramLabel = "N",
      description =
          "The most timed runs of a case; a steady one stops sooner (default: 30, and up to 100 to prove a large difference).")
  private @Nullable Integer runs;

  @Option(
      names = "--for",
      paramLabel = "60s",
      description = "Start no more rounds after this long (default: 60s, or no limit with --runs).")
  private @Nullable Duration timeout;

  @Option(
      names = "--baseline",
      paramLabel = "FILE",
      description = "Compare with the times in an earlier --json.")
  private @Nullable Path baselineFile;

  @Option(
      names = "--max-slowdown",
      paramLabel = "1.5",
      description = "Exit with 1 if a solution takes more than this many times the baseline.")
  private @Nullable String slowdown;

  @Mixin private ScaleOptions scaling = new ScaleOptions();
  @Mixin private JudgingOptions judging = new JudgingOptions();
  @Mixin private ReportOptions reports = new ReportOptions();

  /** Takes away --jobs and --debug: programs side by side, and sanitizers, distort the times. */
  static final class WithoutDistortingOptions implements IModelTransformer {
    @Override
    public CommandSpec transform(CommandSpec command) {
      OptionSpec jobs = command.findOption("--jobs");
      jobs.setValue(1);
      return command.remove(jobs).remove(command.findOption("--debug"));
    }
  }

  @Override
  public int execute(Terminal terminal, Environment environment) {
    OverwriteGuard guard = reports.check(environment, terminal);
    TimeRun run =
        new TimeRun(
            cases.filter(),
            scaling.inputs(environment),
            budget(),
            baseline(),
            judging.rerun(environment));
    List<SolutionChoice> choices = solutions.choices(building, environment);
    try (Session session = judging.open(terminal, environment)) {
      ProblemLoader loader = judging.loader(session, terminal).guardedBy(guard);
      Problem problem =
          loader.loadOne(
              run.scale() == null ? name : loader.orHere(name, choices.get(0).source()),
              choices.get(0).source(),
              run.cases());
      Report report =
          run.time(
              session,
              loader,
              problem,
              choices.stream().map(choice -> choice.of(problem)).toList(),
              terminal);
      int status = report.results().exitStatus();
      if (baselineFile != null
          && (status != ExitStatus.OK || report.results().interrupted())
          && reports.dropJsonTo(baselineFile)) {
        terminal.note(
            "judge: " + FileNames.shown(baselineFile) + " is the baseline, and is kept as it was");
      }
      reports.write(report);
      return status;
    }
  }

  private RunBudget budget() {
    if (runs == null) {
      return RunBudget.usual(timeout == null ? RunBudget.USUAL_TIMEOUT : timeout);
    } else if (runs < 1 || runs > MAX_RUNS) {
      throw new BadInputException("--runs: " + runs + " is not between 1 and " + MAX_RUNS);
    }
    return RunBudget.atMost(runs, timeout);
  }

  private @Nullable Baseline baseline() {
    Double factor = JudgingOptions.parse("--max-slowdown", slowdown, TimeCommand::factor);
    if (factor != null && baselineFile == null) {
      throw new BadInputException("--max-slowdown needs --baseline FILE to compare with");
    }
    return baselineFile == null ? null : new Baseline(baselineFile, factor);
  }

  private static double factor(String text) {
    if (!text.strip().matches("0*[1-9]\\d{0,5}(\\.\\d{1,9})?[xX×]?")) {
      throw new IllegalArgumentException(
          "'" + text + "' is not a factor of 1 or more, such as 1.5");
    }
    return Double.parseDouble(text.replaceAll("[xX×]", ""));
  }
}
