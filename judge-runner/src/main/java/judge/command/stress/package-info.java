/** Looks for an input that a solution fails, for stress and hack alike, and makes it small. */
@NullMarked
package judge.command.stress;

import org.jspecify.annotations.NullMarked;
