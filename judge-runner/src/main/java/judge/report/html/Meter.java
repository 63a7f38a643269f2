package judge.report.html;

import judge.model.problem.Limits;
import judge.model.result.Usage;
import judge.model.timing.Figures;
import judge.support.text.Units;
import org.jspecify.annotations.Nullable;

/**
 * A figure with a bar that shows its share of the limit.
 *
 * @param share in per cent
 */
record Meter(String text, String share, String percent) {

  static @Nullable Meter time(@Nullable Usage usage, Limits limits) {
    if (usage == null) {
      return null;
    }
    double millis = usage.time().toNanos() / 1e6;
    return of(Figures.millis(millis), millis / limits.time().toMillis());
  }

  static @Nullable Meter memory(@Nullable Long bytes, Limits limits) {
    return bytes == null ? null : of(Units.size(bytes), (double) bytes / limits.memory());
  }

  static Meter of(String text, double share) {
    return new Meter(text, Units.decimal(100 * share, 4), Figures.percent(share));
  }
}
