package judge.engine.spec.generate;

import org.jspecify.annotations.Nullable;

/**
 * An input, and what it reached.
 *
 * @param description what kind of input it is, as in "n = 200000, the values of a all distinct"
 * @param shortfall the sizes that stayed below the bounds that a plan of size 100 asked for; null
 *     if none did
 */
public record Generated(byte[] input, String description, @Nullable String shortfall) {}
