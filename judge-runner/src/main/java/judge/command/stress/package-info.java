/**
 * Looks for an input that a solution fails, and makes it small. {@link judge.command.stress.Trial}
 * judges one input, {@link judge.command.stress.CounterexampleSearch} many generated ones, and
 * {@link judge.command.stress.Reduction} the shrinker's candidates.
 */
@NullMarked
package judge.command.stress;

import org.jspecify.annotations.NullMarked;
