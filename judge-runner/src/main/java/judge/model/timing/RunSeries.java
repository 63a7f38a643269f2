package judge.model.timing;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import judge.model.result.Usage;
import org.jspecify.annotations.Nullable;

/** The timed runs of one program on one input. Times are milliseconds. */
public final class RunSeries {
  public static final int MIN_STEADY_RUNS = 5;

  private final Sample wall;
  private final @Nullable Sample cpu;
  private final @Nullable Long memory;

  public RunSeries(List<Usage> runs) {
    wall = sample(runs, Usage::wall);
    boolean measured = true;
    Usage peak = runs.get(0);
    for (Usage run : runs) {
      measured &= run.cpu() != null;
      peak = peak.max(run);
    }
    cpu = measured ? sample(runs, Usage::time) : null;
    memory = peak.memory();
  }

  public RunSeries(@Nullable Sample cpu, Sample wall) {
    this.cpu = cpu;
    this.wall = wall;
    this.memory = null;
  }

  /** The time that the limit applies to: CPU time where that is known. */
  public Sample time() {
    return cpu == null ? wall : cpu;
  }

  public @Nullable Sample cpu() {
    return cpu;
  }

  public Sample wall() {
    return wall;
  }

  /** The peak over all runs, in bytes. */
  public @Nullable Long memory() {
    return memory;
  }

  public int runs() {
    return wall.size();
  }

  public boolean steady() {
    return runs() >= MIN_STEADY_RUNS && time().steady();
  }

  /** The median times with the peak memory. */
  public Usage typical() {
    return new Usage(cpu == null ? null : median(cpu), median(wall), memory);
  }

  private static Duration median(Sample sample) {
    return Duration.ofNanos(Math.round(sample.median() * 1e6));
  }

  /** A run takes at least a microsecond, so that every ratio is finite. */
  private static Sample sample(List<Usage> runs, Function<Usage, Duration> figure) {
    double[] millis = new double[runs.size()];
    Arrays.setAll(millis, i -> Math.max(1, figure.apply(runs.get(i)).toNanos() / 1000) / 1000.0);
    return new Sample(millis);
  }
}
