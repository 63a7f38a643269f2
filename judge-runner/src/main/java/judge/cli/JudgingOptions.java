package judge.cli;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BiConsumer;
import java.util.function.Function;
import judge.engine.judging.Session;
import judge.engine.judging.TimeLimitDerivation;
import judge.format.Formats;
import judge.format.ProblemLocator;
import judge.model.problem.Comparison;
import judge.model.problem.Limits;
import judge.model.problem.Problem;
import judge.report.RerunCommand;
import judge.report.terminal.Terminal;
import judge.support.files.BadInputException;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/**
 * The options that say under what limits and rules a solution is judged, shared by many commands.
 */
final class JudgingOptions {
  private static final int MAX_JOBS = 256;

  @Option(
      names = "--time",
      paramLabel = "2s",
      description = "CPU time limit, in place of the problem's.")
  private @Nullable String time;

  @Option(names = "--memory", paramLabel = "256MiB", description = "Memory limit.")
  private @Nullable String memory;

  @Option(names = "--output-limit", paramLabel = "64MiB", description = "Output limit.")
  private @Nullable String output;

  @Option(names = "--stack", paramLabel = "128MiB", description = "Stack size.")
  private @Nullable String stack;

  @Option(
      names = "--compile-time",
      paramLabel = "30s",
      description = "How long the compiler may take.")
  private @Nullable String compile;

  @Option(
      names = "--compare",
      paramLabel = "MODE",
      description = "lines, exact or tokens, in place of the problem's comparison or checker.")
  private Comparison.@Nullable Mode compare;

  @Option(
      names = "--tolerance",
      paramLabel = "1e-6",
      description = "Absolute or relative error allowed in decimal numbers.")
  private @Nullable String tolerance;

  @Option(
      names = {"-j", "--jobs"},
      paramLabel = "N",
      description = "How many programs run at once (default: one for each core).")
  private int jobs = Math.min(MAX_JOBS, Runtime.getRuntime().availableProcessors());

  @Option(
      names = "--sandbox",
      description = "Keep programs and compilers from your files and the network.")
  private boolean sandbox;

  /** Opens a session, and says so if it can measure only wall time. */
  Session open(Terminal terminal) {
    if (jobs < 1 || jobs > MAX_JOBS) {
      throw new BadInputException("--jobs: " + jobs + " is not between 1 and " + MAX_JOBS);
    }
    Session session = new Session(jobs, sandbox);
    if (!session.runner().measures()) {
      terminal.note(
          "judge: CPU time and memory cannot be measured here; the time limit is on wall time, and only a Java heap is limited");
    }
    return session;
  }

  /**
   * Loads the one problem that an argument names, with these options applied and its time limit
   * settled.
   */
  Problem load(Session session, String name, Terminal terminal) {
    return settle(session, apply(Formats.load(session, ProblemLocator.locateOne(name))), terminal);
  }

  /** Gives a package that states no time limit the one that its solutions imply, and says how. */
  static Problem settle(Session session, Problem problem, Terminal terminal) {
    terminal.progress("reading " + problem.name());
    TimeLimitDerivation.Settled settled = TimeLimitDerivation.settle(session, problem);
    if (!settled.how().isEmpty()) {
      terminal.note(problem.name() + ": " + settled.how());
    }
    return settled.problem();
  }

  Problem apply(Problem problem) {
    Function<String, Long> size = Units::parseSize;
    Function<String, Duration> duration = Units::parseTime;
    Problem limited =
        problem.withLimits(
            new Limits.Changes(
                parse("--time", time, duration),
                parse("--memory", memory, size),
                parse("--output-limit", output, size),
                parse("--stack", stack, size),
                parse("--compile-time", compile, duration)));
    if (compare == null && tolerance == null) {
      return limited;
    } else if (problem.tools().interactor() != null) {
      throw new BadInputException(
          problem.location(),
          "is interactive, so there is nothing for --compare or --tolerance to compare");
    }
    Comparison own = problem.caseRules().comparison();
    Comparison.Mode mode = compare == null ? own.mode() : compare;
    Comparison given =
        parse(
            "--tolerance", tolerance, text -> Comparison.of(mode, Comparison.parseTolerance(text)));
    return limited.withComparison(
        given != null
            ? given
            : Comparison.of(mode, mode == Comparison.Mode.EXACT ? null : own.absolute()));
  }

  /** The option's value; null if it was not given. */
  static <T> @Nullable T parse(String option, @Nullable String text, Function<String, T> parser) {
    try {
      return text == null ? null : parser.apply(text);
    } catch (IllegalArgumentException e) {
      throw new BadInputException(option + ": " + e.getMessage());
    }
  }

  /** Writes commands that judge one case again under these options. */
  RerunCommand rerun() {
    List<String> flags = new ArrayList<>();
    BiConsumer<String, @Nullable String> add =
        (name, value) -> flags.addAll(value == null ? List.of() : List.of(name, value));
    add.accept("--time", time);
    add.accept("--memory", memory);
    add.accept("--output-limit", output);
    add.accept("--stack", stack);
    add.accept("--compare", compare == null ? null : compare.name().toLowerCase(Locale.ROOT));
    add.accept("--tolerance", tolerance);
    flags.addAll(sandbox ? List.of("--sandbox") : List.of());
    return new RerunCommand(RerunCommand.launcher(), flags);
  }
}
