package judge.model.problem;

import java.time.Duration;

/**
 * The time limit is the slowest time that must meet it, multiplied and rounded up to whole steps.
 */
public record TimeLimitRule(double multiplier, Duration step) {
  public Duration limitFor(Duration slowest) {
    return step.multipliedBy(
        Math.max(1, (long) Math.ceil(slowest.toNanos() * multiplier / step.toNanos())));
  }
}
