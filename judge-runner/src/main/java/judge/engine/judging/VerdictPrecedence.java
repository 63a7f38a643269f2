package judge.engine.judging;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import judge.engine.build.Language;
import judge.engine.build.Program;
import judge.engine.process.ExceededLimit;
import judge.engine.process.Exit;
import judge.engine.process.ResourceLimits;
import judge.engine.process.Run;
import judge.model.problem.Limits;
import judge.model.problem.Verdict;
import judge.model.result.CheckResult;
import judge.model.result.Usage;
import judge.support.text.SafeText;
import judge.support.text.Units;

/** Which verdict a run gets before its output is looked at. */
final class VerdictPrecedence {
  private VerdictPrecedence() {}

  /** The limit that ended the run, then any other limit exceeded, then a crash; empty if none. */
  static Optional<CheckResult> failure(Run run, Program program, Limits limits, long stackCeiling) {
    ResourceLimits budget = program.budget(limits);
    Usage used = run.usage();
    Language.Signs signs = program.language().signs();
    if (run.stop() != ExceededLimit.NONE) {
      return check(
          verdictOf(run.stop()),
          run.ending(budget)
              + (run.stop() == ExceededLimit.WALL && used.cpu() != null
                  ? ", having used " + Units.time(used.cpu()) + " of CPU time: it slept or waited"
                  : ""));
    } else if (used.time().compareTo(limits.time()) > 0) {
      return check(
          Verdict.TLE,
          "used "
              + Units.time(used.time())
              + " of "
              + (used.cpu() == null ? "wall" : "CPU")
              + " time; the limit is "
              + Units.time(limits.time()));
    } else if (used.memory() != null && used.memory() > budget.memory()) {
      return check(
          Verdict.MLE,
          "used " + Units.size(used.memory()) + "; the limit is " + Units.size(budget.memory()));
    } else if (run.exit().succeeded()) {
      return Optional.empty();
    }
    return Language.Signs.find(signs.outOfMemory(), run.errors())
        .flatMap(
            line ->
                check(
                    Verdict.MLE,
                    "ran out of memory under the limit of " + Units.size(limits.memory())))
        .or(
            () ->
                hostsFault(run, program, budget, stackCeiling)
                    .flatMap(why -> check(Verdict.JE, why)))
        .or(
            () ->
                check(
                    Verdict.RTE,
                    run.exit()
                        + Language.Signs.find(signs.uncaught(), run.errors())
                            .map(line -> ": " + SafeText.clip(line.strip(), 200))
                            .orElse("")));
  }

  private static Verdict verdictOf(ExceededLimit stop) {
    return switch (stop) {
      case CPU, WALL -> Verdict.TLE;
      case MEMORY -> Verdict.MLE;
      default -> Verdict.OLE;
    };
  }

  private static Optional<String> hostsFault(
      Run run, Program program, ResourceLimits budget, long stackCeiling) {
    if (run.exit().signal() == Exit.SIGSEGV
        && stackCeiling < budget.stack()
        && Objects.requireNonNullElse(run.usage().memory(), 0L) > stackCeiling * 0.9) {
      return Optional.of(
          "this host caps the stack at "
              + Units.size(stackCeiling)
              + " (ulimit -Hs), below the limit of "
              + Units.size(budget.stack())
              + ", and the solution may have overflowed it");
    } else if (run.exit().status() >= 126
        && run.errors().matches("(judge|sandbox): .*(exec|not found|denied).*\n")) {
      return Optional.of("the program could not be started: " + run.errors().strip());
    }
    return Language.Signs.find(program.language().signs().cannotStart(), run.errors())
        .map(line -> "the runtime could not start: " + line);
  }

  private static Optional<CheckResult> check(Verdict verdict, String message) {
    return Optional.of(CheckResult.of(verdict, message, List.of()));
  }
}
