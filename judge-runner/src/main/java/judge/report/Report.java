package judge.report;

import java.util.List;
import java.util.stream.Stream;
import judge.model.result.CaseResult;
import judge.model.result.Results;
import judge.model.result.SolutionResult;
import judge.model.timing.Timings;
import org.jspecify.annotations.Nullable;

/**
 * What {@code run}, {@code verify} or {@code time} has to report.
 *
 * @param command as in "run"
 * @param timings null unless the command is {@code time}
 */
public record Report(String command, Results results, @Nullable Timings timings, Rerun rerun) {
  /** Gives the command line that repeats a case. */
  public interface Rerun {
    String of(SolutionResult result, CaseResult failed);
  }

  public static Report of(String command, Results results, RerunCommand rerun) {
    return new Report(
        command,
        results,
        null,
        (result, failed) -> rerun.of(result.problem(), result.solution(), failed.name()));
  }

  /** The problems' warnings, and any reasons to trust the times less. */
  public List<String> warnings() {
    return timings == null
        ? results.warnings()
        : Stream.concat(results.warnings().stream(), timings.warnings().stream()).toList();
  }

  public static Report of(Timings timings, Rerun rerun) {
    return new Report("time", timings.results(), timings, rerun);
  }
}
