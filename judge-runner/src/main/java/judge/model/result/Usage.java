package judge.model.result;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** What a run used, with all its children. A figure that the platform cannot measure is null. */
public record Usage(@Nullable Duration cpu, Duration wall, @Nullable Long memory) {

  /** The time that the limit applies to: CPU time where that is known. */
  public Duration time() {
    return cpu == null ? wall : cpu;
  }

  /** The larger of each figure. */
  public Usage max(Usage other) {
    return new Usage(
        larger(cpu, other.cpu),
        wall.compareTo(other.wall) < 0 ? other.wall : wall,
        larger(memory, other.memory));
  }

  private static <T extends Comparable<T>> @Nullable T larger(@Nullable T a, @Nullable T b) {
    return a == null || (b != null && b.compareTo(a) > 0) ? b : a;
  }

  /** What two processes that ran side by side used together. */
  public Usage plus(Usage other) {
    return new Usage(
        cpu == null || other.cpu == null ? null : cpu.plus(other.cpu),
        max(other).wall,
        memory == null || other.memory == null ? null : memory + other.memory);
  }
}
