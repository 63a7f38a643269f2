package judge.command.time;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * Limits on the number of timed runs, for times that keep varying.
 *
 * @param runs the most timed runs of each case
 * @param runsInDoubt the most while a difference looks large but is not yet proven
 * @param timeout how long to go on starting rounds, once there are enough for a result; null for no
 *     such limit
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
