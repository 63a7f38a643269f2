package judge.model.timing;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Tells from the runs themselves whether the machine was too busy for them to be trusted. */
public final class Noise {
  private static final double MAX_SPREAD = 0.1;
  private static final double MAX_WALL_PER_CPU = 1.5;
  // Starting any process varies and waits by this much, even on an idle machine.
  private static final double USUAL_SPREAD_MILLIS = 0.5;
  private static final double USUAL_WAIT_MILLIS = 5;

  private Noise() {}

  /** An interactive solution waits for its interactor, which is no sign of a busy machine. */
  public static List<String> warnings(List<RunSeries> all, boolean interactive) {
    List<String> warnings = new ArrayList<>();
    double time = mean(all, series -> series.time().median());
    double spread = mean(all, series -> series.time().spread());
    double wall = mean(all, series -> series.wall().median());
    if (spread > Math.max(MAX_SPREAD * time, USUAL_SPREAD_MILLIS)) {
      warnings.add(
          "noisy machine: runs of the same case differ by "
              + Figures.percent(spread / time)
              + "; close other programs, or raise --runs");
    }
    if (!interactive && wall > Math.max(MAX_WALL_PER_CPU * time, time + USUAL_WAIT_MILLIS)) {
      warnings.add(
          "noisy machine, or a solution that sleeps: wall time is "
              + Figures.times(wall / time)
              + " CPU time");
    }
    return warnings;
  }

  private static double mean(List<RunSeries> all, ToDoubleFunction<RunSeries> figure) {
    return all.stream().mapToDouble(figure).average().orElse(0);
  }
}
