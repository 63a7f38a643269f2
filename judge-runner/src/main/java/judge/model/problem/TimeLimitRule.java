package judge.model.problem;

import java.time.Duration;

/** The time limit is the slowest accepted time, multiplied and rounded up to whole steps. */
public record TimeLimitRule(double multiplier, Duration step) {}
