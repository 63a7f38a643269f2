package judge.engine.search;

import judge.engine.spec.generate.Plan;
import org.jspecify.annotations.Nullable;

/**
 * An input that a source offers.
 *
 * @param plan what a spec made it by; null if a generator printed it
 * @param description what kind of input the plan gave
 */
public record Candidate(
    byte[] input,
    InputSource source,
    GeneratorArguments arguments,
    @Nullable Plan plan,
    String description) {
  /** As in "seed 7, size 3". */
  public String origin() {
    return source.describe(arguments);
  }
}
