/** Writes the folder of a new problem. */
@NullMarked
package judge.command.newproblem;

import org.jspecify.annotations.NullMarked;
