package judge.problem;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What an ICPC package says beyond its cases, limits and tools.
 *
 * @param legacy whether it is graded in the legacy way, in which a rejected solution scores nothing
 * @param minimise whether a lower score is better
 * @param passes how often a solution may be run for one case
 * @param timeRule how to derive the time limit; null once there is one
 * @param skipped what verifying the package cannot look at, each as "subject: reason"
 */
public record PackageRules(
    boolean legacy,
    boolean scoring,
    boolean minimise,
    int passes,
    @Nullable TimeRule timeRule,
    Sources sources,
    List<String> skipped) {

  /** The limit is the slowest accepted time, multiplied, as a whole number of steps. */
  public record TimeRule(double multiplier, Duration step) {}

  /**
   * What the package demands of sources, and does to them.
   *
   * @param include the folder of files that are added to each solution, by language
   * @param mostBytes the most source that a solution may have
   * @param languages the codes of the languages allowed; empty for any
   * @param constants what to write for each {{name}} in the package's own programs
   */
  public record Sources(
      Path include, long mostBytes, List<String> languages, Map<String, String> constants) {}

  /** The text with its constants filled in. One that is not defined stays as it is. */
  public static String fill(String text, Map<String, String> constants) {
    return Pattern.compile("\\{\\{([\\w.]+)}}")
        .matcher(text)
        .replaceAll(
            name -> Matcher.quoteReplacement(constants.getOrDefault(name.group(1), name.group())));
  }

  PackageRules timed() {
    return new PackageRules(legacy, scoring, minimise, passes, null, sources, skipped);
  }
}
