package judge.model.problem;

import java.time.Duration;
import java.util.Objects;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;

/**
 * What a program may use. Sizes are bytes.
 *
 * @param time CPU time
 * @param stack null leaves it to the language
 * @param compile how long its compiler may take
 */
public record Limits(
    Duration time, long memory, long output, @Nullable Long stack, Duration compile) {
  public static final Limits DEFAULT =
      new Limits(
          Duration.ofSeconds(2), 256 * Units.MIB, 64 * Units.MIB, null, Duration.ofSeconds(30));

  /** For checkers, validators, generators and graders. */
  public static final Limits FOR_TOOLS =
      new Limits(
          Duration.ofSeconds(10), 2 * Units.GIB, 256 * Units.MIB, null, Duration.ofSeconds(60));

  /** The limits that a file or the command line sets; null leaves one as it is. */
  public record Changes(
      @Nullable Duration time,
      @Nullable Long memory,
      @Nullable Long output,
      @Nullable Long stack,
      @Nullable Duration compile) {
    public static Changes ofTime(Duration time) {
      return new Changes(time, null, null, null, null);
    }
  }

  public Limits with(Changes changes) {
    return new Limits(
        Objects.requireNonNullElse(changes.time, time),
        Objects.requireNonNullElse(changes.memory, memory),
        Objects.requireNonNullElse(changes.output, output),
        changes.stack == null ? stack : changes.stack,
        Objects.requireNonNullElse(changes.compile, compile));
  }

  /** The cap on elapsed time, which ends a program that waits and so uses no CPU. */
  public Duration wallCap() {
    return time.plus(time).plusSeconds(1);
  }
}
