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

  public static LimitTable of(Duration time, long memory) {
    return table(new Limits(time, memory, 512 * Units.MIB, memory, Duration.ofSeconds(60)), TOOLS);
  }

  /** A native program's stack may fill its memory. A JVM's would take that from its heap. */
  public static LimitTable table(Limits general, Limits tools) {
    Limits jvm =
        new Limits(general.time(), general.memory(), general.output(), null, general.compile());
    return new LimitTable(general, Map.of("java", jvm, "kotlin", jvm), tools);
  }
}
