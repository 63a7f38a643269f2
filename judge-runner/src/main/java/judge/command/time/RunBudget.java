package judge.command.time;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * When to give up on figures that will not steady.
 *
 * @param runs the most timed runs of each case
 * @param runsInDoubt the most while a large difference appears that noise still keeps unproven
 * @param timeout how long to go on starting rounds, beyond the fewest that say anything; null for
 *     no such limit
 */
public record RunBudget(int runs, int runsInDoubt, @Nullable Duration timeout) {
  public static final Duration USUAL_TIMEOUT = Duration.ofMinutes(1);

  public static RunBudget usual(@Nullable Duration timeout) {
    return new RunBudget(30, 100, timeout);
  }

  public static RunBudget atMost(int runs, @Nullable Duration timeout) {
    return new RunBudget(runs, runs, timeout);
  }
}
