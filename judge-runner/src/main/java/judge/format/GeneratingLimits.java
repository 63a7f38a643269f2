package judge.format;

import java.time.Duration;
import java.util.Map;
import judge.model.problem.LimitTable;
import judge.model.problem.Limits;
import judge.support.text.Units;

/**
 * The limits of a problem whose own programs make its cases, which may be large and slow to make.
 */
public final class GeneratingLimits {
  private static final Limits TOOLS =
      new Limits(
          Duration.ofSeconds(60), 4 * Units.GIB, Units.GIB, Units.GIB, Duration.ofSeconds(120));

  private GeneratingLimits() {}

  /** A native program's stack may fill its memory. A JVM's would take that from its heap. */
  public static LimitTable of(Duration time, long memory) {
    Limits general = new Limits(time, memory, 512 * Units.MIB, memory, Duration.ofSeconds(60));
    Limits jvm = new Limits(time, memory, general.output(), null, general.compile());
    return new LimitTable(general, Map.of("java", jvm, "kotlin", jvm), TOOLS);
  }
}
