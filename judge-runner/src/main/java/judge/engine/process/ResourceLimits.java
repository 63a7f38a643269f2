package judge.engine.process;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.Duration;
import judge.support.text.Units;

/**
 * What a run may use. Sizes are bytes.
 *
 * @param wall the cap on elapsed time, not counting time spent waiting for a core
 * @param errors how much standard error ends the run; far less of it is kept
 * @param files the most that its files may take in its scratch folder
 */
@RecordBuilder
public record ResourceLimits(
    Duration cpu, Duration wall, long memory, long stack, long output, long errors, long files)
    implements ResourceLimitsBuilder.With {
  /**
   * For a program that the judge starts for its own ends, such as a compiler that is asked for its
   * version.
   */
  public static final ResourceLimits FOR_HELPERS =
      new ResourceLimits(
          Duration.ofSeconds(60),
          Duration.ofSeconds(60),
          2 * Units.GIB,
          8 * Units.MIB,
          64 * Units.MIB,
          Units.MIB,
          512 * Units.MIB);
}
