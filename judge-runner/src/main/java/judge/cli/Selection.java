package judge.cli;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import judge.command.run.Shard;
import judge.engine.judging.JudgingMode;
import judge.engine.judging.Session;
import judge.engine.judging.SolutionJudge;
import judge.format.Formats;
import judge.format.ProblemLocator;
import judge.model.problem.Problem;
import judge.model.result.Results;
import judge.report.terminal.Terminal;
import judge.support.files.BadInputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** What run and verify share: which problems and cases, how far to go, and this machine's part. */
final class Selection {
  @Parameters(
      paramLabel = "PROBLEM",
      description =
          "A folder, a zip, a name under ./cases, or the start of a subfolder's name. Default: this folder, or all the problems in it.")
  List<String> names = new ArrayList<>();

  @Mixin CaseFilter filter = new CaseFilter();

  @Option(names = "--fail-fast", description = "Stop at the first failure.")
  boolean failFast;

  @Option(
      names = "--all-cases",
      description = "Also run the cases that can no longer change a verdict.")
  private boolean allCases;

  @Option(names = "--transcript", description = "Show who said what in a failed interactive case.")
  private boolean transcript;

  @Option(names = "--shard", paramLabel = "I/N", description = "Do the Ith of N parts of the work.")
  private String shard = "1/1";

  private boolean passedOver;

  /** Every problem is loaded before any is judged, so that a bad folder is found at once. */
  List<Problem> load(Session session, JudgingOptions judging) {
    return load(session, judging, null);
  }

  /** Given a terminal, one bad problem among several is reported there and the rest go on. */
  List<Problem> load(Session session, JudgingOptions judging, @Nullable Terminal terminal) {
    List<Problem> problems = new ArrayList<>();
    List<Path> locations = ProblemLocator.locate(names);
    for (Path location : locations) {
      try {
        Problem problem = judging.apply(Formats.load(session, location));
        SolutionJudge.requireCases(problem);
        problems.add(problem);
      } catch (BadInputException e) {
        if (terminal == null
            || (problems.isEmpty() && location.equals(locations.get(locations.size() - 1)))) {
          throw e;
        }
        passOver(e, locations.size(), terminal);
      }
    }
    filter.check(problems);
    problems.removeIf(problem -> filter.apply(problem).cases().isEmpty());
    return problems;
  }

  /** Reports a bad problem, and goes on if there are others. The exit status still says so. */
  void passOver(BadInputException fault, int problems, Terminal terminal) {
    if (problems == 1) {
      throw fault;
    }
    terminal.note("judge: " + fault.getMessage());
    passedOver = true;
  }

  int exitStatus(Results results) {
    return Math.max(results.exitStatus(), passedOver ? Judge.BAD_INPUT : 0);
  }

  judge.command.common.CaseFilter cases() {
    return filter.filter();
  }

  Shard shard() {
    return requireNonNull(JudgingOptions.parse("--shard", shard, Shard::parse));
  }

  JudgingMode options(boolean stopAtFailure) {
    if (failFast && allCases) {
      throw new BadInputException("--fail-fast and --all-cases cannot go together");
    }
    JudgingMode.Reach usual =
        allCases ? JudgingMode.Reach.ALL_CASES : JudgingMode.Reach.AS_THE_PROBLEM_SAYS;
    JudgingMode mode = JudgingMode.of(stopAtFailure ? JudgingMode.Reach.FIRST_FAILURE : usual);
    return transcript ? mode.with(JudgingMode.Option.TRANSCRIPT) : mode;
  }
}
