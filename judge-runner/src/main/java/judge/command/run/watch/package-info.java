/** Judges again whenever a file that bears on the verdict is saved. */
@NullMarked
package judge.command.run.watch;

import org.jspecify.annotations.NullMarked;
