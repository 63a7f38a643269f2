package judge.engine.judging;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import judge.engine.compile.Program;
import judge.engine.compile.language.Family;
import judge.engine.compile.language.Language;
import judge.engine.process.ExceededLimit;
import judge.engine.process.Exit;
import judge.engine.process.ResourceLimits;
import judge.engine.process.Run;
import judge.model.problem.Limits;
import judge.model.problem.Verdict;
import judge.model.result.CheckResult;
import judge.model.result.Detail;
import judge.model.result.Usage;
import judge.support.text.SafeText;
import judge.support.text.Units;

/** Which verdict a run gets before its output is looked at. */
final class VerdictPrecedence {
  private static final Detail TRY_DEBUG =
      Detail.hint("run it with --debug to see the line at which it goes wrong");

  private final Run run;
  private final Program program;
  private final Limits limits;
  private final ResourceLimits allowed;
  private final Language.Signs signs;

  private VerdictPrecedence(Run run, Program program, Limits limits) {
    this.run = run;
    this.program = program;
    this.limits = limits;
    allowed = program.budget(limits);
    signs = program.language().signs();
  }

  /** The limit that ended the run, then any other limit exceeded, then a crash; empty if none. */
  static Optional<CheckResult> failure(Run run, Program program, Limits limits, long stackCeiling) {
    VerdictPrecedence precedence = new VerdictPrecedence(run, program, limits);
    return precedence
        .exceededLimit()
        .or(
            () ->
                run.exit().succeeded()
                    ? precedence.quietFailure()
                    : precedence.crash(stackCeiling));
  }

  private Optional<CheckResult> exceededLimit() {
    Usage used = run.usage();
    if (program.staticBytes() > limits.memory()) {
      return result(
          Verdict.MLE,
          "its static arrays take more than "
              + Units.size(program.staticBytes())
              + "; the limit is "
              + Units.size(limits.memory()));
    } else if (run.stop() != ExceededLimit.NONE) {
      boolean waited = run.waited() && used.cpu() != null;
      return result(
          verdictOf(run.stop()),
          run.ending(allowed)
              + (waited
                  ? ", having used " + Units.time(used.time()) + " of CPU time: it slept or waited"
                  : ""));
    } else if (used.time().compareTo(limits.time()) > 0) {
      return result(
          Verdict.TLE,
          "used "
              + Units.time(used.time())
              + " of "
              + (used.cpu() == null ? "wall" : "CPU")
              + " time; the limit is "
              + Units.time(limits.time()));
    } else if (used.memory() != null && used.memory() > allowed.memory()) {
      return result(
          Verdict.MLE,
          "used " + Units.size(used.memory()) + "; the limit is " + Units.size(allowed.memory()));
    }
    return Optional.empty();
  }

  /** An exception that ends only its own thread leaves the exit status at 0. */
  private Optional<CheckResult> quietFailure() {
    return shows(signs.uncaught()) && shows(signs.outOfMemory()) ? outOfMemory() : finding();
  }

  private Optional<CheckResult> crash(long stackCeiling) {
    Optional<String> hostLimit = run.diagnosis().hostLimit();
    if (hostLimit.isPresent()) {
      return result(Verdict.JE, hostLimit.get());
    } else if (shows(signs.outOfMemory())) {
      return outOfMemory();
    }
    return hostsFault(stackCeiling)
        .flatMap(why -> result(Verdict.JE, why))
        .or(this::finding)
        // Asking may run the program again, so it comes last.
        .or(
            () ->
                program.language().overhead() == 0 && run.diagnosis().memoryRefused()
                    ? outOfMemory()
                    : Optional.empty())
        .or(this::runtimeError);
  }

  private Optional<CheckResult> finding() {
    return program
        .finding(run.errors())
        .flatMap(text -> result(Verdict.RTE, SafeText.clip(text, 400)));
  }

  private Optional<CheckResult> runtimeError() {
    String cause =
        Language.Signs.find(signs.uncaught(), program.readable(run.errors()))
            .map(line -> ": " + SafeText.clip(line.strip(), 200))
            .orElse("");
    boolean debugWouldTell =
        program.built()
            && !program.debug()
            && program.language().family().platform() == Family.Platform.NATIVE
            && run.exit().crashed();
    return Optional.of(
        CheckResult.of(
            Verdict.RTE,
            run.exit() + cause,
            program
                .sandboxRefusal(run.errors())
                .map(Detail::hint)
                .or(() -> Optional.of(TRY_DEBUG).filter(any -> debugWouldTell))
                .stream()
                .toList()));
  }

  private Optional<CheckResult> outOfMemory() {
    return result(
        Verdict.MLE, "ran out of memory under the limit of " + Units.size(limits.memory()));
  }

  private boolean shows(String sign) {
    return Language.Signs.find(sign, run.errors()).isPresent();
  }

  private static Verdict verdictOf(ExceededLimit stop) {
    return switch (stop) {
      case CPU, WALL, STUCK -> Verdict.TLE;
      case MEMORY -> Verdict.MLE;
      default -> Verdict.OLE;
    };
  }

  private Optional<String> hostsFault(long stackCeiling) {
    if (run.exit().signal() == Exit.SIGSEGV
        && stackCeiling < allowed.stack()
        && Objects.requireNonNullElse(run.usage().memory(), 0L) > stackCeiling * 0.9) {
      return Optional.of(
          "this host caps the stack at "
              + Units.size(stackCeiling)
              + " (ulimit -Hs), below the limit of "
              + Units.size(allowed.stack())
              + ", and the solution may have overflowed it");
    } else if (run.exit().status() >= 126
        && run.errors().matches("(judge|sandbox): .*(exec|not found|denied).*\n")) {
      return Optional.of("the program could not be started: " + run.errors().strip());
    }
    return Language.Signs.find(signs.cannotStart(), run.errors())
        .map(line -> "the runtime could not start: " + line);
  }

  private static Optional<CheckResult> result(Verdict verdict, String message) {
    return Optional.of(CheckResult.of(verdict, message, List.of()));
  }
}
