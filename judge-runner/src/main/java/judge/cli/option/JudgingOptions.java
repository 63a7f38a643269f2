package judge.cli.option;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Stream;
import judge.command.add.Remember;
import judge.command.common.ProblemLoader;
import judge.command.common.ProblemOverrides;
import judge.command.config.Config;
import judge.command.profile.JudgeProfile;
import judge.engine.judging.Session;
import judge.engine.process.LazyRunner;
import judge.engine.process.Runner;
import judge.model.problem.Comparison;
import judge.model.problem.Limits;
import judge.report.RerunCommand;
import judge.report.terminal.Terminal;
import judge.support.files.BadInputException;
import judge.support.files.Environment;
import judge.support.files.Scratch;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/**
 * The options that say under what limits and rules a solution is judged, shared by many commands.
 */
public final class JudgingOptions {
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
      completionCandidates = Modes.class,
      paramLabel = "MODE",
      description =
          "lines, exact, tokens, words or none, in place of the problem's comparison or checker.")
  private Comparison.@Nullable Mode compare;

  @Option(
      names = "--tolerance",
      paramLabel = "1e-6",
      description = "Absolute or relative error allowed in decimal numbers.")
  private @Nullable String tolerance;

  @Option(
      names = "--ignore-case",
      description = "Compare without regard to letter case, so that Yes matches YES.")
  private boolean ignoreCase;

  @Option(
      names = "--checker",
      paramLabel = "TOOL",
      description =
          "A checker's source, then any arguments of its own. It is given INPUT OUTPUT ANSWER, as in testlib.")
  private @Nullable String checker;

  @Option(
      names = "--interactor",
      paramLabel = "TOOL",
      description = "An interactor's source, as in testlib, or a testing tool with its arguments.")
  private @Nullable String interactor;

  @Option(
      names = "--spec",
      paramLabel = "TEXT|FILE",
      description =
          "The input's layout and constraints, as in 'n; a[n]; 1 <= n, a_i <= 100'. Default: the problem's spec, or its input.spec.")
  private @Nullable String spec;

  @Option(
      names = "--as",
      paramLabel = "JUDGE",
      description = "Build and run as this judge does: " + BundleFlags.JUDGES)
  private @Nullable String judge;

  @Option(
      names = {"-j", "--jobs"},
      paramLabel = "N",
      description = "How many programs run at once (default: one for each core).")
  private int jobs = Math.min(MAX_JOBS, Runtime.getRuntime().availableProcessors());

  @Mixin private SandboxOptions sandbox = new SandboxOptions();

  @Spec(Spec.Target.MIXEE)
  private @Nullable CommandSpec command;

  // For a line that picocli did not read.
  private List<String> rerunFlags = List.of();

  /** The values of --compare, in lower case as the manual has them. */
  static final class Modes implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Stream.of(Comparison.Mode.values())
          .map(mode -> mode.name().toLowerCase(Locale.ROOT))
          .iterator();
    }
  }

  void setRerunFlags(List<String> flags) {
    rerunFlags = List.copyOf(flags);
  }

  boolean hasSpec() {
    return spec != null;
  }

  public SandboxOptions sandbox() {
    return sandbox;
  }

  /** Opens a session, and says so if it can measure only wall time. */
  public Session open(Terminal terminal, Environment environment) {
    if (jobs < 1 || jobs > MAX_JOBS) {
      throw new BadInputException("--jobs: " + jobs + " is not between 1 and " + MAX_JOBS);
    }
    return new Session(
        environment,
        jobs,
        sandbox.sandboxing(terminal, environment),
        scratch -> new LazyRunner(() -> runner(scratch, terminal, environment)));
  }

  private static Runner runner(Scratch scratch, Terminal terminal, Environment environment) {
    Runner runner = Runner.forThisPlatform(scratch, environment);
    if (!runner.measures()) {
      terminal.note(
          "judge: CPU time and memory cannot be measured here; the time limit is on wall time, and only a Java heap is limited");
    }
    return runner;
  }

  public ProblemLoader loader(Session session, Terminal terminal) {
    ProblemOverrides overrides = overrides(session.environment());
    return new ProblemLoader(session, overrides::apply, overrides.loadOptions(), terminal)
        .withProfile(problem -> JudgeProfile.apply(judge, problem, session.environment()));
  }

  /** What these options would store with a problem. */
  public Remember remember(Environment environment) {
    Map<String, String> limits = new LinkedHashMap<>();
    BiConsumer<String, @Nullable String> typed =
        (key, text) -> Optional.ofNullable(text).ifPresent(value -> limits.put(key, value));
    typed.accept("time", time);
    typed.accept("memory", memory);
    typed.accept("output", output);
    typed.accept("stack", stack);
    typed.accept("compile", compile);
    return new Remember(overrides(environment), limits, judge);
  }

  private ProblemOverrides overrides(Environment environment) {
    Function<String, Long> size = Units::parseSize;
    Function<String, Duration> duration = Units::parseTime;
    return new ProblemOverrides(
        new Limits.Changes(
            parse("--time", time, duration),
            parse("--memory", memory, size),
            parse("--output-limit", output, size),
            parse("--stack", stack, size),
            parse("--compile-time", compile, duration)),
        new ProblemOverrides.ComparisonChanges(
            compare, parse("--tolerance", tolerance, Comparison::parseTolerance), ignoreCase),
        checker,
        interactor,
        spec,
        sourcePath(environment),
        environment);
  }

  /** A command that has no --source-path does not use config.yaml's either. */
  private List<Path> sourcePath(Environment environment) {
    if (command == null) {
      return Config.sourcePath(List.of(), environment);
    }
    OptionSpec option = command.findOption(SourcePathOption.NAME);
    return option == null ? List.of() : Config.sourcePath(option.getValue(), environment);
  }

  /** The option's value; null if it was not given. */
  public static <T> @Nullable T parse(
      String option, @Nullable String text, Function<String, T> parser) {
    try {
      return text == null ? null : parser.apply(text);
    } catch (IllegalArgumentException e) {
      throw new BadInputException(option + ": " + e.getMessage());
    }
  }

  /** Writes commands that judge one case again under these options. */
  public RerunCommand rerun(Environment environment) {
    RerunCommand rerun =
        new RerunCommand(
            RerunCommand.launcher(environment),
            command == null ? rerunFlags : RerunFlags.of(command),
            sandbox::works);
    return sandbox.everything() ? rerun.with("--sandbox") : rerun;
  }
}
