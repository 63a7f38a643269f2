package judge.cli.option;

import java.nio.file.Path;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.UnaryOperator;
import judge.command.common.SourceFiles;
import judge.command.hack.HackAll;
import judge.command.stress.FailureSearch;
import judge.command.stress.SearchSettings;
import judge.command.stress.SearchSetup;
import judge.engine.spec.generate.Plan;
import judge.model.problem.Problem;
import judge.model.problem.Solution;
import judge.model.problem.Subtask;
import judge.model.problem.ToolCall;
import judge.report.terminal.Terminal;
import judge.support.files.BadInputException;
import judge.support.files.Environment;
import judge.support.files.FileNames;
import judge.support.text.SafeText;
import judge.support.text.Spelling;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of stress and hack, which are two settings of one search. */
public final class SearchOptions {
  private static final long MAX_SEED = 1_000_000_000_000_000_000L;
  private static final Duration DEFAULT_TIME = Duration.ofSeconds(30);

  @Option(
      names = "--seed",
      paramLabel = "N",
      description =
          "Which inputs are made. Default: 1 for hack, and a new one each time for stress.")
  private @Nullable Long seed;

  @Option(names = "--for", paramLabel = "30s", description = "How long to look for a failure.")
  private @Nullable Duration time;

  @Option(
      names = "--count",
      paramLabel = "N",
      description = "Stop after N inputs. Without --for, however long they take.")
  private @Nullable Long count;

  @Option(
      names = "--max-size",
      paramLabel = "100",
      description = "The largest SIZE to generate, for a reference that is slow.")
  private int maxSize = Plan.FULL_SIZE;

  @Option(names = "--no-shrink", description = "Show the failure as it was generated.")
  private boolean noShrink;

  @Option(
      names = "--subtask",
      paramLabel = "NAME",
      description = "Keep to this subtask's constraints.")
  private @Nullable String subtask;

  @Option(
      names = "--all",
      description =
          "Search for each listed solution that the cases let pass. --save then adds the few cases that catch them all.")
  private boolean all;

  @Mixin private StressOptions options = new StressOptions();

  /** Gives the exit status. */
  public int execute(Terminal terminal, Environment environment, boolean hack) {
    long first =
        seed != null ? seed : hack ? 1 : ThreadLocalRandom.current().nextLong(1, 1_000_000_000);
    long most = Objects.requireNonNullElse(count, MAX_SEED);
    requireBetween("--seed", first, 0, MAX_SEED);
    requireBetween("--count", most, 1, MAX_SEED);
    requireBetween("--max-size", maxSize, 1, Plan.FULL_SIZE);
    Duration limit =
        Objects.requireNonNullElse(
            time, count == null ? DEFAULT_TIME : ChronoUnit.FOREVER.getDuration());
    return options.execute(
        terminal,
        environment,
        all,
        (given, loaded, writers) -> {
          Optional<Subtask> within = subtask(given.problem());
          SearchSettings settings =
              new SearchSettings(
                  hack, first, most, limit, maxSize, within.map(Subtask::name).orElse(null));
          SearchSetup setup =
              given
                  .withShrinkTime(noShrink ? Duration.ZERO : given.shrinkTime())
                  .withProblem(withGenerator(given, hack, environment));
          String name = options.save();
          if (all) {
            UnaryOperator<Solution> built = options.solutions(environment).buildOptions();
            return new HackAll(
                    setup, settings, listed -> built.apply(Solution.of(loaded, listed)), name)
                .run(loaded.allSolutions(), writers);
          }

          FailureSearch.Result result =
              new FailureSearch(within.map(setup::within).orElse(setup), settings, any -> true)
                  .run();
          if (result.found() != null && name != null && within.isPresent()) {
            result.found().saveFor(setup.problem(), within.get(), name, writers);
          } else if (result.found() != null) {
            result.found().saveOrKeep(name == null ? null : writers.apply(name));
          }
          return result.exitStatus();
        });
  }

  /**
   * Beside a spec, hack and the search of a subtask use only a generator that was typed. Otherwise
   * a lone gen.* serves.
   */
  private Problem withGenerator(SearchSetup given, boolean hack, Environment environment) {
    Problem problem = given.problem();
    if (problem.spec() != null && (hack || subtask != null) && !options.hasGenerator()) {
      return problem.withTools(problem.tools().withGeneratorCall(null));
    }
    if (problem.tools().generator() != null
        || !problem.tools().caseGenerators().isEmpty()
        || options.hasSpec()) {
      return problem;
    }
    Optional<Path> lone =
        new SourceFiles(environment).loneHelper("gen", problem, given.solution().source());
    lone.ifPresent(
        file ->
            given
                .terminal()
                .line(
                    Terminal.Style.FAINT.of("generator: "),
                    Terminal.Style.PLAIN.of(SafeText.line(FileNames.shown(file)))));
    return lone.map(file -> problem.withTools(problem.tools().withGeneratorCall(ToolCall.of(file))))
        .orElse(problem);
  }

  private Optional<Subtask> subtask(Problem problem) {
    List<String> names = problem.subtasks().stream().map(Subtask::name).toList();
    if (subtask != null && names.isEmpty()) {
      throw new BadInputException(problem.location(), "has no subtasks, which --subtask needs");
    }
    String name =
        JudgingOptions.parse("--subtask", subtask, text -> Spelling.oneOfInAnyCase(text, names));
    return problem.subtasks().stream().filter(one -> one.name().equals(name)).findFirst();
  }

  public static void requireBetween(String option, long value, long least, long most) {
    if (value < least || value > most) {
      throw new BadInputException(
          option + ": " + value + " is not between " + least + " and " + most);
    }
  }
}
