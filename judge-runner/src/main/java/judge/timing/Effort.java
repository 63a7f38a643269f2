package judge.timing;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * When to give up on figures that will not steady.
 *
 * @param runs the most timed runs of each case
 * @param runsInDoubt the most while a large difference appears that noise still keeps unproven
 * @param patience how long to go on starting rounds, beyond the fewest that say anything; null for
 *     no such limit
 */
public record Effort(int runs, int runsInDoubt, @Nullable Duration patience) {
  public static final Duration USUAL_PATIENCE = Duration.ofMinutes(1);

  public static Effort usual(@Nullable Duration patience) {
    return new Effort(30, 100, patience);
  }

  public static Effort atMost(int runs, @Nullable Duration patience) {
    return new Effort(runs, runs, patience);
  }
}
