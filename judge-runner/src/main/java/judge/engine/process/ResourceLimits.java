package judge.engine.process;

import java.time.Duration;

/**
 * What a run may use. Sizes are bytes.
 *
 * @param wall the cap on elapsed time, not counting time spent waiting for a core
 * @param errors how much standard error ends the run; far less of it is kept
 * @param files the most that its files may take in its scratch folder
 */
public record ResourceLimits(
    Duration cpu, Duration wall, long memory, long stack, long output, long errors, long files) {}
