package judge.cli;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import judge.command.time.Baseline;
import judge.command.time.RunBudget;
import judge.command.time.ScaledInputs;
import judge.command.time.Timer;
import judge.engine.judging.Session;
import judge.model.problem.Problem;
import judge.model.problem.Solution;
import judge.model.timing.Timings;
import judge.model.timing.Workload;
import judge.report.Report;
import judge.report.RerunCommand;
import judge.report.terminal.Terminal;
import judge.report.terminal.TimingView;
import judge.support.files.BadInputException;
import judge.support.files.FileNames;
import judge.support.text.ShellWords;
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
    modelTransformer = TimeCommand.OneJob.class,
    footerHeading = "%nExamples:%n",
    footer = {
      "  judge time villa -s mine.cpp",
      "  judge time villa -s old.cpp -s new.cpp --case largest --html times.html",
      "  judge time villa --baseline main.json --max-slowdown 1.5",
      "  judge time keytask -s mine.py --scale"
    })
final class TimeCommand implements Action {
  private static final int MAX_RUNS = 1000;

  @Parameters(
      paramLabel = "PROBLEM",
      description = "A folder, a package's zip, or a name under ./cases.")
  private String name = "";

  @Mixin private Contenders contenders = new Contenders();
  @Mixin private CaseFilter filter = new CaseFilter();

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

  /** Takes --jobs away: programs that run side by side disturb each other's times. */
  static final class OneJob implements IModelTransformer {
    @Override
    public CommandSpec transform(CommandSpec command) {
      OptionSpec jobs = command.findOption("--jobs");
      jobs.setValue(1);
      return command.remove(jobs);
    }
  }

  @Override
  public int execute(Terminal terminal) {
    reports.check();
    RunBudget budget = budget();
    Baseline baseline = baseline();
    try (Session session = judging.open(terminal)) {
      Problem problem = judging.load(session, name, terminal);
      List<Solution> solutions = contenders.of(problem);
      Workload workload = workload(session, problem, terminal);
      if (baseline != null) {
        baseline.check(workload.problem(), solutions);
      }
      Timings measured = Timer.time(session, workload, solutions, budget, terminal::progress);
      Timings timings = baseline == null ? measured : baseline.compare(measured);
      Report.Rerun rerun = (result, failed) -> rerun(workload, result.solution(), failed.name());
      new TimingView(terminal, rerun).show(timings);
      int status = timings.results().exitStatus();
      if (baselineFile != null
          && (status != 0 || timings.interrupted())
          && reports.dropJsonTo(baselineFile)) {
        terminal.note(
            "judge: " + FileNames.shown(baselineFile) + " is the baseline, and is kept as it was");
      }
      reports.write(Report.of(timings, rerun));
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

  private Workload workload(Session session, Problem problem, Terminal terminal) {
    Optional<ScaledInputs> scale = scaling.of(problem);
    if (scale.isEmpty()) {
      filter.check(List.of(problem));
      return Workload.of(filter.apply(problem));
    } else if (!filter.keepsAll()) {
      throw new BadInputException(
          "--case cannot go with --scale, which makes its own inputs; use --sizes");
    }
    return scale.get().generate(session, problem, terminal::progress);
  }

  /** A generated case has no files for {@code judge run} to find, so it is generated again. */
  private String rerun(Workload workload, Solution solution, String caseName) {
    RerunCommand rerun = judging.rerun();
    String command = rerun.of(workload.problem(), solution, caseName);
    if (!workload.generated()) {
      return command;
    }
    List<String> words = new ArrayList<>(ShellWords.split(command));
    words.set(1, "time");
    int at = words.lastIndexOf("--case");
    words.subList(at, at + 2).clear();
    words.addAll(scaling.flags(requireNonNull(workload.sizes().get(caseName))));
    return ShellWords.join(words);
  }
}
