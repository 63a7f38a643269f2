/** Judges one solution on each chosen problem. */
@NullMarked
package judge.command.run;

import org.jspecify.annotations.NullMarked;
