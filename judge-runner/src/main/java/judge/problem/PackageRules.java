package judge.problem;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What an ICPC package says beyond its cases, limits and tools.
 *
 * @param minimise whether a lower score is better
 * @param passes how often a solution may be run for one case
 * @param timeRule how to derive the time limit; null once there is one
 * @param include the folder of files that are added to each solution, by language
 * @param code the most bytes of source that a solution may have
 * @param skipped what verifying the package cannot look at, and why
 */
public record PackageRules(
    boolean legacy,
    boolean scoring,
    boolean minimise,
    int passes,
    @Nullable TimeRule timeRule,
    Path include,
    long code,
    List<String> skipped) {

  /** The limit is the slowest accepted time, multiplied, as a whole number of steps. */
  public record TimeRule(double multiplier, Duration step) {}

  PackageRules timed() {
    return new PackageRules(legacy, scoring, minimise, passes, null, include, code, skipped);
  }
}
