/** Attacks a solution with the inputs that a setter would write, from a spec alone. */
@NullMarked
package judge.command.hack;

import org.jspecify.annotations.NullMarked;
