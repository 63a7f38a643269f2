package judge.cli;

import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import judge.cli.option.StressOptions;
import judge.command.stress.Stress;
import judge.report.terminal.Terminal;
import judge.support.files.BadInputException;
import judge.support.files.Environment;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code judge stress}. */
@Command(
    description = "Find a generated input that a solution fails, and shrink it.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  judge stress villa -s mine.cpp --save regression/dark-room",
      "  judge stress a.cpp --spec 'n; a[n]; 1 <= n, a_i <= 1000' --reference brute.py",
      "  judge stress -s a.cpp --generator gen.py --reference brute.py --for 2m",
      "  judge stress a.cpp --generator 'gen.cpp -n={size} {seed}' --debug"
    })
final class StressCommand implements Action {
  private static final long MAX_SEED = 1_000_000_000_000_000_000L;
  private static final Duration DEFAULT_TIME = Duration.ofSeconds(30);

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "The first input's seed; the next gets N+1. Default: a new one each time.")
  private long seed = ThreadLocalRandom.current().nextLong(1, 1_000_000_000);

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
  private int maxSize = Stress.MAX_SIZE;

  @Option(names = "--no-shrink", description = "Show the failure as it was generated.")
  private boolean noShrink;

  @Mixin private StressOptions options = new StressOptions();

  @Override
  public int execute(Terminal terminal, Environment environment) {
    long most = Objects.requireNonNullElse(count, MAX_SEED);
    requireBetween("--seed", seed, 0, MAX_SEED);
    requireBetween("--count", most, 1, MAX_SEED);
    requireBetween("--max-size", maxSize, 1, Stress.MAX_SIZE);
    Duration limit =
        Objects.requireNonNullElse(
            time, count == null ? DEFAULT_TIME : ChronoUnit.FOREVER.getDuration());
    Stress.Scope scope = new Stress.Scope(seed, most, limit, maxSize);
    return options.execute(
        terminal,
        environment,
        noShrink ? Duration.ZERO : options.shrinkTime(Duration.ofMinutes(1)),
        setup -> new Stress(setup).search(scope));
  }

  static void requireBetween(String option, long value, long least, long most) {
    if (value < least || value > most) {
      throw new BadInputException(
          option + ": " + value + " is not between " + least + " and " + most);
    }
  }
}
