/**
 * Looks for an input that a solution fails, and makes it small. {@link judge.stress.Trial} judges
 * one input, {@link judge.stress.Hunt} many generated ones, and {@link judge.stress.Reduction} the
 * shrinker's candidates.
 */
@NullMarked
package judge.stress;

import org.jspecify.annotations.NullMarked;
